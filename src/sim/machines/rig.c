#include "sim/machines/rig.h"

#include "base/mem.h"
#include "sim/tick.h"

#include <chipmunk/chipmunk_private.h>
#include <stdlib.h>

/* Shapes may overlap this far. Of any more, a tick undoes this share. */
static const double SLOP = 0.002, PUSH_APART = 0.4;
static const double ROPE_STIFFNESS = 0.5;
/* Chipmunk leaves out a limit that is met exactly, so each is loaded as passed by this. */
static const double HAIR = 1e-9;

/* A disc is made as a capsule this short: between a circle and a rounded polygon, Chipmunk
 * reports a wrong gap. */
static const double DISC_LENGTH = 1e-4;

/* A guess is for a touch this near to it, and whose normal has this much of its direction. */
static const double GUESS_REACH = 0.5, GUESS_SQUARENESS = 0.4;

/* Two iterations that change the speeds by less than this in all, in tiles a tick, are the last. */
static const double SETTLED = 2e-6;

typedef struct Rigid {
    cpBody body;
    Vec last_velocity; /* at the iteration before, with that of leaving an overlap */
    double last_spin;
} Rigid;

typedef struct Outline {
    union {
        cpShape shape;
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

/* Two outlines that touch. */
typedef struct Pair {
    cpArbiter arbiter;
    struct cpContact contacts[CP_MAX_CONTACTS_PER_ARBITER];
} Pair;

/* Memory that is used again in each step. Chipmunk points into it, so an item never moves. */
typedef struct Pool {
    void **items;
    size_t used, count, capacity;
} Pool;

struct Rig {
    cpBody world;
    Pool bodies, slabs, walls, joints, pairs;
    int guess_count;
    Bearing guesses[MAX_BEARINGS];
};

static cpVect to_cp(Vec v) { return cpv(v.x, v.y); }
static Vec from_cp(cpVect v) { return vec(v.x, v.y); }

static void *pool_take(Pool *pool, size_t size) {
    if (pool->used == pool->count) {
        pool->items = mem_reserve(pool->items, &pool->capacity, pool->count + 1, sizeof(void *));
        pool->items[pool->count++] = mem_alloc(1, size);
    }
    return pool->items[pool->used++];
}

static void pool_free(Pool *pool) {
    for (size_t i = 0; i < pool->count; i++) free(pool->items[i]);
    free(pool->items);
}

static cpBody make_body(RigBody given) {
    return (cpBody){.m = given.mass,
                    .m_inv = 1 / given.mass,
                    .i = given.moment,
                    .i_inv = 1 / given.moment,
                    .p = to_cp(given.position),
                    .v = to_cp(vec_scale(given.velocity, DT)),
                    .w = given.spin * DT,
                    .transform = cpTransformTranslate(to_cp(given.position))};
}

Rig *rig_new(void) {
    Rig *rig = mem_alloc(1, sizeof *rig);
    rig->world = make_body((RigBody){.mass = (double)INFINITY, .moment = (double)INFINITY});
    return rig;
}

void rig_free(Rig *rig) {
    Pool *pools[] = {&rig->bodies, &rig->slabs, &rig->walls, &rig->joints, &rig->pairs};
    for (int i = 0; i < COUNT_OF(pools); i++) pool_free(pools[i]);
    free(rig);
}

void rig_clear(Rig *rig) {
    rig->bodies.used = rig->slabs.used = rig->walls.used = rig->joints.used = rig->pairs.used = 0;
    rig->guess_count = 0;
}

static cpBody *body_numbered(Rig *rig, int body) {
    return body == RIG_WORLD ? &rig->world : rig->bodies.items[body];
}

/* A point as the body's own shapes and joints take it. */
static cpVect within(const cpBody *body, Vec point) { return cpvsub(to_cp(point), body->p); }

int rig_add_body(Rig *rig, RigBody body) {
    Rigid *rigid = pool_take(&rig->bodies, sizeof *rigid);
    rigid->body = make_body(body);
    rigid->last_velocity = from_cp(rigid->body.v);
    rigid->last_spin = rigid->body.w;
    return (int)rig->bodies.used - 1;
}

void rig_add_slab(Rig *rig, int number, Slab slab, double margin, RigOwner owner) {
    cpBody *body = body_numbered(rig, number);
    Outline *outline = pool_take(&rig->slabs, sizeof *outline);
    Vec corners[4];
    cpVect points[4];
    slab_corners(slab, corners);
    for (int i = 0; i < 4; i++) points[i] = within(body, corners[i]);
    if (slab.half.y > 0)
        cpPolyShapeInitRaw(&outline->polygon, body, 4, points, slab.radius + margin);
    else
        cpSegmentShapeInit(&outline->segment, body, points[0], points[1], slab.radius + margin);
    cpShapeCacheBB(&outline->shape);
    outline->owner = owner;
    outline->margin = margin;
    outline->velocity = vec(0, 0);
}

void rig_add_wall(Rig *rig, Capsule capsule, Vec velocity, RigOwner owner) {
    Outline *outline = pool_take(&rig->walls, sizeof *outline);
    cpVect a = to_cp(capsule.a), b = to_cp(capsule.b);
    if (cpveql(a, b)) b.x += DISC_LENGTH;
    cpSegmentShapeInit(&outline->segment, &rig->world, a, b, capsule.radius);
    cpShapeCacheBB(&outline->shape);
    outline->owner = owner;
    outline->margin = 0;
    outline->velocity = vec_scale(velocity, DT);
}

static Joint *new_joint(Rig *rig) { return pool_take(&rig->joints, sizeof(Joint)); }

/* With a step of 1, the pow() that Chipmunk takes of this is exact in any C library. */
static void stiffen(Joint *joint, double stiffness) { joint->constraint.errorBias = 1 - stiffness; }

void rig_pivot(Rig *rig, int a, Vec on_a, int b, Vec on_b, double stiffness) {
    cpBody *first = body_numbered(rig, a), *second = body_numbered(rig, b);
    Joint *joint = new_joint(rig);
    cpPivotJointInit(&joint->pivot, first, second, within(first, on_a), within(second, on_b));
    stiffen(joint, stiffness);
}

void rig_rope(Rig *rig, int number, Vec point, Vec hook, double length) {
    cpBody *body = body_numbered(rig, number);
    Joint *joint = new_joint(rig);
    cpSlideJointInit(&joint->slide, body_numbered(rig, RIG_WORLD), body, to_cp(hook),
                     within(body, point), 0, length - HAIR);
    stiffen(joint, ROPE_STIFFNESS);
}

void rig_stop(Rig *rig, int body, int way) {
    Joint *joint = new_joint(rig);
    cpRotaryLimitJointInit(&joint->limit, body_numbered(rig, RIG_WORLD), body_numbered(rig, body),
                           way > 0 ? -1 : HAIR, way > 0 ? -HAIR : 1);
    stiffen(joint, 1);
}

/* A prop and a grip are each a rod one tile long, which is to change by `speed` within the tick. */
void rig_prop(Rig *rig, int a, int b, Vec point, Vec normal, double speed) {
    cpBody *first = body_numbered(rig, a), *second = body_numbered(rig, b);
    Joint *joint = new_joint(rig);
    cpSlideJointInit(&joint->slide, first, second, within(first, point),
                     within(second, vec_add(point, normal)), 1 + speed * DT + HAIR,
                     (cpFloat)INFINITY);
    stiffen(joint, 1);
}

void rig_grip(Rig *rig, int a, int b, Vec point, Vec along, double speed, double force) {
    cpBody *first = body_numbered(rig, a), *second = body_numbered(rig, b);
    Joint *joint = new_joint(rig);
    cpPinJointInit(&joint->pin, first, second, within(first, point),
                   within(second, vec_add(point, along)));
    joint->pin.dist = 1 + speed * DT;
    joint->constraint.maxForce = force * DT * DT;
    stiffen(joint, 1);
}

void rig_recall(Rig *rig, Bearing bearing) { rig->guesses[rig->guess_count++] = bearing; }

/* One of a collision's points, with the margins taken off. The normal is from `a` to `b`. */
typedef struct Spot {
    Vec on_a, on_b;
    Vec passing; /* of `a` past `b`, in tiles a tick */
    double gap, closing;
} Spot;

static Vec velocity_at(const Outline *outline, Vec point) {
    const cpBody *body = outline->shape.body;
    Vec own = vec_step(from_cp(body->v), vec_left(from_cp(within(body, point))), body->w);
    return vec_add(own, outline->velocity);
}

static Spot true_spot(const struct cpCollisionInfo *collision, int index) {
    const Outline *a = (const Outline *)collision->a, *b = (const Outline *)collision->b;
    Vec normal = from_cp(collision->n);
    Spot spot = {.on_a = vec_step(from_cp(collision->arr[index].r1), normal, -a->margin),
                 .on_b = vec_step(from_cp(collision->arr[index].r2), normal, b->margin)};
    spot.gap = vec_dot(vec_sub(spot.on_b, spot.on_a), normal);
    spot.passing = vec_sub(velocity_at(a, spot.on_a), velocity_at(b, spot.on_b));
    spot.closing = vec_dot(spot.passing, normal);
    return spot;
}

/* Nearest first. Both may close by only the first's gap, so the second counts only if it will hit.
 */
static int choose_spots(const struct cpCollisionInfo *collision, Spot spots[2]) {
    spots[0] = true_spot(collision, 0);
    if (collision->count == 1) return 1;
    Spot other = true_spot(collision, 1);
    spots[1] = other.gap < spots[0].gap ? spots[0] : other;
    if (other.gap < spots[0].gap) spots[0] = other;
    double left = spots[1].gap - greater(spots[1].closing, 0);
    return left > greater(spots[0].gap, 0) + 2 * SLOP ? 1 : 2;
}

static RigTouch describe(const struct cpCollisionInfo *collision, const Spot *spots, int count) {
    const Outline *a = (const Outline *)collision->a, *b = (const Outline *)collision->b;
    Vec normal = from_cp(collision->n);
    bool a_is_wall = a->owner.part < 0;
    return (RigTouch){.slab = a_is_wall ? b->owner : a->owner,
                      .other = a_is_wall ? a->owner : b->owner,
                      .point = a_is_wall ? spots[0].on_a : spots[0].on_b,
                      .normal = vec_scale(normal, a_is_wall ? 1 : -1),
                      .gap = spots[0].gap,
                      .closing =
                          greater(spots[0].closing, spots[count - 1].closing) * TICKS_PER_SECOND,
                      .slip = fabs(vec_cross(normal, spots[0].passing)) * TICKS_PER_SECOND};
}

static void take_guesses(Rig *rig, Pair *pair, const RigTouch *touch, const Spot *spots) {
    for (Bearing *guess = rig->guesses; guess < rig->guesses + rig->guess_count; guess++) {
        bool same = guess->thing == touch->slab.thing && guess->other == touch->other.thing;
        if (!same && (guess->thing != touch->other.thing || guess->other != touch->slab.thing))
            continue;
        Vec impulse = vec_scale(guess->impulse, same ? 1 : -1);
        double pressing = vec_dot(impulse, touch->normal);
        double to_first = vec_distance(guess->point, spots[0].on_a);
        double to_last = vec_distance(guess->point, spots[pair->arbiter.count - 1].on_a);
        if (pressing <= GUESS_SQUARENESS * vec_length(impulse) ||
            lesser(to_first, to_last) > GUESS_REACH)
            continue;
        struct cpContact *contact = &pair->contacts[to_last < to_first];
        contact->jnAcc += pressing;
        contact->jtAcc += vec_cross(touch->normal, impulse);
        guess->impulse = vec(0, 0);
    }
}

/* Shapes that are still apart may close by their gap: the solver takes it as a speed of their
 * surfaces, as it does that of a wall. */
static void try_pair(Rig *rig, const Outline *first, const Outline *second, RigJudge *judge,
                     void *context) {
    if (first->owner.thing == second->owner.thing ||
        !cpBBIntersects(first->shape.bb, second->shape.bb))
        return;
    struct cpContact found[CP_MAX_CONTACTS_PER_ARBITER];
    struct cpCollisionInfo collision = cpCollide(&first->shape, &second->shape, 0, found);
    if (collision.count == 0) return;
    Spot spots[2];
    int count = choose_spots(&collision, spots);
    RigTouch touch = describe(&collision, spots, count);
    double friction = 0;
    if (!judge(&touch, &friction, context)) return;

    const Outline *a = (const Outline *)collision.a, *b = (const Outline *)collision.b;
    Vec surfaces =
        vec_step(vec_sub(b->velocity, a->velocity), from_cp(collision.n), greater(touch.gap, 0));
    Pair *pair = pool_take(&rig->pairs, sizeof *pair);
    pair->arbiter = (cpArbiter){.u = friction,
                                .surface_vr = to_cp(surfaces),
                                .a = &a->shape,
                                .b = &b->shape,
                                .body_a = a->shape.body,
                                .body_b = b->shape.body,
                                .count = count,
                                .contacts = pair->contacts,
                                .n = collision.n,
                                .state = CP_ARBITER_STATE_NORMAL};
    for (int i = 0; i < count; i++)
        pair->contacts[i] = (struct cpContact){.r1 = within(a->shape.body, spots[i].on_a),
                                               .r2 = within(b->shape.body, spots[i].on_b)};
    take_guesses(rig, pair, &touch, spots);
    cpArbiterPreStep(&pair->arbiter, 1, SLOP, PUSH_APART);
}

static bool has_settled(Rig *rig) {
    double change = 0;
    for (size_t i = 0; i < rig->bodies.used; i++) {
        Rigid *rigid = rig->bodies.items[i];
        Vec velocity = from_cp(cpvadd(rigid->body.v, rigid->body.v_bias));
        double spin = rigid->body.w + rigid->body.w_bias;
        change += fabs(velocity.x - rigid->last_velocity.x) +
                  fabs(velocity.y - rigid->last_velocity.y) + fabs(spin - rigid->last_spin);
        rigid->last_velocity = velocity;
        rigid->last_spin = spin;
    }
    return change < SETTLED;
}

void rig_step(Rig *rig, int iterations, RigJudge *judge, void *context) {
    for (size_t i = 0; i < rig->slabs.used; i++) {
        for (size_t k = 0; k < i; k++)
            try_pair(rig, rig->slabs.items[i], rig->slabs.items[k], judge, context);
        for (size_t k = 0; k < rig->walls.used; k++)
            try_pair(rig, rig->slabs.items[i], rig->walls.items[k], judge, context);
    }
    for (size_t i = 0; i < rig->joints.used; i++) {
        cpConstraint *joint = rig->joints.items[i];
        joint->klass->preStep(joint, 1);
    }
    for (size_t i = 0; i < rig->pairs.used; i++)
        cpArbiterApplyCachedImpulse(rig->pairs.items[i], 1);
    for (int done = 1; done <= iterations; done++) {
        for (size_t i = 0; i < rig->pairs.used; i++) cpArbiterApplyImpulse(rig->pairs.items[i]);
        for (size_t i = 0; i < rig->joints.used; i++) {
            cpConstraint *joint = rig->joints.items[i];
            joint->klass->applyImpulse(joint, 1);
        }
        if (done % 2 == 0 && has_settled(rig)) break;
    }
}

RigMotion rig_motion(const Rig *rig, int number) {
    const cpBody *body = rig->bodies.items[number];
    return (RigMotion){.velocity = vec_scale(from_cp(body->v), TICKS_PER_SECOND),
                       .step = from_cp(cpvadd(body->v, body->v_bias)),
                       .spin = body->w * TICKS_PER_SECOND,
                       .turn = body->w + body->w_bias};
}

int rig_bearings(const Rig *rig, Bearing *bearings, int room) {
    int count = 0;
    for (size_t k = 0; k < rig->pairs.used; k++) {
        const cpArbiter *arbiter = rig->pairs.items[k];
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
