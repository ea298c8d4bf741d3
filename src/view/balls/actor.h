/* Each ball as a character: what is seen of it and never simulated, such as its roll, its squash,
 * its gaze and its scarf. Start from (Cast){0}; actors come and go with the world's balls. */
#pragma once

#include "view/particles.h"

enum { SCARF_KNOTS = 7 };

typedef struct Spring {
    double value, speed;
} Spring;

typedef struct Actor {
    int id;
    Vec position;
    Vec up;                 /* follows the ball's, a moment behind */
    double roll;            /* radians, clockwise */
    Spring radius;          /* overshoots as it grows */
    Spring squash;          /* above 0 it is flattened, below 0 stretched */
    double facing;          /* eases between -1 and 1 */
    int heading;            /* -1 or 1 */
    double gaze;            /* up or down, -1 to 1 */
    double drowse;          /* from 0, awake, to 1, asleep */
    double arc;             /* the opacity of its growth arc */
    double bob;             /* on water: how far it is drawn from its place */
    double dust;            /* the distance rolled since the last puff */
    Vec scarf[SCARF_KNOTS]; /* the loose end, from the neck outwards */
} Actor;

typedef struct Cast {
    Actor actors[LEVEL_MAX_BALLS]; /* as World.balls */
    int count;
} Cast;

/* The actor of the ball with that id, or NULL. */
Actor *cast_find(Cast *cast, int id);

/* Lets an actor react to an event of its ball. */
void actor_react(Actor *actor, const Event *event);

/* Matches the cast to the frame's world, and moves it on by that much time. */
void cast_advance(Cast *cast, const Frame *frame, Particles *particles, double seconds);

/* How much wider and lower than round it is drawn, as a share of its radius. */
static inline double actor_squash(const Actor *actor) {
    return clamp(actor->squash.value / (0.75 + 0.6 * actor->radius.value), -0.22, 0.27);
}

/* The cast must match the frame's world. */
void cast_draw(const Cast *cast, const Frame *frame);

void ghost_draw(const Ghost *ghost, const Frame *frame);
