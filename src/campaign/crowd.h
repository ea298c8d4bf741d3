/* A route, and a crowd of sloppy tries at it beside one clean try, which makes no mistakes. A
 * changed route, the draft, can be tried on any of them from where the change begins, as each keeps
 * snapshots of its world. */
#pragma once

#include "base/rng.h"
#include "campaign/sloppy.h"

enum {
    CROWD_SIZE = 40,
    STRAY_LIMIT = 60, /* ticks far from the clean try, after which one is given up */
    NO_HORIZON = INT32_MAX / 2,
};

typedef struct Try {
    uint64_t seed;
    void **snapshots; /* packed worlds, at even intervals for as long as it lasted */
    size_t snapshot_count, snapshot_capacity;
    bool finished;
    int ended;      /* the tick at which it finished or was given up */
    int last_close; /* the last tick at which it was close to the clean try */
} Try;

typedef struct Crowd {
    Pilot pilot;
    Goal goal;
    SimSetup setup;
    Script script, draft;
    Track track, draft_track; /* of the clean try at each */
    Try clean, tries[CROWD_SIZE];
} Crowd;

/* The ticks of the draft outside which it is as the script is. */
typedef struct Change {
    int from, until;
} Change;

/* The route must meet the goal. Call crowd_renew() before anything else. */
Crowd *crowd_new(const Level *level, const Replay *route, Goal goal);
void crowd_free(Crowd *crowd);

/* Replaces every try with a new one. */
void crowd_renew(Crowd *crowd, Rng *rng);

int crowd_finishers(const Crowd *crowd);

/* Tidies the draft. False where it is empty, or the same as the script. */
bool crowd_find_change(Crowd *crowd, Change *change);

/* Makes the draft's first roll after the change end where it ends in the script. */
void crowd_retime(Crowd *crowd, Change change);

/* Whether the draft, played without mistakes, meets the goal or is on course at tick `horizon`.
 * Once it meets the goal, it is cut to end there. */
bool crowd_play_clean(Crowd *crowd, Change change, int horizon);

/* The same for a sloppy try, after crowd_play_clean() to at least that horizon. */
bool crowd_play_sloppy(Crowd *crowd, int index, Change change, int horizon);

/* Swaps the script for the draft, after crowd_play_clean() with NO_HORIZON. */
void crowd_adopt(Crowd *crowd, Change change);
