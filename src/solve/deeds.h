/* What was done in a level, by one route or by all of a search's tries between them. Start from
 * (Deeds){0}. critic.h puts them into words. */
#pragma once

#include "replay/replay.h"

/* What may be done with a thing. ThingRules has a word for each that is worth telling. */
typedef enum Deed {
    DEED_TURNED_ON, /* it has been on */
    DEED_MET,       /* a ball or a crate has been on it or in it, or has moved it */
    DEED_COUNT,
} Deed;

typedef struct Deeds {
    bool done[DEED_COUNT][LEVEL_MAX_THINGS];
    int16_t plates[LEVEL_MAX_THINGS]; /* by circuit: the most of its working ones down at once */
    int snowman;                      /* the tallest, as the pole counts it */
    int size;                         /* of the largest ball that was active or grew */
    int presents;                     /* the most at once */
} Deeds;

/* Each tick's events tell of all that is turned on, and of brief meetings. */
void deeds_note_events(Deeds *deeds, const World *world, const Events *events);
void deeds_note_world(Deeds *deeds, const Level *level, const World *world);
void deeds_add(Deeds *deeds, const Deeds *more);

/* What one route did. */
typedef struct RouteDeeds {
    Deeds deeds;
    int balls_used, balls_left; /* as World's, at its end */
    bool went_above;            /* a ball was above the map, over a wall, */
    Vec above;                  /* and was first so here */
    int untouched_count;
    Vec untouched[LEVEL_MAX_BALLS]; /* where the inert balls start that the route left alone */
} RouteDeeds;

RouteDeeds deeds_of_route(const Level *level, const Replay *route);
