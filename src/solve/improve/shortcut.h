/* Shortcuts by trial: a piece is cut out of the inputs, a few random ones are put in, and the rest
 * play on until the world is like the route's again. This finds what looks like a mistake for a
 * long while, such as leaving a ball early for the next one to ride into place. */
#pragma once

#include "solve/improve/worker.h"

typedef struct Shortcut {
    int from;      /* the tick at which it leaves the route */
    Replay inputs; /* from then on; for the caller to replay_free() */
    int joins_at;  /* the tick of the route that they lead to */
} Shortcut;

/* The best of a batch of trials. False, with nothing to free, where none gains time. */
bool shortcut_find(Worker *worker, const Trail *route, Shortcut *best);
