#include "steady.h"

#include "base/mem.h"
#include "base/rng.h"
#include "sloppy.h"
#include "solve/polish.h"

#include <stdlib.h>

enum {
    CROWD = 40,
    GOOD_CROWD = 36, /* finishers in a fresh crowd that are enough */
    SCOUTS = 5,      /* lost tries that must gain by a change before the rest play it */
    PATIENCE = 500,  /* changes in a row that fail before a fresh crowd is called */
};

/* In ticks. */
enum {
    SNAPSHOT_EVERY = 32,
    STRAY_LIMIT = 60,
    FINISH_WORTH = 240, /* how much further than the route's end finishing counts */
    LINE_COST = 12,
    SURE_PRESS = 2 * SLOPPY_TICKS + 2, /* no error can swallow it */
};

static const double DRIFT = 1.0; /* from the clean try, at which trouble may be starting */
static const double STRAY = 3.0;

/* One try at a script. */
typedef struct Try {
    uint64_t seed;
    void **snapshots; /* packed worlds, one for each SNAPSHOT_EVERY ticks that it lasted */
    size_t snapshot_count, snapshot_capacity;
    int ended;     /* the tick at which it finished or was given up */
    int shortfall; /* how long before the route's end it went wrong, and FINISH_WORTH; or 0 */
} Try;

typedef struct Steadier {
    Pilot pilot;
    Goal goal;
    Rng rng;
    const SimSetup *setup;
    Script script, draft;
    Track track, draft_track; /* of the clean try at each */
    Try clean, crowd[CROWD];
} Steadier;

static void drop_snapshots(Try *try, size_t keep) {
    while (try->snapshot_count > keep) free(try->snapshots[--try->snapshot_count]);
}

static void take_snapshot(Try *try, const World *world) {
    try->snapshots = mem_reserve(try->snapshots, &try->snapshot_capacity, try->snapshot_count + 1,
                                 sizeof(void *));
    void *bytes = mem_alloc(1, world_packed_size(world));
    world_pack(world, bytes);
    try->snapshots[try->snapshot_count++] = bytes;
}

/* Puts the world where the try was at `tick` or shortly before, and returns that tick. */
static int resume(Steadier *steadier, const Try *try, int tick) {
    if (!try->snapshot_count) {
        sim_start(steadier->pilot.sim, steadier->pilot.world, steadier->setup);
        return 0;
    }
    int index = clamp_int(tick / SNAPSHOT_EVERY, 0, (int)try->snapshot_count - 1);
    world_unpack(steadier->pilot.world, try->snapshots[index]);
    return index * SNAPSHOT_EVERY;
}

/* Plays the draft with sloppy hands from tick `from`, and returns the shortfall. With `record`, the
 * try is brought up to date. */
static int play_sloppy(Steadier *steadier, Try *try, int from, bool record) {
    const Track *track = &steadier->draft_track;
    const World *world = steadier->pilot.world;
    if (try->snapshot_count && try->ended < from) return try->shortfall;
    Hands hands = hands_new(&steadier->draft, try->seed);
    int tick = resume(steadier, try, from);
    if (record) drop_snapshots(try, (size_t)(tick / SNAPSHOT_EVERY));
    int last_close = tick;
    for (int strayed = 0;
         !world->finished && tick < track->count + SLOPPY_OVERTIME && strayed < STRAY_LIMIT;
         tick++) {
        if (record && tick % SNAPSHOT_EVERY == 0) take_snapshot(try, world);
        const Mark *clean = &track->marks[clamp_int(tick, 0, track->count - 1)];
        Mark mark = mark_of(world, 0);
        double distance = mark_distance(&mark, clean);
        if (distance < DRIFT && mark.size == clean->size && tick < track->count) last_close = tick;
        strayed = distance > STRAY ? strayed + 1 : 0;
        pilot_tick(&steadier->pilot, hands_buttons(&hands, tick));
    }
    int shortfall = goal_met(steadier->goal, world) ? 0 : track->count - last_close + FINISH_WORTH;
    if (record) {
        try->ended = tick;
        try->shortfall = shortfall;
    }
    return shortfall;
}

/* Plays the draft without mistakes, into draft_track, and cuts it to end at the finish. The draft
 * differs from the script only between ticks `from` and `until`. */
static bool play_clean(Steadier *steadier, int from, int until) {
    Track *track = &steadier->draft_track;
    Script *draft = &steadier->draft;
    const World *world = steadier->pilot.world;
    int length = script_start(draft, draft->count);
    int shift = steadier->track.count - length;
    int tick = resume(steadier, &steadier->clean, from);
    track->marks = mem_reserve(track->marks, &track->capacity, (size_t)tick + 1, sizeof(Mark));
    for (track->count = 0; track->count < tick; track->count++)
        track->marks[track->count] = steadier->track.marks[track->count];

    Hands hands = hands_new(draft, 0);
    for (int strayed = 0; !world->finished && tick < length + STRAY_LIMIT; tick++) {
        track_play(track, &steadier->pilot, hands_buttons(&hands, tick));
        if (tick < until || tick + shift < 0 || tick + shift >= steadier->track.count) continue;
        double distance = mark_distance(&track->marks[tick], &steadier->track.marks[tick + shift]);
        strayed = distance > STRAY ? strayed + 1 : 0;
        if (strayed > STRAY_LIMIT) return false;
    }
    if (!goal_met(steadier->goal, world)) return false;
    draft->count = hands.line + 1;
    draft->lines[hands.line].ticks = tick - script_start(draft, hands.line);
    return true;
}

static void adopt_draft(Steadier *steadier, int from) {
    play_sloppy(steadier, &steadier->clean, from, true);
    for (int i = 0; i < CROWD; i++) play_sloppy(steadier, &steadier->crowd[i], from, true);
    script_copy(&steadier->script, &steadier->draft);
    Track old = steadier->track;
    steadier->track = steadier->draft_track;
    steadier->draft_track = old;
}

/* Returns how many of the new crowd finish. */
static int call_fresh_crowd(Steadier *steadier) {
    for (int i = 0; i < CROWD; i++) {
        drop_snapshots(&steadier->crowd[i], 0);
        steadier->crowd[i].seed = rng_next(&steadier->rng) >> 1 | 1U << 30;
    }
    script_copy(&steadier->draft, &steadier->script);
    play_clean(steadier, 0, INT32_MAX);
    adopt_draft(steadier, 0);
    int finished = 0;
    for (int i = 0; i < CROWD; i++) finished += !steadier->crowd[i].shortfall;
    return finished;
}

/* What a try gains by the draft. A long way on is worth no more than getting past one hazard. */
static int gain_of(Steadier *steadier, Try *try, int from) {
    int shortfall = play_sloppy(steadier, try, from, false);
    int gain = clamp_int(try->shortfall - shortfall, -2 * FINISH_WORTH, 2 * FINISH_WORTH);
    return abs(gain) < STRAY_LIMIT ? 0 : gain;
}

/* Finds the ticks of the draft between which it differs from the script. */
static bool find_change(const Steadier *steadier, int *from, int *until) {
    const Script *old = &steadier->script;
    const Script *draft = &steadier->draft;
    int shorter = old->count < draft->count ? old->count : draft->count;
    int head = 0;
    while (head < shorter && line_equals(old->lines[head], draft->lines[head])) head++;
    int tail = 0;
    while (head + tail < shorter &&
           line_equals(old->lines[old->count - 1 - tail], draft->lines[draft->count - 1 - tail]))
        tail++;
    *from = script_start(draft, head) - SLOPPY_TICKS;
    if (head < shorter && old->lines[head].id == draft->lines[head].id &&
        old->lines[head].buttons == draft->lines[head].buttons)
        *from += clamp_int(old->lines[head].ticks, 0, draft->lines[head].ticks);
    *until = script_start(draft, draft->count - tail);
    return draft->count > 0 && (head < old->count || head < draft->count);
}

/* Adopts the draft if it is better. One that is no simpler must help the scouts: tries that were
 * lost near tick `trouble`. */
static bool consider_draft(Steadier *steadier, int trouble) {
    int from = 0;
    int until = 0;
    script_tidy(&steadier->draft);
    if (!find_change(steadier, &from, &until) || !play_clean(steadier, from, until)) return false;
    int saved = steadier->track.count - steadier->draft_track.count +
                LINE_COST * (steadier->script.count - steadier->draft.count);
    int gain = 0;
    bool played[CROWD] = {false};
    int first = rng_int(&steadier->rng, 0, CROWD - 1);
    for (int n = 0, scouts = 0; trouble >= 0 && n < CROWD && scouts < SCOUTS; n++) {
        int i = (first + n) % CROWD;
        int lost = steadier->track.count + FINISH_WORTH - steadier->crowd[i].shortfall;
        if (!steadier->crowd[i].shortfall || abs(lost - trouble) > STRAY_LIMIT) continue;
        gain += gain_of(steadier, &steadier->crowd[i], from);
        played[i] = true;
        scouts++;
    }
    if (trouble >= 0 ? gain <= 0 : saved <= 0) return false;
    for (int n = 0; n < CROWD; n++) {
        int i = (first + n) % CROWD;
        if (!played[i]) gain += gain_of(steadier, &steadier->crowd[i], from);
        if (gain < (trouble >= 0 ? -2 * FINISH_WORTH : 0)) return false;
    }
    if (gain + 3 * saved <= 0) return false;
    adopt_draft(steadier, from);
    return true;
}

static int random_amount(Rng *rng) {
    int amount = rng_int(rng, 1, rng_int(rng, 0, 2) ? 8 : 32);
    return rng_int(rng, 0, 1) ? amount : -amount;
}

/* Moves ticks from one line to another. */
static void transfer(Line *from, Line *to, int ticks) {
    ticks = clamp_int(ticks, -to->ticks, from->ticks);
    from->ticks -= ticks;
    to->ticks += ticks;
}

static void join(Line *line, Line *neighbour) {
    if (may_join(line->buttons, neighbour->buttons, line->ticks))
        transfer(line, neighbour, line->ticks);
}

static void mutate(Script *script, int index, Rng *rng) {
    static const Buttons WAYS[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    Line *line = &script->lines[index];
    Line *before = index > 0 ? line - 1 : line;
    Line *after = index + 1 < script->count ? line + 1 : line;
    int amount = random_amount(rng);
    switch (rng_int(rng, 0, 11)) {
    case 0:
    case 1:
    case 2: transfer(line, after, amount); break;
    case 3:
    case 4: line->ticks += amount; break;
    case 5: line->ticks += rng_int(rng, SURE_PRESS, 48); break;
    case 6:
    case 7: transfer(before, after, amount); break;
    case 8: script_insert(script, index, 0, rng_int(rng, SURE_PRESS, 48)); break;
    case 9:
        line->buttons &= (Buttons) ~(BUTTON_LEFT | BUTTON_RIGHT);
        line->buttons |= WAYS[rng_int(rng, 0, COUNT_OF(WAYS) - 1)];
        break;
    case 10: /* a nudge, or a push against a wall, which puts every try in the same place */
        script_insert(script, index, WAYS[rng_int(rng, 1, 2)], rng_int(rng, SLOPPY_TICKS, 30));
        break;
    default: join(line, rng_int(rng, 0, 1) ? before : after); break;
    }
}

/* Tries one change before the place where some try was lost. */
static bool mend_trouble(Steadier *steadier, const Try *lost) {
    Rng *rng = &steadier->rng;
    int trouble = steadier->track.count + FINISH_WORTH - lost->shortfall;
    script_copy(&steadier->draft, &steadier->script);
    Hands hands = hands_new(&steadier->script, 0);
    hands_buttons(&hands, trouble + SURE_PRESS);
    int index = hands.line - rng_int(rng, 0, rng_int(rng, 0, 3) ? 4 : 12);
    do {
        mutate(&steadier->draft, clamp_int(index, 0, steadier->draft.count - 1), rng);
        script_tidy(&steadier->draft);
        index += rng_int(rng, -1, 2);
    } while (steadier->draft.count && rng_int(rng, 0, 2) == 0);
    return consider_draft(steadier, trouble);
}

static void climb(Steadier *steadier, int64_t work_limit) {
    for (int failures = 0; failures < PATIENCE && steadier->pilot.work < work_limit;) {
        int lost[CROWD];
        int count = 0;
        for (int i = 0; i < CROWD; i++)
            if (steadier->crowd[i].shortfall) lost[count++] = i;
        if (count <= 1) return;
        const Try *try = &steadier->crowd[lost[rng_int(&steadier->rng, 0, count - 1)]];
        failures = mend_trouble(steadier, try) ? 0 : failures + 1;
    }
}

/* Tries to do without the line, and then to shorten it if the ball is still by its end. */
static bool simplify_line(Steadier *steadier, int index) {
    int end = script_start(&steadier->script, index + 1);
    bool idles = vec_length(steadier->track.marks[end - 1].velocity) < 1;
    for (int way = 0; way < (idles ? 5 : 3); way++) {
        script_copy(&steadier->draft, &steadier->script);
        Line *line = &steadier->draft.lines[index];
        if (way == 0) line->ticks = 0;
        if (way == 1 && index > 0) join(line, line - 1);
        if (way == 2 && index + 1 < steadier->draft.count) join(line, line + 1);
        if (way >= 3 && line->ticks > 2 * SURE_PRESS)
            line->ticks -= line->ticks / (way == 3 ? 2 : 4);
        if (consider_draft(steadier, -1)) return true;
    }
    return false;
}

static void simplify(Steadier *steadier, int64_t work_limit) {
    for (int i = 0; i < steadier->script.count && steadier->pilot.work < work_limit;)
        if (!simplify_line(steadier, i)) i++;
}

/* Freeze acts on the press, so holding it longer costs nothing and keeps it from being lost. */
static void lengthen_freezes(Steadier *steadier) {
    for (int i = 0; i + 1 < steadier->script.count; i++) {
        script_copy(&steadier->draft, &steadier->script);
        Line *line = &steadier->draft.lines[i];
        if (!(line->buttons & BUTTON_FREEZE) || line->ticks >= SURE_PRESS) continue;
        transfer(line + 1, line, SURE_PRESS - line->ticks);
        script_tidy(&steadier->draft);
        if (play_clean(steadier, 0, INT32_MAX)) adopt_draft(steadier, 0);
    }
}

static void release(Try *try) {
    drop_snapshots(try, 0);
    free(try->snapshots);
}

void steady_route(Replay *route, const Level *level, Goal goal, int64_t work, uint64_t seed) {
    Steadier steadier = {.pilot = {.level = level, .sim = sim_new(level), .world = world_new()},
                         .goal = goal,
                         .rng = {seed},
                         .setup = &route->setup,
                         .script = script_from_replay(route)};
    call_fresh_crowd(&steadier);
    lengthen_freezes(&steadier);
    int64_t climbing = work * 4 / 5;
    while (call_fresh_crowd(&steadier) < GOOD_CROWD && steadier.pilot.work < climbing)
        climb(&steadier, climbing);
    simplify(&steadier, steadier.pilot.work + work / 5);

    replay_truncate(route, 0);
    route->check_count = 0;
    for (int i = 0; i < steadier.script.count; i++)
        replay_append(route, steadier.script.lines[i].buttons, steadier.script.lines[i].ticks);
    release(&steadier.clean);
    for (int i = 0; i < CROWD; i++) release(&steadier.crowd[i]);
    script_free(&steadier.script);
    script_free(&steadier.draft);
    track_free(&steadier.track);
    track_free(&steadier.draft_track);
    sim_free(steadier.pilot.sim);
    free(steadier.pilot.world);
}
