#include "exercise.h"

#include "base/encoding.h"
#include "base/os.h"
#include "level/read.h"

#include <assert.h>
#include <stdlib.h>

enum { MOST_TICKS = 240, MOST_BALL_TICKS = 2000 };

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    (void)argc, (void)argv;
    os_run_muted(sim_load_library);
    return 0;
}

void exercise_messages(Diagnostics *diagnostics, bool accepted) {
    assert(accepted == (diagnostics->errors == 0));
    Text text = {0};
    for (size_t i = 0; i < diagnostics->count; i++)
        diagnostic_format(&diagnostics->items[i], false, &text);
    for (const char *at = text_string(&text), *end = at + text.length; at < end;) {
        uint32_t code = utf8_next(&at, end);
        assert(code == '\n' || !unicode_is_control(code));
    }
    text_free(&text);
    diagnostics_free(diagnostics);
}

void exercise_play(const Level *level, const Replay *replay) {
    Level *copy = level_copy(level);
    assert(copy->hash == level->hash);
    level_free(copy);

    Sim *sim = sim_new(level);
    World *world = world_new();
    sim_start(sim, world, &replay->setup);
    for (int tick = 0, work = 0; tick < MOST_TICKS && work < MOST_BALL_TICKS; tick++) {
        sim_tick(sim, world, replay_buttons(replay, tick));
        for (int i = 0; i < world->ball_count; i++, work++) {
            const Body *body = &world->balls[i].body;
            double sum = vec_length(body->position) + vec_length(body->velocity);
            assert(isfinite(sum));
        }
    }
    free(world);
    sim_free(sim);
}
