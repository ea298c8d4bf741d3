/* A replay that can be shown at any of its ticks: what `watch` plays, and what a ghost is. */
#pragma once

#include "replay/file.h"
#include "replay/timeline.h"

/* Something that a timeline marks and a race compares: a checkpoint, a present, the pole. */
typedef struct Milestone {
    EventKind kind;
    int tick; /* of the first world in which it has happened */
    Vec at;   /* of the thing, where the event has one */
} Milestone;

typedef struct Reel {
    ReplayFile file;
    int part, part_count;
    int ticks_before; /* of the parts before it */
    Sim *sim;
    Timeline *timeline;
    World *before; /* a tick ago, or after a seek the same as now: for drawing */
    Milestone *milestones;
    size_t milestone_count, milestone_capacity;
    int failed_check; /* the tick of the first check that does not hold, or -1 */
} Reel;

/* At tick 0. NULL, with errors in `diagnostics`, for a faulty file. A full run has a part for each
 * attempt, and gives the one nearest to `part`; a replay has only part 0. */
Reel *reel_open(const char *path, int part, Diagnostics *diagnostics);
void reel_close(Reel *reel);

static inline int reel_tick(const Reel *reel) { return timeline_tick(reel->timeline); }
static inline int reel_length(const Reel *reel) { return timeline_length(reel->timeline); }
static inline const World *reel_world(const Reel *reel) { return timeline_world(reel->timeline); }

/* The events last until the reel next moves. At the end there are none. */
const Events *reel_step(Reel *reel);

/* To that tick or the nearer end, standing still. */
void reel_seek(Reel *reel, int tick);

/* The same, but arriving from the tick before, as one who keeps pace with it sees it. */
void reel_follow(Reel *reel, int tick);

/* When it did what `event` tells of an attempt at `level`, or -1 if it never does. */
int reel_tick_of(const Reel *reel, const Event *event, const Level *level);
