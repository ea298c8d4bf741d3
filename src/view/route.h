/* The way that a replay's balls went, drawn over a picture of the whole level. Each ball has its
 * own colour: a thick line while it is steered, a dot where it froze, a thin line after that, and
 * its number where it ends up. Start from (Route){0}, and feed it every tick. */
#pragma once

#include "view/scene.h"

typedef struct Trail {
    int ball;   /* its id */
    int number; /* counts the balls that have been active, from 1; 0 for one that never was */
    bool active;
    bool moved;
    Vec points[2]; /* the last two that were drawn */
    Vec at;        /* where the ball is now; these and its radius are in pixels */
    double radius;
} Trail;

typedef struct Route {
    Trail trails[LEVEL_MAX_BALLS];
    int count;   /* of the balls that are still there */
    int started; /* numbers given */
} Route;

/* Of the ball with that number, from 1. */
Colour route_colour(int number);

/* The scene must have been drawn whole. */
void route_extend(Route *route, Canvas *canvas, const Scene *scene, const World *world);

/* Draws the balls that are left, at their size and where they are. */
void route_finish(Route *route, Canvas *canvas, const Scene *scene);
