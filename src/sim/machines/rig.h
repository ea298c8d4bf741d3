/* Chipmunk for bodies that turn. As in physics.h it keeps no history: bodies, shapes and joints are
 * made afresh, and taken through the stages of one step. Each body is made at angle 0 with its
 * points already turned, so that no sine or cosine is ever needed.
 *
 * Points are in the world, speeds are in tiles a second, and a body is the number that
 * rig_add_body() gave. Joints are solved in the order of their adding, after the shapes. */
#pragma once

#include "sim/collide.h"
#include "sim/part.h"

typedef struct Rig Rig;

/* The body that never moves. */
enum { RIG_WORLD = -1 };

typedef struct RigBody {
    Vec position, velocity;
    double spin;
    double mass, moment; /* with an infinite moment, it never turns */
} RigBody;

typedef struct RigMotion {
    Vec velocity, step; /* the step and the turn include leaving any overlap */
    double spin, turn;
} RigMotion;

/* Whose a shape is. The rig only hands this back, but for keeping one thing's parts apart. */
typedef struct RigOwner {
    int16_t thing;
    int16_t part; /* within its machine; -1 for a wall */
    bool ledge;
} RigOwner;

/* Where a slab touches a wall or another slab, or may do within the tick. */
typedef struct RigTouch {
    RigOwner slab, other;
    Vec point, normal; /* on the other, and out of it */
    double gap;
    double closing, slip; /* their speeds, across the touch and along it */
} RigTouch;

/* Returns whether the touch holds, and if so sets its friction. */
typedef bool RigJudge(const RigTouch *touch, double *friction, void *context);

Rig *rig_new(void);
void rig_free(Rig *rig);

int rig_add_body(Rig *rig, RigBody body);

/* It is stopped short of anything within `margin`, so that it cannot pass through in one step. */
void rig_add_slab(Rig *rig, int number, Slab slab, double margin, RigOwner owner);
void rig_add_wall(Rig *rig, Capsule capsule, Vec velocity, RigOwner owner);

/* Holds a point of each body together. `stiffness` is the share of a gap that closes in a tick. */
void rig_pivot(Rig *rig, int a, Vec on_a, int b, Vec on_b, double stiffness);
/* Keeps a point of the body within `length` of the hook. */
void rig_rope(Rig *rig, int number, Vec point, Vec hook, double length);
/* Lets the body turn no further anticlockwise (1) or clockwise (-1). */
void rig_stop(Rig *rig, int body, int way);

/* At `point`, makes `b` leave `a` along `normal` at no less than `speed`. It only ever pushes. */
void rig_prop(Rig *rig, int a, int b, Vec point, Vec normal, double speed);
/* At `point`, keeps `b` passing `a` along `along` at `speed`, with up to that force. */
void rig_grip(Rig *rig, int a, int b, Vec point, Vec along, double speed, double force);

/* Gives the step a first guess at a touch's impulse. */
void rig_recall(Rig *rig, Bearing bearing);

/* It stops short of that many iterations once they change nothing. */
void rig_step(Rig *rig, int iterations, RigJudge *judge, void *context);

RigMotion rig_motion(const Rig *rig, int number);

/* Lists up to `room` of the impulses that the step found, and returns how many. */
int rig_bearings(const Rig *rig, Bearing *bearings, int room);

void rig_clear(Rig *rig);
