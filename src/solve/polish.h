/* Making a route shorter and plainer: cutting its detours and waits, and joining its lines. */
#pragma once

#include "solve/track.h"

#include <stdatomic.h>

typedef struct PolishOptions {
    Goal goal;         /* that the route meets, and must go on meeting */
    int keep_ticks;    /* at its start, which stay as they are */
    int line_cost;     /* how many ticks longer it may get to lose a line */
    int64_t work;      /* the most ticks to simulate */
    atomic_bool *stop; /* ends it early; may be NULL */
} PolishOptions;

/* Whether a line may take its neighbour's buttons. Holding Jump across a whole valley would save a
 * line, but nobody plays so; and Tuck is never held for longer than it was. */
static inline bool may_join(Buttons own, Buttons neighbour, int ticks) {
    if (neighbour & ~own & BUTTON_TUCK) return false;
    return ticks < TICKS_PER_SECOND / 4 || !(neighbour & ~own & BUTTON_JUMP);
}

/* Replaces the route's inputs, and drops its checks. */
void polish_route(Replay *route, const Level *level, PolishOptions options);
