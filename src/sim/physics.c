#include "sim/physics.h"

#include "base/mem.h"
#include "sim/sim.h"

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_unsafe.h>
#include <stdlib.h>

enum {
    ITERATIONS = 10,
    /* The space stamps its index with a 32-bit count, and goes wrong when that wraps. */
    STEPS_PER_SPACE = 1000000,
    /* Taking a shape out scans a table as large as the most contacts that the space ever had. So
     * groups larger than a few have a space of their own, and a crowd has one to throw away. */
    FEW_BALLS = 6,
    CROWD = 48,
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

/* A space, made when first needed, and the parts that are loaded into it. */
typedef struct Workspace {
    cpSpace *space;
    int steps;
    Pool balls, pebbles;
} Workspace;

struct Physics {
    Workspace for_few, for_many;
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

/* Makes the part as new, in no space. */
static void part_reset(Part part) {
    /* Rolling is drawn, not simulated: with no friction and this moment, angles stay 0. */
    cpBodyInit(part.body, 1, (cpFloat)INFINITY);
    cpBodySetPositionUpdateFunc(part.body, stay_put);
    cpCircleShapeInit((cpCircleShape *)part.shape, part.body, PEBBLE_RADIUS, cpvzero);
}

static void pool_fill(Pool *pool, int count) {
    while (pool->count < (size_t)count) {
        pool->parts = mem_reserve(pool->parts, &pool->capacity, pool->count + 1, sizeof(Part));
        Part part = {cpBodyAlloc(), (cpShape *)cpCircleShapeAlloc()};
        part_reset(pool->parts[pool->count++] = part);
    }
}

static void pool_free(Pool *pool) {
    for (size_t i = 0; i < pool->count; i++) {
        cpShapeFree(pool->parts[i].shape);
        cpBodyFree(pool->parts[i].body);
    }
    free(pool->parts);
}

static void workspace_free(Workspace *workspace) {
    cpSpaceFree(workspace->space); /* first: it touches its bodies */
    pool_free(&workspace->balls);
    pool_free(&workspace->pebbles);
}

void sim_load_library(void) { cpSpaceFree(cpSpaceNew()); }

Physics *physics_new(void) { return mem_alloc(1, sizeof(Physics)); }

void physics_free(Physics *physics) {
    workspace_free(&physics->for_few);
    workspace_free(&physics->for_many);
    free(physics);
}

static void load_wall(cpSpace *space, Part part, const PhysicsWall *wall) {
    Vec centre = vec_step(wall->point, wall->normal, -PEBBLE_RADIUS);
    bool moving = wall->velocity.x != 0 || wall->velocity.y != 0;
    if (moving) {
        cpBodySetType(part.body, CP_BODY_TYPE_KINEMATIC);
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

static void throw_space_away(Workspace *workspace, int ball_count, int wall_count) {
    cpSpaceFree(workspace->space);
    workspace->space = NULL;
    workspace->steps = 0;
    for (int i = 0; i < ball_count; i++) part_reset(workspace->balls.parts[i]);
    for (int i = 0; i < wall_count; i++) {
        Part *part = &workspace->pebbles.parts[i];
        if (cpBodyGetType(part->body) == CP_BODY_TYPE_KINEMATIC) { /* cpBodyInit aborts on one */
            cpBodyFree(part->body);
            part->body = cpBodyAlloc();
        }
        part_reset(*part);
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
    Workspace *workspace = ball_count <= FEW_BALLS ? &physics->for_few : &physics->for_many;
    if (!workspace->space) workspace->space = new_space();
    pool_fill(&workspace->balls, ball_count);
    pool_fill(&workspace->pebbles, wall_count);
    for (int i = 0; i < wall_count; i = spread_next(i, wall_count))
        load_wall(workspace->space, workspace->pebbles.parts[i], &walls[i]);
    for (int i = 0; i < ball_count; i = spread_next(i, ball_count))
        load_ball(workspace->space, workspace->balls.parts[i], &balls[i]);

    /* With a step of 1 and every angle 0, its calls to pow, sin and cos are exact on any libm. */
    cpSpaceStep(workspace->space, 1);
    for (int i = 0; i < ball_count; i++) read_ball(workspace->balls.parts[i], &balls[i]);

    if (ball_count > CROWD || ++workspace->steps == STEPS_PER_SPACE) {
        throw_space_away(workspace, ball_count, wall_count);
    } else {
        unload(workspace->space, &workspace->balls, ball_count);
        unload(workspace->space, &workspace->pebbles, wall_count);
    }
}
