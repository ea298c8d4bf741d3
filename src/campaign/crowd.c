#include "campaign/crowd.h"

#include "base/mem.h"

#include <stdlib.h>

enum { SNAPSHOT_EVERY = 32, SHORTEST_ROLL = 10 };

/* In tiles from the clean try. */
static const double CLOSE = 1.0, STRAY = 3.0;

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
static int resume(Crowd *crowd, const Try *try, int tick) {
    if (!try->snapshot_count) {
        sim_start(crowd->pilot.sim, crowd->pilot.world, &crowd->setup);
        return 0;
    }
    int index = clamp_int(tick / SNAPSHOT_EVERY, 0, (int)try->snapshot_count - 1);
    world_unpack(crowd->pilot.world, try->snapshots[index]);
    return index * SNAPSHOT_EVERY;
}

/* With `record`, the try is brought up to date. */
static bool play(Crowd *crowd, Try *try, int from, int horizon, bool record) {
    const Track *track = &crowd->draft_track;
    const World *world = crowd->pilot.world;
    if (try->snapshot_count && try->ended < from) return try->finished;
    Hands hands = hands_new(&crowd->draft, try->seed);
    int tick = resume(crowd, try, from);
    int end = clamp_int(script_length(&crowd->draft) + SLOPPY_OVERTIME, 0, horizon);
    int last_close = clamp_int(try->last_close, 0, tick);
    int strayed = 0;
    if (record) drop_snapshots(try, (size_t)(tick / SNAPSHOT_EVERY));
    for (; !world->finished && tick < end && strayed < STRAY_LIMIT; tick++) {
        if (record && tick % SNAPSHOT_EVERY == 0) take_snapshot(try, world);
        const TrackPoint *clean = &track->points[clamp_int(tick, 0, track->count - 1)];
        TrackPoint point = track_point_of(world, 0);
        double distance = track_point_distance(&point, clean);
        if (distance < CLOSE && point.size == clean->size && tick < track->count) last_close = tick;
        strayed = distance > STRAY ? strayed + 1 : 0;
        pilot_tick(&crowd->pilot, hands_buttons(&hands, tick));
    }
    if (record) {
        try->finished = goal_met(crowd->goal, world);
        try->ended = tick;
        try->last_close = last_close;
    }
    /* A ball that arrives a few ticks late is not astray. */
    bool on_course = tick == horizon && tick <= track->count && strayed <= 2 * SLOPPY_TICKS;
    return on_course || goal_met(crowd->goal, world);
}

bool crowd_play_sloppy(Crowd *crowd, int index, Change change, int horizon) {
    return play(crowd, &crowd->tries[index], change.from, horizon, false);
}

bool crowd_play_clean(Crowd *crowd, Change change, int horizon) {
    Track *track = &crowd->draft_track;
    Script *draft = &crowd->draft;
    const World *world = crowd->pilot.world;
    int length = script_length(draft);
    int shift = crowd->track.count - length;
    int tick = resume(crowd, &crowd->clean, change.from);
    track->points =
        mem_reserve(track->points, &track->capacity, (size_t)tick + 1, sizeof(TrackPoint));
    for (track->count = 0; track->count < tick; track->count++)
        track->points[track->count] = crowd->track.points[track->count];

    Hands hands = hands_new(draft, 0);
    for (int strayed = 0; !world->finished && tick < length + STRAY_LIMIT; tick++) {
        if (tick == horizon && tick < length) return strayed == 0;
        track_play(track, &crowd->pilot, hands_buttons(&hands, tick));
        if (tick < change.until || tick + shift < 0 || tick + shift >= crowd->track.count) continue;
        double distance =
            track_point_distance(&track->points[tick], &crowd->track.points[tick + shift]);
        strayed = distance > STRAY ? strayed + 1 : 0;
        if (strayed > STRAY_LIMIT) return false;
    }
    if (!goal_met(crowd->goal, world)) return false;
    draft->count = hands.line + 1;
    draft->lines[hands.line].ticks = tick - script_start(draft, hands.line);
    return true;
}

void crowd_retime(Crowd *crowd, Change change) {
    Script *draft = &crowd->draft;
    int start = 0;
    Line *line = draft->lines;
    for (; line < draft->lines + draft->count - 1; start += line++->ticks) {
        int others = line->buttons & ~BUTTON_TUCK;
        bool rolls = others == BUTTON_LEFT || others == BUTTON_RIGHT;
        if (start >= change.until && rolls && line->ticks >= SHORTEST_ROLL) break;
    }
    if (line == draft->lines + draft->count - 1) return;
    int old_end = start + line->ticks + crowd->track.count - script_length(draft);
    const TrackPoint *wanted = &crowd->track.points[old_end];
    if (vec_length(wanted->velocity) < 1) return;

    Hands hands = hands_new(draft, 0);
    int tick = resume(crowd, &crowd->clean, change.from);
    for (; tick < start; tick++) pilot_tick(&crowd->pilot, hands_buttons(&hands, tick));
    double least = HUGE_VAL;
    for (int ticks = 1, most = line->ticks + STRAY_LIMIT; ticks <= most; ticks++) {
        pilot_tick(&crowd->pilot, line->buttons);
        TrackPoint point = track_point_of(crowd->pilot.world, 0);
        double distance = track_point_distance(&point, wanted);
        if (distance >= least) continue;
        least = distance;
        line->ticks = ticks;
    }
}

bool crowd_find_change(Crowd *crowd, Change *change) {
    const Script *old = &crowd->script;
    Script *draft = &crowd->draft;
    script_tidy(draft);
    int shorter = old->count < draft->count ? old->count : draft->count;
    int head = 0;
    while (head < shorter && line_equals(old->lines[head], draft->lines[head])) head++;
    int tail = 0;
    while (head + tail < shorter &&
           line_equals(old->lines[old->count - 1 - tail], draft->lines[draft->count - 1 - tail]))
        tail++;
    *change = (Change){script_start(draft, head) - SLOPPY_TICKS,
                       script_start(draft, draft->count - tail)};
    if (head < shorter && old->lines[head].id == draft->lines[head].id &&
        old->lines[head].buttons == draft->lines[head].buttons)
        change->from += clamp_int(old->lines[head].ticks, 0, draft->lines[head].ticks);
    return draft->count > 0 && (head < old->count || head < draft->count);
}

void crowd_adopt(Crowd *crowd, Change change) {
    play(crowd, &crowd->clean, change.from, NO_HORIZON, true);
    for (int i = 0; i < CROWD_SIZE; i++)
        play(crowd, &crowd->tries[i], change.from, NO_HORIZON, true);
    Script script = crowd->script;
    crowd->script = crowd->draft;
    crowd->draft = script;
    Track track = crowd->track;
    crowd->track = crowd->draft_track;
    crowd->draft_track = track;
}

void crowd_renew(Crowd *crowd, Rng *rng) {
    for (int i = 0; i < CROWD_SIZE; i++) {
        drop_snapshots(&crowd->tries[i], 0);
        /* Never one of the seeds that sloppy_share() judges by. */
        crowd->tries[i].seed = rng_next(rng) >> 1 | 1U << 30;
    }
    Change everything = {0, NO_HORIZON};
    script_copy(&crowd->draft, &crowd->script);
    crowd_play_clean(crowd, everything, NO_HORIZON);
    crowd_adopt(crowd, everything);
}

int crowd_finishers(const Crowd *crowd) {
    int count = 0;
    for (int i = 0; i < CROWD_SIZE; i++) count += crowd->tries[i].finished;
    return count;
}

Crowd *crowd_new(const Level *level, const Replay *route, Goal goal) {
    Crowd *crowd = mem_alloc(1, sizeof(Crowd));
    *crowd = (Crowd){.pilot = pilot_new(level),
                     .goal = goal,
                     .setup = route->setup,
                     .script = script_from_replay(route)};
    return crowd;
}

static void release(Try *try) {
    drop_snapshots(try, 0);
    free(try->snapshots);
}

void crowd_free(Crowd *crowd) {
    release(&crowd->clean);
    for (int i = 0; i < CROWD_SIZE; i++) release(&crowd->tries[i]);
    script_free(&crowd->script);
    script_free(&crowd->draft);
    track_free(&crowd->track);
    track_free(&crowd->draft_track);
    pilot_free(&crowd->pilot);
    free(crowd);
}
