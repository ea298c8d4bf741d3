#include "replay/timeline.h"

#include "base/mem.h"

#include <stdlib.h>

enum {
    SHORTEST_INTERVAL = 12, /* ticks between snapshots, until they are thinned */
    SNAPSHOT_BUDGET = 48 << 20,
    ALLOCATION_OVERHEAD = 16,
};

static const Events NO_EVENTS;

typedef struct Snapshot {
    void *bytes; /* world_pack() */
    size_t size;
} Snapshot;

struct Timeline {
    Sim *sim;
    World *world;
    Replay inputs;       /* with a check at each whole second */
    Snapshot *snapshots; /* of tick 0 and each multiple of `interval`, to the end of the inputs */
    size_t snapshot_count, snapshot_capacity;
    size_t snapshot_bytes;
    int interval;
};

static void drop_snapshot(Timeline *timeline, Snapshot snapshot) {
    timeline->snapshot_bytes -= snapshot.size + ALLOCATION_OVERHEAD;
    free(snapshot.bytes);
}

static void keep_first_snapshots(Timeline *timeline, size_t count) {
    while (timeline->snapshot_count > count)
        drop_snapshot(timeline, timeline->snapshots[--timeline->snapshot_count]);
}

/* Every other one goes, so that a seek costs the same in all parts of the history. */
static void thin_snapshots(Timeline *timeline) {
    for (size_t i = 1; i < timeline->snapshot_count; i++) {
        if (i % 2 == 1)
            drop_snapshot(timeline, timeline->snapshots[i]);
        else
            timeline->snapshots[i / 2] = timeline->snapshots[i];
    }
    timeline->snapshot_count = (timeline->snapshot_count + 1) / 2;
    timeline->interval *= 2;
}

static void take_snapshot(Timeline *timeline) {
    size_t size = world_packed_size(timeline->world);
    Snapshot snapshot = {mem_alloc(size, 1), size};
    world_pack(timeline->world, snapshot.bytes);
    timeline->snapshots = mem_reserve(timeline->snapshots, &timeline->snapshot_capacity,
                                      timeline->snapshot_count + 1, sizeof snapshot);
    timeline->snapshots[timeline->snapshot_count++] = snapshot;
    timeline->snapshot_bytes += size + ALLOCATION_OVERHEAD;
    if (timeline->snapshot_bytes > SNAPSHOT_BUDGET) thin_snapshots(timeline);
}

static void start_afresh(Timeline *timeline, SimSetup setup) {
    keep_first_snapshots(timeline, 0);
    replay_truncate(&timeline->inputs, 0);

    timeline->interval = SHORTEST_INTERVAL;
    sim_start(timeline->sim, timeline->world, &setup);
    timeline->inputs.setup = setup;
    timeline->inputs.setup.rules = timeline->world->rules;
    take_snapshot(timeline);
}

Timeline *timeline_new(Sim *sim, const SimSetup *setup) {
    Timeline *timeline = mem_alloc(1, sizeof *timeline);
    timeline->sim = sim;
    timeline->world = world_new();
    start_afresh(timeline, setup ? *setup : (SimSetup){0});
    return timeline;
}

void timeline_free(Timeline *timeline) {
    if (!timeline) return;
    keep_first_snapshots(timeline, 0);
    replay_free(&timeline->inputs);
    free(timeline->snapshots);
    free(timeline->world);
    free(timeline);
}

const World *timeline_world(const Timeline *timeline) { return timeline->world; }
int timeline_tick(const Timeline *timeline) { return (int)timeline->world->tick; }
int timeline_length(const Timeline *timeline) { return replay_ticks(&timeline->inputs); }
const Replay *timeline_inputs(const Timeline *timeline) { return &timeline->inputs; }

void timeline_truncate(Timeline *timeline) {
    int tick = timeline_tick(timeline);
    replay_truncate(&timeline->inputs, tick);
    keep_first_snapshots(timeline, (size_t)(tick / timeline->interval) + 1);
    if (tick == 0) timeline->interval = SHORTEST_INTERVAL;
}

const Events *timeline_record(Timeline *timeline, Buttons buttons) {
    timeline_truncate(timeline);
    if (timeline->world->finished || timeline_tick(timeline) == REPLAY_MAX_TICKS) return &NO_EVENTS;
    const Events *events = sim_tick(timeline->sim, timeline->world, buttons);
    replay_append(&timeline->inputs, timeline->world->held, 1);
    int tick = timeline_tick(timeline);
    if (tick % TICKS_PER_SECOND == 0)
        replay_append_check(&timeline->inputs, world_hash(timeline->world), 0);
    if (tick % timeline->interval == 0) take_snapshot(timeline);
    return events;
}

const Events *timeline_step(Timeline *timeline) {
    int tick = timeline_tick(timeline);
    if (tick == timeline_length(timeline)) return &NO_EVENTS;
    return sim_tick(timeline->sim, timeline->world, replay_buttons(&timeline->inputs, tick));
}

const Events *timeline_play(Timeline *timeline, const Replay *inputs) {
    int tick = timeline_tick(timeline);
    return tick < timeline_length(timeline)
               ? timeline_step(timeline)
               : timeline_record(timeline, replay_buttons(inputs, tick));
}

void timeline_seek(Timeline *timeline, int tick) {
    tick = clamp_int(tick, 0, timeline_length(timeline));
    int now = timeline_tick(timeline), snapshot = tick / timeline->interval;
    if (now > tick || now < snapshot * timeline->interval)
        world_unpack(timeline->world, timeline->snapshots[snapshot].bytes);
    while (timeline_tick(timeline) < tick) timeline_step(timeline);
}

void timeline_load(Timeline *timeline, const Replay *replay) {
    if (!sim_setup_equal(timeline->inputs.setup, replay->setup))
        start_afresh(timeline, replay->setup);
    timeline_seek(timeline, replay_shared_ticks(&timeline->inputs, replay));
    timeline_truncate(timeline);
    while (timeline_tick(timeline) < replay_ticks(replay) && !timeline->world->finished)
        timeline_record(timeline, replay_buttons(replay, timeline_tick(timeline)));
}

Replay timeline_replay(const Timeline *timeline) {
    Replay replay = replay_copy(&timeline->inputs);
    int tick = timeline_tick(timeline);
    replay_truncate(&replay, tick);
    if (tick == 0 || tick % TICKS_PER_SECOND != 0)
        replay_append_check(&replay, world_hash(timeline->world), 0);
    return replay;
}

size_t timeline_bytes(const Timeline *timeline) {
    return sizeof *timeline + sizeof(World) + timeline->snapshot_bytes +
           timeline->snapshot_capacity * sizeof(Snapshot) +
           timeline->inputs.hold_capacity * sizeof(Hold) +
           timeline->inputs.check_capacity * sizeof(Check);
}
