#include "sim/physics.h"

#include "base/mem.h"
#include "sim/sim.h"

#include <assert.h>
#include <chipmunk/chipmunk_private.h>
#include <chipmunk/chipmunk_unsafe.h>
#include <stdlib.h>

/* The stages of a step are called one by one, through a header that may change with the version. */
static_assert(CP_VERSION_MAJOR == 7 && CP_VERSION_MINOR == 0, "this needs Chipmunk 7.0");

enum {
    ITERATIONS = 10,
    /* The space stamps its index with a 32-bit count, and goes wrong when that wraps. */
    STEPS_PER_SPACE = 1000000,
};

/* The share of an overlap that one step undoes. */
static const double PUSH_APART = 0.25;

/* Terrain enters as a pebble just behind each contact. That gives the solver the same normal and
 * depth as the whole edge would, and leaves out ledges that are solid for only one of the balls. */
static const double PEBBLE_RADIUS = 0.05;

/* Circles, each on a body of its own. */
typedef struct Pool {
    cpShape **shapes;
    size_t count, capacity;
} Pool;

/* Two circles that touch. */
typedef struct Pair {
    cpArbiter arbiter;
    struct cpContact contact;
} Pair;

struct Physics {
    cpSpace *space; /* for its index, which is empty between steps */
    int steps;
    Pool balls, pebbles;
    Pair *pairs;
    size_t pair_count, pair_capacity;
};

/* Rolling is drawn, not simulated: with no friction and this moment, angles stay 0. */
static cpBody *new_ball_body(void) { return cpBodyNew(1, (cpFloat)INFINITY); }

static void pool_fill(Pool *pool, int count, cpBody *(*new_body)(void)) {
    while (pool->count < (size_t)count) {
        pool->shapes =
            mem_reserve(pool->shapes, &pool->capacity, pool->count + 1, sizeof(cpShape *));
        pool->shapes[pool->count++] = cpCircleShapeNew(new_body(), PEBBLE_RADIUS, cpvzero);
    }
}

static void pool_free(Pool *pool) {
    for (size_t i = 0; i < pool->count; i++) {
        cpBody *body = pool->shapes[i]->body;
        cpShapeFree(pool->shapes[i]);
        cpBodyFree(body);
    }
    free(pool->shapes);
}

void sim_load_library(void) { cpSpaceFree(cpSpaceNew()); }

Physics *physics_new(void) {
    Physics *physics = mem_alloc(1, sizeof *physics);
    physics->space = cpSpaceNew();
    return physics;
}

void physics_free(Physics *physics) {
    cpSpaceFree(physics->space);
    pool_free(&physics->balls);
    pool_free(&physics->pebbles);
    free(physics->pairs);
    free(physics);
}

static void place_pebble(cpShape *shape, const PhysicsWall *wall) {
    Vec centre = vec_step(wall->point, wall->normal, -PEBBLE_RADIUS);
    shape->body->v = cpv(wall->velocity.x, wall->velocity.y);
    cpCircleShapeSetOffset(shape, cpv(centre.x, centre.y));
    cpShapeCacheBB(shape);
}

static void place_ball(cpShape *shape, const PhysicsBall *ball) {
    if (shape->body->m != ball->mass) cpBodySetMass(shape->body, ball->mass);
    cpBodySetPosition(shape->body, cpv(ball->position.x, ball->position.y));
    shape->body->v = cpv(ball->velocity.x, ball->velocity.y);
    cpCircleShapeSetRadius(shape, ball->radius + PHYSICS_SKIN);
    cpShapeCacheBB(shape);
}

static void read_ball(cpBody *body, PhysicsBall *ball) {
    cpBodyUpdatePosition(body, 1); /* also uses up the hidden bias velocity */
    ball->step = vec_sub(vec(body->p.x, body->p.y), ball->position);
    ball->velocity = vec(body->v.x, body->v.y);
}

/* Told of two shapes that may touch, as a cpSpatialIndexQueryFunc. */
static cpCollisionID try_pair(void *first, void *second, cpCollisionID id, void *context) {
    Physics *physics = context;
    cpShape *a = first, *b = second;
    if (a->body->m_inv + b->body->m_inv == 0 || !cpBBIntersects(a->bb, b->bb)) return id;
    physics->pairs =
        mem_reserve(physics->pairs, &physics->pair_capacity, physics->pair_count + 1, sizeof(Pair));
    Pair *pair = &physics->pairs[physics->pair_count];
    struct cpCollisionInfo collision = cpCollide(a, b, id, &pair->contact);
    if (collision.count == 0) return id;
    cpArbiterUpdate(cpArbiterInit(&pair->arbiter, a, b), &collision, physics->space);
    physics->pair_count++;
    return id;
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

static cpSpatialIndex *index_for(const cpSpace *space, const cpShape *pebble) {
    return cpveql(pebble->body->v, cpvzero) ? space->staticShapes : space->dynamicShapes;
}

/* The order in which the index gives the pairs is part of the rules: replays depend on it. */
static void find_pairs(Physics *physics, int ball_count, int wall_count) {
    cpSpace *space = physics->space;
    cpShape **balls = physics->balls.shapes, **pebbles = physics->pebbles.shapes;
    for (int i = 0; i < wall_count; i = spread_next(i, wall_count))
        cpSpatialIndexInsert(index_for(space, pebbles[i]), pebbles[i], (cpHashValue)i);
    for (int i = 0; i < ball_count; i = spread_next(i, ball_count))
        cpSpatialIndexInsert(space->dynamicShapes, balls[i], (cpHashValue)i);

    cpSpatialIndexReindexQuery(space->dynamicShapes, try_pair, physics);

    for (int i = 0; i < ball_count; i++)
        cpSpatialIndexRemove(space->dynamicShapes, balls[i], (cpHashValue)i);
    for (int i = 0; i < wall_count; i++)
        cpSpatialIndexRemove(index_for(space, pebbles[i]), pebbles[i], (cpHashValue)i);
    if (++physics->steps < STEPS_PER_SPACE) return;
    cpSpaceFree(space);
    physics->space = cpSpaceNew();
    physics->steps = 0;
}

static void solve(Pair *pairs, size_t count) {
    if (count == 0) return;
    for (Pair *pair = pairs; pair < pairs + count; pair++) {
        pair->arbiter.contacts = &pair->contact; /* the list may have moved as it grew */
        cpArbiterPreStep(&pair->arbiter, 1, 2 * PHYSICS_SKIN, PUSH_APART);
    }
    /* After a round that adds no impulse, no later one can. */
    bool settled = false;
    for (int round = 0; round < ITERATIONS && !settled; round++) {
        settled = true;
        for (Pair *pair = pairs; pair < pairs + count; pair++) {
            double impulse = pair->contact.jnAcc, bias = pair->contact.jBias;
            cpArbiterApplyImpulse(&pair->arbiter);
            settled = settled && pair->contact.jnAcc == impulse && pair->contact.jBias == bias;
        }
    }
}

void physics_step(Physics *physics, PhysicsBall *balls, int ball_count, const PhysicsWall *walls,
                  int wall_count) {
    pool_fill(&physics->balls, ball_count, new_ball_body);
    pool_fill(&physics->pebbles, wall_count, cpBodyNewKinematic);
    cpShape **shapes = physics->balls.shapes, **pebbles = physics->pebbles.shapes;
    for (int i = 0; i < wall_count; i++) place_pebble(pebbles[i], &walls[i]);
    for (int i = 0; i < ball_count; i++) place_ball(shapes[i], &balls[i]);

    physics->pair_count = 0;
    if (ball_count == 1 && wall_count == 1) /* as most groups are: there is nothing to search */
        try_pair(pebbles[0], shapes[0], 0, physics);
    else
        find_pairs(physics, ball_count, wall_count);

    /* No force acts here, but this turns a speed of -0 into 0, and hashes tell those apart. */
    for (int i = 0; i < ball_count; i++) cpBodyUpdateVelocity(shapes[i]->body, cpvzero, 1, 1);
    solve(physics->pairs, physics->pair_count);
    for (int i = 0; i < ball_count; i++) read_ball(shapes[i]->body, &balls[i]);
}
