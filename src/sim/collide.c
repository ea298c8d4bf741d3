#include "sim/collide.h"

#include "sim/machines/machines.h"
#include "sim/thing.h"
#include "sim/tick.h"

/* A cast lets a circle sink in this far, so that it glides over seams in what it rests on. */
static const double CAST_SLOP = 0.004;
/* A ledge still holds a body whose underside is this far below it. */
static const double LEDGE_GIVE = 0.05;
static const double FIT_SLOP = 0.01;
static const double FLUSH = 1e-6;
static const double GRAZING = 1e-12;

enum { MAX_SLIDES = 4, MAX_PUSH_OUTS = 8 };

/* False if the thing is not solid now. */
static inline bool place_thing(const Sim *sim, const World *world, Obstacle *obstacle,
                               bool *near_moving) {
    const ThingRules *rules = thing_rules(sim->level, obstacle->thing);
    if (rules->form == FORM_CELLS) return !rules->is_on(&world->things[obstacle->thing]);
    if (!rules->offset) return true;
    Vec now = thing_offset(sim->level, world, obstacle->thing, world->tick);
    Vec next = thing_offset(sim->level, world, obstacle->thing, world->tick + 1.0);
    obstacle->capsule.a = vec_add(obstacle->capsule.a, now);
    obstacle->capsule.b = vec_add(obstacle->capsule.b, now);
    obstacle->velocity = vec_scale(vec_sub(next, now), TICKS_PER_SECOND);
    *near_moving = true;
    return true;
}

static inline bool place_solid(const Sim *sim, const Solid *solid, Obstacle *obstacle,
                               bool *moves) {
    *obstacle = (Obstacle){.capsule = solid->capsule, .thing = solid->thing};
    return solid->thing == NO_THING || place_thing(sim, sim->world, obstacle, moves);
}

bool collide_place(const Sim *sim, const Solid *solid, Obstacle *obstacle, bool *moves) {
    return place_solid(sim, solid, obstacle, moves);
}

void collide_gather(const Sim *sim, const Body *body, double reach, bool ledges, Nearby *nearby) {
    const Solid *solids[MAX_OBSTACLES];
    Box area = box_around(body->position, body->radius + reach);
    int count = terrain_find(sim->terrain, area, solids, MAX_OBSTACLES);
    double underside = body->position.y - body->radius;
    nearby->count = 0;
    nearby->near_moving = false;
    for (int i = 0; i < count; i++) {
        const Solid *solid = solids[i];
        if (solid->ledge && !(ledges && underside >= solid->capsule.a.y - LEDGE_GIVE)) continue;
        if (place_solid(sim, solid, &nearby->list[nearby->count], &nearby->near_moving))
            nearby->count++;
    }
    nearby->terrain_count = nearby->count;
    if (sim->machinery) machines_gather(sim->world, area, body->position, nearby);
}

typedef struct ShapeWalk {
    const Sim *sim;
    const World *world;
    ShapeVisitor *visit;
    void *context;
} ShapeWalk;

static void visit_if_solid(const Solid *solid, void *context) {
    const ShapeWalk *walk = context;
    Obstacle obstacle = {.capsule = solid->capsule, .thing = solid->thing};
    bool moves;
    if (solid->thing == NO_THING || place_thing(walk->sim, walk->world, &obstacle, &moves))
        walk->visit(obstacle.capsule, walk->context);
}

void sim_walk_shapes(const Sim *sim, const World *world, Box area, ShapeVisitor *visit,
                     void *context) {
    terrain_walk(sim->terrain, area, visit_if_solid, &(ShapeWalk){sim, world, visit, context});
    for (const Body *body = world->thing_bodies;
         body < world->thing_bodies + world->thing_body_count; body++)
        if (box_touches_circle(area, body->position, body->radius))
            visit((Capsule){body->position, body->position, body->radius}, context);
    machines_walk_shapes(world, area, visit, context);
}

static void insert_by_gap(Contacts *contacts, Contact contact) {
    int at = contacts->count;
    if (at < MAX_CONTACTS) contacts->count++;
    for (; at > 0 && contacts->list[at - 1].gap > contact.gap; at--)
        if (at < MAX_CONTACTS) contacts->list[at] = contacts->list[at - 1];
    if (at < MAX_CONTACTS) contacts->list[at] = contact;
}

static void drop_hidden(Contacts *contacts) {
    int kept = 0;
    for (int i = 0; i < contacts->count; i++) {
        bool hidden = false;
        for (int k = 0; k < kept && !hidden; k++) {
            const Contact *nearer = &contacts->list[k];
            hidden =
                vec_dot(vec_sub(contacts->list[i].point, nearer->point), nearer->normal) < FLUSH;
        }
        if (!hidden) contacts->list[kept++] = contacts->list[i];
    }
    contacts->count = kept;
}

void collide_contacts(const Nearby *nearby, Vec centre, double radius, double gap,
                      Contacts *contacts) {
    contacts->count = 0;
    for (int i = 0; i < nearby->count; i++) {
        const Obstacle *obstacle = &nearby->list[i];
        Vec core = capsule_nearest(obstacle->capsule, centre);
        Vec out = vec_sub(centre, core);
        double apart = vec_length(out) - obstacle->capsule.radius - radius;
        if (apart > gap) continue;
        Vec normal = vec_unit(out, vec(0, 1));
        Vec point = vec_step(core, normal, obstacle->capsule.radius);
        Vec velocity =
            obstacle->part ? part_velocity_at(obstacle->part, point) : obstacle->velocity;
        insert_by_gap(contacts,
                      (Contact){point, normal, apart, velocity, obstacle->thing, obstacle->part});
    }
    drop_hidden(contacts);
}

/* When a point that starts outside a disc enters it, as a share of `step`; 1 for never. */
static double enter_disc(Vec from_centre, Vec step, double radius) {
    double closing = -vec_dot(from_centre, step);
    if (closing <= 0) return 1;
    double speed = vec_dot(step, step);
    double root = closing * closing - speed * (vec_dot(from_centre, from_centre) - radius * radius);
    return root > 0 ? clamp((closing - sqrt(root)) / speed, 0, 1) : 1;
}

/* The same for the flat sides of a capsule. */
static double enter_side(Capsule capsule, Vec from, Vec step) {
    Vec axis = vec_sub(capsule.b, capsule.a);
    Vec across = vec_unit(vec_right(axis), vec(0, 0));
    double height = vec_dot(vec_sub(from, capsule.a), across);
    double closing = vec_dot(step, across) * (height > 0 ? -1 : 1);
    double clearance = fabs(height) - capsule.radius;
    if (clearance < 0 || closing <= clearance) return 1;
    double share = clearance / closing;
    double along = vec_dot(vec_sub(vec_step(from, step, share), capsule.a), axis);
    return along >= 0 && along <= vec_dot(axis, axis) ? share : 1;
}

static double enter_capsule(Capsule capsule, Vec from, Vec step) {
    Vec out = vec_sub(from, capsule_nearest(capsule, from));
    /* A capsule is convex: a point that is not closing on it now never will. */
    if (vec_dot(out, step) > -GRAZING) return 1;
    if (vec_length(out) <= capsule.radius + FLUSH) return 0;
    return lesser(enter_side(capsule, from, step),
                  lesser(enter_disc(vec_sub(from, capsule.a), step, capsule.radius),
                         enter_disc(vec_sub(from, capsule.b), step, capsule.radius)));
}

double collide_cast(const Nearby *nearby, Vec centre, double radius, Vec step, Vec *normal) {
    double first = 1;
    for (int i = 0; i < nearby->count; i++) {
        Capsule swollen = nearby->list[i].capsule;
        swollen.radius += greater(radius - CAST_SLOP, CAST_SLOP);
        double share = enter_capsule(swollen, centre, step);
        if (share >= first) continue;
        first = share;
        Vec stop = vec_step(centre, step, share);
        *normal = vec_unit(vec_sub(stop, capsule_nearest(swollen, stop)), vec(0, 1));
    }
    return first;
}

Vec collide_slide(const Nearby *nearby, Body *body, Vec step) {
    Vec first = {0, 0};
    for (int slide = 0; slide < MAX_SLIDES; slide++) {
        Vec normal = {0, 0};
        double share = collide_cast(nearby, body->position, body->radius, step, &normal);
        body->position = vec_step(body->position, step, share);
        if (share == 1) break;
        if (slide == 0) first = normal;
        step = vec_scale(step, 1 - share);
        step = vec_step(step, normal, -vec_dot(step, normal));
    }
    return first;
}

bool collide_fit(const Sim *sim, Vec from, double radius, Vec *spot) {
    Nearby nearby;
    Body probe = {.position = from, .radius = radius};
    double limit = vec_distance(from, *spot) + radius;
    collide_gather(sim, &probe, limit, false, &nearby);

    Vec unused;
    Vec centre = *spot;
    for (int tries = 0; tries <= MAX_PUSH_OUTS && vec_distance(from, centre) <= limit; tries++) {
        Contacts contacts;
        collide_contacts(&nearby, centre, radius, -FIT_SLOP, &contacts);
        if (contacts.count == 0) {
            if (collide_cast(&nearby, from, 0, vec_sub(centre, from), &unused) < 1) return false;
            /* Deep inside a crate, it meets none of the sides. */
            if (sim->machinery && machines_depth(sim->world, centre, radius, NULL) > radius)
                return false;
            *spot = centre;
            return true;
        }
        centre = vec_step(centre, contacts.list[0].normal, -contacts.list[0].gap);
    }
    return false;
}
