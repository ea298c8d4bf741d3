/* A beam search along a route. A crowd of worlds moves on a few ticks at a time, each with the
 * route's own buttons and with some others, and those that have got farthest along it are kept. */
#pragma once

#include "solve/improve/match.h"
#include "solve/improve/worker.h"

typedef struct BeamOptions {
    int width;    /* how many worlds are kept */
    int stride;   /* ticks between choices, up to BEAM_MAX_STRIDE */
    double grain; /* worlds whose balls are within about so many tiles count as one */
    Weights weights;
    bool cuts_loops; /* it may be like a much later part of the route, which often deceives */
    int free_until;  /* after this tick a narrow, careful beam carries any lead to the finish */
    int joins_at;    /* about the tick of the route that the start is like */
    int deadline;    /* the last tick at which to finish */
} BeamOptions;

enum { BEAM_MAX_STRIDE = 8 };

/* Searches on from the pilot's world. If it finishes in time, it adds the inputs to `replay`. */
bool beam_search(Worker *worker, const Trail *route, BeamOptions options, Replay *replay);
