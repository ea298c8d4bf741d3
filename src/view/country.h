/* The picture of a map: a snowy country under a theme's sky, and a road that winds through it from
 * stop to stop, with paths off it. Places are in the canvas's pixels. */
#pragma once

#include "view/canvas.h"

enum { COUNTRY_MOST_STOPS = 8, COUNTRY_MOST_SIDES = 4, COUNTRY_THEME_SIZE = 32 };

typedef struct Country {
    char theme[COUNTRY_THEME_SIZE];
    int stops, sides;
    /* What stands at each stop, and then at the end of each path; NULL for a tree. */
    const char *landmarks[COUNTRY_MOST_STOPS + COUNTRY_MOST_SIDES];
} Country;

/* A point of the road, counted in stops from the first; or some of the way along a path. */
typedef struct RoadSpot {
    double place;
    int side;   /* the path, where `out` is above 0 */
    double out; /* 1 at its end */
} RoadSpot;

/* Where that stop is, or the end of a path: they are counted as in Country.landmarks. */
RoadSpot country_spot(const Country *country, int index);

Vec country_pixel(const Canvas *canvas, const Country *country, RoadSpot spot);

/* Pixels to a layout unit for what stands there, which is smaller farther off. */
double country_scale(const Canvas *canvas, Vec pixel);

/* Covers the canvas. */
void country_draw(Canvas *canvas, const Country *country, double seconds);
