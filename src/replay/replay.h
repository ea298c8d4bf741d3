/* An attempt at a level, in memory: how it starts, the buttons of every tick, and hashes that the
 * world must have on the way. (Replay){0} is an empty one; release with replay_free().
 *
 * A world at tick N has had N inputs, and replay_buttons(replay, N) is its next. */
#pragma once

#include "base/number.h"
#include "replay/play_log.h"
#include "sim/sim.h"

enum { REPLAY_MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND };

/* What helped the player. A replay with any of them is not a clean run. */
enum {
    ASSIST_REWIND = 1 << 0,
    ASSIST_SAVE_STATE = 1 << 1,
    ASSIST_SLOW_SPEED = 1 << 2, /* stepping tick by tick too */
    ASSIST_PLAYBACK = 1 << 3,   /* control was taken over from recorded inputs */
    ASSIST_SOLVER = 1 << 4,
    ASSIST_UNLIMITED_BALLS = 1 << 5,
    ASSIST_PRACTICE = 1 << 6,
    ASSIST_PAUSE_STEPPING = 1 << 7, /* see play_log_is_stepped() */
    ASSIST_COUNT = 8,

    ASSISTS_OF_SETUP = ASSIST_UNLIMITED_BALLS | ASSIST_PRACTICE, /* these follow from a SimSetup */
};

/* As files and `verify` spell them; the name of (1 << i) is at i. */
extern const char *const ASSIST_NAMES[ASSIST_COUNT];

/* The same buttons, from the end of the hold before until tick `end`. */
typedef struct Hold {
    int end;
    Buttons buttons;
} Hold;

typedef struct Check {
    uint64_t hash; /* world_hash() */
    int tick;
    int line; /* in the file that it was read from, or 0 */
} Check;

typedef struct Replay {
    SimSetup setup;
    unsigned assists; /* see replay_assists() */
    Hold *holds;      /* neighbours differ in their buttons */
    size_t hold_count, hold_capacity;
    Check *checks; /* by rising tick */
    size_t check_count, check_capacity;
    PlayLog log;
} Replay;

int replay_ticks(const Replay *replay);

/* None past the end. */
Buttons replay_buttons(const Replay *replay, int tick);

/* The tick at which the buttons of that one, which must be before the end, next change. */
int replay_hold_end(const Replay *replay, int tick);

/* For how many ticks two replays have the same inputs. */
int replay_shared_ticks(const Replay *a, const Replay *b);

/* Whether they have the same setup and inputs. */
bool replay_same_play(const Replay *a, const Replay *b);

/* The whole may not pass REPLAY_MAX_TICKS. */
void replay_append(Replay *replay, Buttons buttons, int ticks);

/* A check of the world after all the inputs so far. */
void replay_append_check(Replay *replay, uint64_t hash, int line);

/* One at any tick that is not before the last check's. */
void replay_add_check(Replay *replay, Check check);

/* Drops the inputs, checks and pauses after that many ticks. */
void replay_truncate(Replay *replay, int ticks);

/* Those that it is marked with, and those that its setup and its pauses show. 0 for a clean run. */
unsigned replay_assists(const Replay *replay);

Replay replay_copy(const Replay *replay);

/* Leaves an empty replay. */
void replay_free(Replay *replay);

/* The clock, to the nearest millisecond. */
static inline int64_t ticks_to_milliseconds(int64_t ticks) {
    return (ticks * 1000 + (ticks < 0 ? -TICKS_PER_SECOND : TICKS_PER_SECOND) / 2) /
           TICKS_PER_SECOND;
}

/* "0:12.408" */
static inline NumberText ticks_text(int64_t ticks) {
    return number_time(ticks_to_milliseconds(ticks));
}
