#include "sim/machines/rig.h"

#include "base/mem.h"
#include "sim/tick.h"

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>
#include <stdlib.h>
#include <string.h>

/* The space stamps its index with a 32-bit count, and goes wrong when that wraps. */
enum { STEPS_PER_SPACE = 1000000 };

/* Shapes may overlap this far. Of any more, the second share is left after each tick. */
static const double SLOP = 0.002, OVERLAP_KEPT = 0.6;
static const double ROPE_STIFFNESS = 0.5;
/* Chipmunk leaves out a limit that is met exactly, so each is loaded as passed by this. */
static const double HAIR = 1e-9;

/* A guess is for a touch this near to it, and whose normal has this much of its direction. */
static const double GUESS_REACH = 0.5, GUESS_SQUARENESS = 0.4;

typedef struct Outline {
    union {
        cpShape shape;
        cpCircleShape circle;
        cpSegmentShape segment;
        cpPolyShape polygon;
    };
    RigOwner owner;
    double margin;
    Vec velocity; /* of a wall, in tiles a tick */
} Outline;

typedef union Joint {
    cpConstraint constraint;
    cpPivotJoint pivot;
    cpSlideJoint slide;
    cpPinJoint pin;
    cpRotaryLimitJoint limit;
} Joint;

/* Memory that is used again in each step. Chipmunk points into it, so an item never moves. */
typedef struct Pool {
    void **items;
    size_t used, count, capacity;
} Pool;

struct Rig {
    cpSpace *space;
    int steps;
    Pool bodies, outlines, joints;
    RigJudge *judge;
    void *context;
    int guess_count, arbiter_count;
    Bearing guesses[MAX_BEARINGS];
    const cpArbiter *arbiters[MAX_BEARINGS]; /* that the judge let hold */
};

static cpVect to_cp(Vec v) { return cpv(v.x, v.y); }
static Vec from_cp(cpVect v) { return vec(v.x, v.y); }

static void *pool_take(Pool *pool, size_t size) {
    if (pool->used == pool->count) {
        pool->items = mem_reserve(pool->items, &pool->capacity, pool->count + 1, sizeof(void *));
        pool->items[pool->count++] = mem_alloc(1, size);
    }
    return memset(pool->items[pool->used++], 0, size);
}

static void pool_free(Pool *pool) {
    for (size_t i = 0; i < pool->count; i++) free(pool->items[i]);
    free(pool->items);
}

/* One of an arbiter's points, with the margins taken off. The normal is from `a` to `b`. */
typedef struct Spot {
    Vec on_a, on_b;
    Vec passing; /* of `a`, past `b`, in tiles a tick */
    double gap, closing;
} Spot;

static Vec velocity_at(const Outline *outline, Vec point) {
    cpVect own = cpBodyGetVelocityAtWorldPoint(cpShapeGetBody(&outline->shape), to_cp(point));
    return vec_add(from_cp(own), outline->velocity);
}

static Spot true_spot(const Outline *a, const Outline *b, const cpContactPointSet *set, int index) {
    Vec normal = from_cp(set->normal);
    Spot spot = {.on_a = vec_step(from_cp(set->points[index].pointA), normal, -a->margin),
                 .on_b = vec_step(from_cp(set->points[index].pointB), normal, b->margin)};
    spot.gap = vec_dot(vec_sub(spot.on_b, spot.on_a), normal);
    spot.passing = vec_sub(velocity_at(a, spot.on_a), velocity_at(b, spot.on_b));
    spot.closing = vec_dot(spot.passing, normal);
    return spot;
}

/* Chipmunk has no call for this: it expects to have kept the arbiter from the last step. */
static void start_from_guesses(Rig *rig, cpArbiter *arbiter, const RigTouch *touch, Vec near,
                               Vec far) {
    for (Bearing *guess = rig->guesses; guess < rig->guesses + rig->guess_count; guess++) {
        bool same = guess->thing == touch->slab.thing && guess->other == touch->other.thing;
        if (!same && (guess->thing != touch->other.thing || guess->other != touch->slab.thing))
            continue;
        Vec impulse = vec_scale(guess->impulse, same ? 1 : -1);
        double pressing = vec_dot(impulse, touch->normal);
        double to_near = vec_distance(guess->point, near), to_far = vec_distance(guess->point, far);
        if (pressing <= GUESS_SQUARENESS * vec_length(impulse) ||
            lesser(to_near, to_far) > GUESS_REACH)
            continue;
        struct cpContact *contact = &arbiter->contacts[to_far < to_near];
        contact->jnAcc += pressing;
        contact->jtAcc += vec_cross(touch->normal, impulse);
        guess->impulse = vec(0, 0);
    }
    arbiter->state = CP_ARBITER_STATE_NORMAL;
    if (rig->arbiter_count < MAX_BEARINGS) rig->arbiters[rig->arbiter_count++] = arbiter;
}

/* Shapes that are still apart may close by their gap, which is given to the solver as a speed of
 * their surfaces. An arbiter has one such speed, so its farther point counts only if it will hit.
 */
static cpBool judge_touch(cpArbiter *arbiter, cpSpace *space, cpDataPointer data) {
    (void)space;
    Rig *rig = data;
    CP_ARBITER_GET_SHAPES(arbiter, shape_a, shape_b);
    const Outline *a = (const Outline *)shape_a, *b = (const Outline *)shape_b;
    cpContactPointSet set = cpArbiterGetContactPointSet(arbiter);
    Spot first = true_spot(a, b, &set, 0), last = true_spot(a, b, &set, set.count - 1);
    Spot near = first.gap <= last.gap ? first : last, far = first.gap <= last.gap ? last : first;
    if (far.gap - greater(far.closing, 0) > greater(near.gap, 0) + 2 * SLOP) far = near;

    Vec normal = from_cp(set.normal);
    double closing = greater(near.closing, far.closing) * TICKS_PER_SECOND;
    double slip = fabs(vec_cross(normal, near.passing)) * TICKS_PER_SECOND;
    RigTouch touch =
        a->owner.part < 0
            ? (RigTouch){b->owner, a->owner, near.on_a, normal, near.gap, closing, slip}
            : (RigTouch){a->owner, b->owner, near.on_b, vec_scale(normal, -1),
                         near.gap, closing,  slip};
    double friction = 0;
    if (!rig->judge(&touch, &friction, rig->context)) return cpFalse;

    for (int i = 0; i < set.count; i++) {
        set.points[i].pointA = to_cp(i ? far.on_a : near.on_a);
        set.points[i].pointB = to_cp(i ? far.on_b : near.on_b);
    }
    cpArbiterSetContactPointSet(arbiter, &set);
    cpArbiterSetFriction(arbiter, friction);
    start_from_guesses(rig, arbiter, &touch, near.on_a, far.on_a);
    cpArbiterSetSurfaceVelocity(
        arbiter, to_cp(vec_step(vec_sub(b->velocity, a->velocity), normal, greater(near.gap, 0))));
    return cpTrue;
}

static void renew_space(Rig *rig) {
    if (rig->space) cpSpaceFree(rig->space);
    rig->space = cpSpaceNew();
    rig->steps = 0;
    cpSpaceSetCollisionSlop(rig->space, SLOP);
    cpSpaceSetCollisionBias(rig->space, OVERLAP_KEPT);
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(rig->space, 0, 0);
    handler->preSolveFunc = judge_touch;
    handler->userData = rig;
    cpSpaceStep(rig->space, 1); /* a space's first step throws guesses away */
}

Rig *rig_new(void) {
    Rig *rig = mem_alloc(1, sizeof *rig);
    renew_space(rig);
    return rig;
}

void rig_free(Rig *rig) {
    cpSpaceFree(rig->space);
    pool_free(&rig->bodies);
    pool_free(&rig->outlines);
    pool_free(&rig->joints);
    free(rig);
}

/* Chipmunk moves bodies before it looks for contacts; a tick needs it the other way round. */
static void stay_put(cpBody *body, cpFloat dt) {
    (void)body;
    (void)dt;
}

static cpBody *body_numbered(const Rig *rig, int body) {
    return body == RIG_WORLD ? cpSpaceGetStaticBody(rig->space) : rig->bodies.items[body];
}

/* A point as the body's own shapes and joints take it. */
static cpVect within(const cpBody *body, Vec point) {
    return cpvsub(to_cp(point), cpBodyGetPosition(body));
}

int rig_add_body(Rig *rig, RigBody given) {
    cpBody *body = cpBodyInit(pool_take(&rig->bodies, sizeof(cpBody)), given.mass, given.moment);
    cpBodySetPositionUpdateFunc(body, stay_put);
    cpBodySetPosition(body, to_cp(given.position));
    cpBodySetVelocity(body, to_cp(vec_scale(given.velocity, DT)));
    cpBodySetAngularVelocity(body, given.spin * DT);
    cpSpaceAddBody(rig->space, body);
    return (int)rig->bodies.used - 1;
}

void rig_add_slab(Rig *rig, int number, Slab slab, double margin, RigOwner owner) {
    cpBody *body = body_numbered(rig, number);
    Outline *outline = pool_take(&rig->outlines, sizeof *outline);
    Vec corners[4];
    cpVect points[4];
    slab_corners(slab, corners);
    for (int i = 0; i < 4; i++) points[i] = within(body, corners[i]);
    if (slab.half.y > 0)
        cpPolyShapeInitRaw(&outline->polygon, body, 4, points, slab.radius + margin);
    else
        cpSegmentShapeInit(&outline->segment, body, points[0], points[1], slab.radius + margin);
    outline->owner = owner;
    outline->margin = margin;
    cpShapeSetFilter(&outline->shape, cpShapeFilterNew((cpGroup)owner.thing + 1, CP_ALL_CATEGORIES,
                                                       CP_ALL_CATEGORIES));
    cpSpaceAddShape(rig->space, &outline->shape);
}

void rig_add_wall(Rig *rig, Capsule capsule, Vec velocity, RigOwner owner) {
    cpBody *body = body_numbered(rig, RIG_WORLD);
    Outline *outline = pool_take(&rig->outlines, sizeof *outline);
    if (vec_distance(capsule.a, capsule.b) > 0)
        cpSegmentShapeInit(&outline->segment, body, to_cp(capsule.a), to_cp(capsule.b),
                           capsule.radius);
    else
        cpCircleShapeInit(&outline->circle, body, capsule.radius, to_cp(capsule.a));
    outline->owner = owner;
    outline->velocity = vec_scale(velocity, DT);
    cpSpaceAddShape(rig->space, &outline->shape);
}

static Joint *new_joint(Rig *rig) { return pool_take(&rig->joints, sizeof(Joint)); }

static void add_joint(Rig *rig, Joint *joint, double stiffness) {
    cpConstraintSetErrorBias(&joint->constraint, 1 - stiffness);
    cpSpaceAddConstraint(rig->space, &joint->constraint);
}

void rig_pivot(Rig *rig, int a, Vec on_a, int b, Vec on_b, double stiffness) {
    cpBody *first = body_numbered(rig, a), *second = body_numbered(rig, b);
    Joint *joint = new_joint(rig);
    cpPivotJointInit(&joint->pivot, first, second, within(first, on_a), within(second, on_b));
    add_joint(rig, joint, stiffness);
}

void rig_rope(Rig *rig, int number, Vec point, Vec hook, double length) {
    cpBody *body = body_numbered(rig, number);
    Joint *joint = new_joint(rig);
    cpSlideJointInit(&joint->slide, body_numbered(rig, RIG_WORLD), body, to_cp(hook),
                     within(body, point), 0, length - HAIR);
    add_joint(rig, joint, ROPE_STIFFNESS);
}

void rig_stop(Rig *rig, int body, int way) {
    Joint *joint = new_joint(rig);
    cpRotaryLimitJointInit(&joint->limit, body_numbered(rig, RIG_WORLD), body_numbered(rig, body),
                           way > 0 ? -1 : HAIR, way > 0 ? -HAIR : 1);
    add_joint(rig, joint, 1);
}

/* A prop and a grip are each a rod one tile long, which is to change by `speed` within the tick. */
void rig_prop(Rig *rig, int a, int b, Vec point, Vec normal, double speed) {
    cpBody *first = body_numbered(rig, a), *second = body_numbered(rig, b);
    Joint *joint = new_joint(rig);
    cpSlideJointInit(&joint->slide, first, second, within(first, point),
                     within(second, vec_add(point, normal)), 1 + speed * DT + HAIR,
                     (cpFloat)INFINITY);
    add_joint(rig, joint, 1);
}

void rig_grip(Rig *rig, int a, int b, Vec point, Vec along, double speed, double force) {
    cpBody *first = body_numbered(rig, a), *second = body_numbered(rig, b);
    Joint *joint = new_joint(rig);
    cpPinJointInit(&joint->pin, first, second, within(first, point),
                   within(second, vec_add(point, along)));
    cpPinJointSetDist(&joint->constraint, 1 + speed * DT);
    cpConstraintSetMaxForce(&joint->constraint, force * DT * DT);
    add_joint(rig, joint, 1);
}

void rig_recall(Rig *rig, Bearing bearing) { rig->guesses[rig->guess_count++] = bearing; }

void rig_step(Rig *rig, int iterations, RigJudge *judge, void *context) {
    rig->judge = judge;
    rig->context = context;
    cpSpaceSetIterations(rig->space, iterations);
    /* With a step of 1 and every angle 0, its calls to pow, sin and cos are exact on any libm. */
    cpSpaceStep(rig->space, 1);
}

RigMotion rig_take_motion(Rig *rig, int number) {
    cpBody *body = body_numbered(rig, number);
    cpVect from = cpBodyGetPosition(body);
    cpBodyUpdatePosition(body, 1);
    /* Not cpBodyGetPosition(), which goes by way of the new angle's sine and cosine. */
    return (RigMotion){.velocity = vec_scale(from_cp(cpBodyGetVelocity(body)), TICKS_PER_SECOND),
                       .step = from_cp(cpvsub(body->p, from)),
                       .spin = cpBodyGetAngularVelocity(body) * TICKS_PER_SECOND,
                       .turn = cpBodyGetAngle(body)};
}

int rig_bearings(const Rig *rig, Bearing *bearings, int room) {
    int count = 0;
    for (int k = 0; k < rig->arbiter_count; k++) {
        const cpArbiter *arbiter = rig->arbiters[k];
        const Outline *a = (const Outline *)arbiter->a, *b = (const Outline *)arbiter->b;
        bool on_b = b->owner.part >= 0;
        for (int i = 0; i < arbiter->count && count < room; i++) {
            const struct cpContact *contact = &arbiter->contacts[i];
            if (contact->jnAcc == 0) continue;
            Vec impulse = from_cp(cpvrotate(arbiter->n, cpv(contact->jnAcc, contact->jtAcc)));
            bearings[count++] = (Bearing){from_cp(cpvadd(arbiter->body_a->p, contact->r1)),
                                          vec_scale(impulse, on_b ? 1 : -1),
                                          (on_b ? b : a)->owner.thing, (on_b ? a : b)->owner.thing};
        }
    }
    return count;
}

void rig_clear(Rig *rig) {
    rig->guess_count = rig->arbiter_count = 0;
    while (rig->joints.used)
        cpSpaceRemoveConstraint(rig->space, rig->joints.items[--rig->joints.used]);
    while (rig->outlines.used)
        cpSpaceRemoveShape(rig->space, rig->outlines.items[--rig->outlines.used]);
    while (rig->bodies.used) cpSpaceRemoveBody(rig->space, rig->bodies.items[--rig->bodies.used]);
    if (++rig->steps == STEPS_PER_SPACE) renew_space(rig);
}
