/* Looking for a route through a level with the real simulation. docs/solver.md tells how.
 *
 * Each thread runs a search of its own, and the first route that one finds is polished and
 * returned. With one thread and a limit on work rather than time, the result is always the same. */
#pragma once

#include "solve/deeds.h"

/* How a search stands, or stood at its end. */
typedef struct SolveStatus {
    int64_t work;   /* ticks simulated */
    int64_t states; /* distinct ones kept */
    Vec nearest;    /* where an active ball came nearest to its goal */
    int presents;   /* that had been collected by then */
    bool found;     /* there is a route, and only polishing is left */
} SolveStatus;

/* A limit of 0 is none. */
typedef struct SolveOptions {
    const Replay *opening; /* inputs that the route must start with; may be NULL */
    int ball_limit;        /* on the balls that are ever active */
    bool presents;         /* every one must be collected */
    int threads;           /* at least one is used */
    uint64_t seed;
    double seconds;
    int64_t work;  /* ticks that each thread may simulate in its search */
    size_t memory; /* bytes for all threads; a search that fills its share starts afresh */

    /* Called about ten times a second on the caller's thread, and may be NULL. Returning false
     * ends the search, or the polishing. */
    bool (*report)(const SolveStatus *status, void *context);
    void *context;
} SolveOptions;

typedef struct Solution {
    SolveStatus status;
    /* With checks, for the caller to replay_free(). Unless status.found, it leads only as far as
     * status.nearest. */
    Replay route;
    Deeds deeds; /* of all its tries */
    /* A pole or a wanted present to which no gap leads, or NULL. There is then no route, and the
     * search is only a brief one, for the way towards it. */
    const Thing *walled_in;
} Solution;

Solution solve_level(const Level *level, const SolveOptions *options);

/* The same without threads, a little at a time. There is one search, whose route is not polished,
 * and of the limits only `memory` counts. The level and the options must outlive it. */
typedef struct Stepwise Stepwise;

Stepwise *stepwise_start(const Level *level, const SolveOptions *options);

/* Searches for about that long. Returns whether there is more to do. */
bool stepwise_continue(Stepwise *stepwise, double seconds, SolveStatus *status);

/* Frees it, whether it is done or not. */
Solution stepwise_finish(Stepwise *stepwise);
