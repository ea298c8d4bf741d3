/* A rough guess at where a ball is going, for the camera: a point that falls, and slides along the
 * land. It is cheap whatever the world holds, and needs to be right only to within a few tiles. */
#pragma once

#include "sim/world.h"

typedef struct Forecast {
    Vec shift;     /* from where it is to where it will be */
    double length; /* of its way there */
} Forecast;

Forecast forecast_ball(const Level *level, const Ball *ball, double seconds);
