/* Turning a route into one that a person could play: few lines, no needless waiting, and room for
 * sloppy hands. It climbs a hill: a crowd of sloppy tries shows where the route is lost most often,
 * and small changes just before that place are kept when the crowd gets further. */
#pragma once

#include "solve/track.h"

/* The share of sloppy tries that a steady route should survive. */
static const double STEADY_ENOUGH = 0.8;

/* The route must meet the goal, and still does afterwards; its checks are dropped. `work` is about
 * the most ticks to simulate. */
void steady_route(Replay *route, const Level *level, Goal goal, int64_t work, uint64_t seed);
