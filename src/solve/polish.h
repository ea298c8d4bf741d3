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

/* Replaces the route's inputs, and drops its checks. */
void polish_route(Replay *route, const Level *level, PolishOptions options);
