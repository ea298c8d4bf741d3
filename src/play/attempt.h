/* An attempt at a level: its history, the assists used in it, and the attempt before it, which
 * Rewind can bring back. It knows no clock, device or picture. Whatever is done to it,
 * attempt_replay() plays to the very world that it holds. The level must outlive it. */
#pragma once

#include "replay/timeline.h"

/* One go, from tick 0. */
typedef struct History {
    Timeline *timeline;
    SimSetup setup;
    unsigned assists;
    PlayLog log; /* real time and pauses, which logging.h fills in */
} History;

typedef struct Attempt {
    Sim *sim;
    History history;
    History restarted; /* what the last restart ended; its timeline is NULL for none */
    World *before;     /* a tick ago, or after a leap in time the same as now: for drawing */
} Attempt;

/* What does not fit this level is dropped from any setup given here: a practice start that has no
 * room, or rules that are too old for it. */
void attempt_open(Attempt *attempt, const Level *level, SimSetup setup);
void attempt_close(Attempt *attempt);

/* The pointer lasts until the attempt next changes. */
static inline const World *attempt_world(const Attempt *attempt) {
    return timeline_world(attempt->history.timeline);
}
static inline int attempt_ticks(const Attempt *attempt) {
    return timeline_tick(attempt->history.timeline);
}

/* Records and plays one tick. The events last until the attempt next changes. */
const Events *attempt_tick(Attempt *attempt, Buttons buttons);

/* The same with the next of those inputs, which keeps any history ahead: see timeline_play(). */
const Events *attempt_play(Attempt *attempt, const Replay *inputs);

/* Goes to a tick of the history, or to its nearer end, and keeps what lies ahead. */
void attempt_seek(Attempt *attempt, int tick);

/* Takes back that many ticks, or as many as there are. */
void attempt_rewind(Attempt *attempt, int ticks);

/* Rewinds to when the newest ball came. Where that has not been steered yet, it is the ball
 * before that is taken back. */
void attempt_take_back(Attempt *attempt);

void attempt_restart(Attempt *attempt, SimSetup setup);

/* Returns to the moment of the last restart. False where there is none to undo. */
bool attempt_undo_restart(Attempt *attempt);

/* Goes to the end of a replay's inputs, or to the tick before they finish the level, marked with
 * its assists and with `assist`. */
void attempt_load(Attempt *attempt, const Replay *replay, unsigned assist);

static inline void attempt_mark(Attempt *attempt, unsigned assist) {
    attempt->history.assists |= assist;
}

/* 0 while it is clean. */
unsigned attempt_assists(const Attempt *attempt);

/* For the caller to replay_free(). */
Replay attempt_replay(const Attempt *attempt);
