/* Making a finishing route faster. docs/improving.md tells how.
 *
 * The threads share the best route so far, and each searches again along one stretch of it after
 * another. With one thread and a limit on work rather than time, the result is always the same. */
#pragma once

#include "replay/replay.h"

/* One of `seconds` and `work` is needed. Any other limit of 0 is none. */
typedef struct ImproveOptions {
    int ball_limit; /* on the balls that are ever active; the route must be within it */
    bool no_tuck;   /* none is added */
    int threads;    /* at least one is used */
    uint64_t seed;
    double seconds;
    int64_t work;  /* ticks that each thread may simulate */
    size_t memory; /* bytes for the searches of all threads */

    /* Called about ten times a second on the caller's thread with the best time so far, and may be
     * NULL. Returning false ends the search. */
    bool (*report)(int ticks, void *context);
    void *context;
} ImproveOptions;

enum { IMPROVE_MAX_TICKS = 10 * 60 * TICKS_PER_SECOND };

/* The route must finish the level within IMPROVE_MAX_TICKS. Returns one that is no slower and takes
 * the same presents, with checks, for the caller to replay_free(). It is under the level's rules
 * if it could be brought over to them, and otherwise under its own. */
Replay improve_route(const Level *level, const Replay *route, const ImproveOptions *options);
