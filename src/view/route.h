/* The way that a replay's balls went, drawn over a picture of the whole level. Each ball has its
 * own colour, and its number where it stopped. Start from (Route){0}, and feed it every tick. */
#pragma once

#include "view/scene.h"

typedef struct Trail {
    int ball;      /* its id */
    int number;    /* counts the balls that have been active, from 1 */
    Vec points[2]; /* the last two that were drawn */
} Trail;

typedef struct Route {
    Trail trails[LEVEL_MAX_BALLS];
    int count;   /* of open trails */
    int started; /* in all */
} Route;

/* The scene must have been drawn whole. */
void route_extend(Route *route, Canvas *canvas, const Scene *scene, const World *world);

/* Ends the trails of the balls that are still active. */
void route_finish(Route *route, Canvas *canvas, const Scene *scene);
