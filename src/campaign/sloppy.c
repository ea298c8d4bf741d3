#include "campaign/sloppy.h"

#include "base/mem.h"
#include "solve/table.h"

#include <stdlib.h>
#include <string.h>

static void reserve(Script *script, int count) {
    script->lines = mem_reserve(script->lines, &script->capacity, (size_t)count + 1, sizeof(Line));
}

Script script_from_replay(const Replay *replay) {
    Script script = {0};
    for (size_t i = 0; i < replay->hold_count; i++) {
        int start = i ? replay->holds[i - 1].end : 0;
        script_insert(&script, script.count, replay->holds[i].buttons,
                      replay->holds[i].end - start);
    }
    return script;
}

void script_copy(Script *to, const Script *from) {
    reserve(to, from->count);
    for (int i = 0; i < from->count; i++) to->lines[i] = from->lines[i];
    to->count = from->count;
    to->next_id = from->next_id;
}

void script_insert(Script *script, int index, Buttons buttons, int ticks) {
    reserve(script, script->count + 1);
    Line *line = &script->lines[index];
    memmove(line + 1, line, (size_t)(script->count++ - index) * sizeof(Line));
    *line = (Line){ticks, buttons, script->next_id++};
}

void script_tidy(Script *script) {
    int kept = 0;
    for (int i = 0; i < script->count; i++) {
        Line line = script->lines[i];
        if (line.ticks <= 0) continue;
        if (kept && script->lines[kept - 1].buttons == line.buttons)
            script->lines[kept - 1].ticks += line.ticks;
        else
            script->lines[kept++] = line;
    }
    script->count = kept;
}

int script_start(const Script *script, int index) {
    int start = 0;
    for (int i = 0; i < index; i++) start += script->lines[i].ticks;
    return start;
}

void script_free(Script *script) {
    free(script->lines);
    *script = (Script){0};
}

Hands hands_new(const Script *script, uint64_t seed) {
    return (Hands){script, seed, 0, script->count ? script->lines[0].ticks : 0};
}

static int error_of(const Hands *hands, const Line *line) {
    if (!hands->seed) return 0;
    return (int)(key_with(key_with(0, line->id), (int64_t)hands->seed) % (2 * SLOPPY_TICKS + 1)) -
           SLOPPY_TICKS;
}

Buttons hands_buttons(Hands *hands, int tick) {
    const Script *script = hands->script;
    if (!script->count) return 0;
    while (hands->line + 1 < script->count &&
           tick >= hands->next_start + error_of(hands, &script->lines[hands->line + 1]))
        hands->next_start += script->lines[++hands->line].ticks;
    return script->lines[hands->line].buttons;
}

double sloppy_share(const Level *level, const Replay *replay, Goal goal, int tries) {
    Script script = script_from_replay(replay);
    Sim *sim = sim_new(level);
    World *world = world_new();
    int finished = 0;
    for (int seed = 1; seed <= tries; seed++) {
        Hands hands = hands_new(&script, (uint64_t)seed);
        sim_start(sim, world, &replay->setup);
        for (int tick = 0; tick < replay_ticks(replay) + SLOPPY_OVERTIME && !world->finished;
             tick++)
            sim_tick(sim, world, hands_buttons(&hands, tick));
        finished += goal_met(goal, world);
    }
    free(world);
    sim_free(sim);
    script_free(&script);
    return (double)finished / tries;
}
