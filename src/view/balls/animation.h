/* What is seen of each ball and never simulated, such as its roll, its squash, its gaze and its
 * scarf. Start from (BallAnimations){0}; they come and go with the world's balls. */
#pragma once

#include "view/particles.h"

enum { SCARF_KNOTS = 7 };

typedef struct Spring {
    double value, speed;
} Spring;

typedef struct BallAnimation {
    int id;
    Vec position;
    Vec up;                 /* follows the ball's, a moment behind */
    double roll;            /* radians, clockwise */
    Spring radius;          /* overshoots as it grows */
    Spring squash;          /* above 0 it is flattened, below 0 stretched */
    double facing;          /* eases between -1 and 1 */
    int heading;            /* -1 or 1 */
    double gaze;            /* up or down, -1 to 1 */
    double asleep;          /* from 0, awake, to 1, asleep */
    double arc;             /* the opacity of its growth arc */
    double bob;             /* on water: how far it is drawn from its place */
    double dust;            /* the distance rolled since the last puff */
    Vec scarf[SCARF_KNOTS]; /* the loose end, from the neck outwards */
} BallAnimation;

typedef struct BallAnimations {
    BallAnimation list[LEVEL_MAX_BALLS]; /* as World.balls */
    int count;
} BallAnimations;

/* The animation of the ball with that id, or NULL. */
BallAnimation *animation_find(BallAnimations *animations, int id);

/* Starts a squash or a stretch for an event of its ball. */
void animation_react(BallAnimation *animation, const Event *event);

/* Matches the animations to the frame's world, and moves them on by that much time. */
void animations_advance(BallAnimations *animations, const Frame *frame, Particles *particles,
                        double seconds);

/* How much wider and lower than round it is drawn, as a share of its radius. */
static inline double animation_squash(const BallAnimation *animation) {
    return clamp(animation->squash.value / (0.75 + 0.6 * animation->radius.value), -0.22, 0.27);
}

/* The animations must match the frame's world. */
void balls_draw(const BallAnimations *animations, const Frame *frame);

void ghost_draw(const Ghost *ghost, const Frame *frame);
