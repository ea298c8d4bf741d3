#include "sim/physics.h"

#include "base/mem.h"

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_unsafe.h>
#include <stdlib.h>

enum {
    ITERATIONS = 10,
    /* The space stamps its index with a 32-bit count, and goes wrong when that wraps. */
    STEPS_PER_SPACE = 1000000,
    /* Taking a shape out scans every contact, so a larger group gets a space to throw away. */
    LARGEST_REUSED_GROUP = 12,
};

static const double COLLISION_BIAS = 0.75;

/* Terrain enters as a pebble just behind each contact. That gives the solver the same normal and
 * depth as the whole edge would, and leaves out ledges that are solid for only one of the balls. */
static const double PEBBLE_RADIUS = 0.05;

typedef struct Part {
    cpBody *body;
    cpShape *shape;
} Part;

typedef struct Pool {
    Part *parts;
    size_t count, capacity;
} Pool;

struct Physics {
    cpSpace *space;
    int steps;
    Pool balls, pebbles;
};

/* Chipmunk moves bodies before it looks for contacts; a tick needs it the other way round. */
static void stay_put(cpBody *body, cpFloat dt) {
    (void)body;
    (void)dt;
}

static cpSpace *new_space(void) {
    cpSpace *space = cpSpaceNew();
    cpSpaceSetIterations(space, ITERATIONS);
    cpSpaceSetCollisionSlop(space, 2 * PHYSICS_SKIN);
    cpSpaceSetCollisionBias(space, COLLISION_BIAS);
    return space;
}

static void pool_fill(Pool *pool, int count, bool dynamic) {
    while (pool->count < (size_t)count) {
        pool->parts = mem_reserve(pool->parts, &pool->capacity, pool->count + 1, sizeof(Part));
        /* Rolling is drawn, not simulated: with no friction and this moment, angles stay 0. */
        cpBody *body = dynamic ? cpBodyNew(1, (cpFloat)INFINITY) : cpBodyNewKinematic();
        cpBodySetPositionUpdateFunc(body, stay_put);
        pool->parts[pool->count++] = (Part){body, cpCircleShapeNew(body, PEBBLE_RADIUS, cpvzero)};
    }
}

static void pool_free(Pool *pool) {
    for (size_t i = 0; i < pool->count; i++) {
        cpShapeFree(pool->parts[i].shape);
        cpBodyFree(pool->parts[i].body);
    }
    free(pool->parts);
}

Physics *physics_new(void) {
    Physics *physics = mem_alloc(1, sizeof *physics);
    physics->space = new_space();
    return physics;
}

void physics_free(Physics *physics) {
    cpSpaceFree(physics->space); /* first: it touches its bodies */
    pool_free(&physics->balls);
    pool_free(&physics->pebbles);
    free(physics);
}

static void load_wall(cpSpace *space, Part part, const PhysicsWall *wall) {
    Vec centre = vec_step(wall->point, wall->normal, -PEBBLE_RADIUS);
    bool moving = wall->velocity.x != 0 || wall->velocity.y != 0;
    if (moving) {
        cpBodySetVelocity(part.body, cpv(wall->velocity.x, wall->velocity.y));
        cpSpaceAddBody(space, part.body);
    }
    cpShapeSetBody(part.shape, moving ? part.body : cpSpaceGetStaticBody(space));
    cpCircleShapeSetOffset(part.shape, cpv(centre.x, centre.y));
    cpSpaceAddShape(space, part.shape);
}

static void load_ball(cpSpace *space, Part part, const PhysicsBall *ball) {
    cpBodySetMass(part.body, ball->mass);
    cpBodySetPosition(part.body, cpv(ball->position.x, ball->position.y));
    cpBodySetVelocity(part.body, cpv(ball->velocity.x, ball->velocity.y));
    cpCircleShapeSetRadius(part.shape, ball->radius + PHYSICS_SKIN);
    cpSpaceAddBody(space, part.body);
    cpSpaceAddShape(space, part.shape);
}

static void read_ball(Part part, PhysicsBall *ball) {
    cpBodyUpdatePosition(part.body, 1); /* also uses up the hidden bias velocity */
    cpVect position = cpBodyGetPosition(part.body);
    cpVect velocity = cpBodyGetVelocity(part.body);
    ball->step = vec_sub(vec(position.x, position.y), ball->position);
    ball->velocity = vec(velocity.x, velocity.y);
}

static void unload(cpSpace *space, const Pool *pool, int count) {
    for (int i = 0; i < count; i++) {
        cpSpaceRemoveShape(space, pool->parts[i].shape);
        if (cpBodyGetSpace(pool->parts[i].body)) cpSpaceRemoveBody(space, pool->parts[i].body);
    }
}

/* Chipmunk's tree of boxes never rebalances, and a row loaded from end to end would make it a list.
 * This goes through 0 to count - 1 by halving strides: 0 4 2 6 1 3 5 7. It ends on `count`. */
static int spread_next(int index, int count) {
    int stride = index & -index;
    if (index == 0) {
        for (stride = 1; stride < count;) stride *= 2;
    } else if (index + 2 * stride < count) {
        return index + 2 * stride;
    }
    return stride > 1 ? stride / 2 : count;
}

void physics_step(Physics *physics, PhysicsBall *balls, int ball_count, const PhysicsWall *walls,
                  int wall_count) {
    Physics *used = ball_count > LARGEST_REUSED_GROUP ? physics_new() : physics;
    pool_fill(&used->balls, ball_count, true);
    pool_fill(&used->pebbles, wall_count, false);
    for (int i = 0; i < wall_count; i = spread_next(i, wall_count))
        load_wall(used->space, used->pebbles.parts[i], &walls[i]);
    for (int i = 0; i < ball_count; i = spread_next(i, ball_count))
        load_ball(used->space, used->balls.parts[i], &balls[i]);

    /* With a step of 1 and every angle 0, its calls to pow, sin and cos are exact on any libm. */
    cpSpaceStep(used->space, 1);
    for (int i = 0; i < ball_count; i++) read_ball(used->balls.parts[i], &balls[i]);

    if (used != physics) {
        physics_free(used);
        return;
    }
    unload(physics->space, &physics->balls, ball_count);
    unload(physics->space, &physics->pebbles, wall_count);
    if (++physics->steps == STEPS_PER_SPACE) {
        cpSpaceFree(physics->space);
        physics->space = new_space();
        physics->steps = 0;
    }
}
