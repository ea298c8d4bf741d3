/* An island's balls, into the rig and out. A ball's touches are known already, so it needs no
 * shape: each is a rig_prop(). The part that it stands on also grips it, at the speed that it has
 * chosen. So its weight and its inertia are true, and yet its own steering moves no machine. */
#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/machines/island.h"
#include "sim/stack.h"

/* The strongest grip, in weights: more than any ride asks for. */
static const double GRIP = 4;
/* An overlap this deep is left. Of any more, a tick undoes this share, at up to this speed. */
static const double HARMLESS_OVERLAP = 0.01, UNDONE_SHARE = 0.25, UNDOING_SPEED = 1;
/* A ball leaves ground that it parts from faster than this. */
static const double LEAVING_SPEED = 1;
/* If it then rises faster than this, it was thrown. */
static const double THROWING_SPEED = 5;
/* A ball rolls into a surface whose normal has this much of its way against it. */
static const double IN_THE_WAY = 0.7;

static Passenger *passenger_of(const Sim *sim, int ball) {
    return &sim->machinery->passengers[ball];
}

/* The ball that hovers on this one and is not in the rig itself, or NO_BALL. */
static int hovering_on(const Sim *sim, int index) {
    const Ball *balls = sim->world->balls;
    int above = balls[index].touch[SIDE_CEILING];
    bool rides = above >= 0 && balls[above].touch[SIDE_GROUND] == index && sim->notes[above].awake;
    return rides && !sim->notes[above].passenger && !balls[above].pinned ? above : NO_BALL;
}

/* Lists them from the lowest, and returns how many there are. */
static int list_riders(const Sim *sim, int index, int riders[STACK_MAX_DEPTH]) {
    int count = 0;
    while (count < STACK_MAX_DEPTH && (index = hovering_on(sim, index)) != NO_BALL)
        riders[count++] = index;
    return count;
}

static double carried_mass(const Sim *sim, int index) {
    int riders[STACK_MAX_DEPTH];
    int mass = sim->world->balls[index].size;
    for (int i = list_riders(sim, index, riders); i-- > 0;)
        mass += sim->world->balls[riders[i]].size;
    return mass;
}

static bool is_hindered(const Sim *sim, int index) {
    const Ball *ball = &sim->world->balls[index];
    const Passenger *passenger = passenger_of(sim, index);
    Vec way = vec_right(ball->body.ground.normal);
    double speed = gravity_ground_speed(&ball->body);
    for (int i = 0; i < passenger->touch_count; i++)
        if (vec_dot(passenger->touches[i].contact.normal, way) * speed < -IN_THE_WAY * fabs(speed))
            return true;
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        int other = ball->touch[side];
        if (other >= 0 && (sim->notes[index].heading != 0 || sim->notes[other].heading != 0))
            return true;
    }
    return passenger->shoving;
}

static bool grips(const Sim *sim, int index) {
    const Ball *ball = &sim->world->balls[index];
    return passenger_of(sim, index)->footing != NO_TOUCH && !ball->tucked &&
           !(ball->body.ground.solid && is_hindered(sim, index));
}

/* A ball in the air has had its gravity. One with no grip has had the share along its slope. */
static Vec weight_to_add(const Sim *sim, int index) {
    const Body *body = &sim->world->balls[index].body;
    if (!body->ground.solid) return vec(0, 0);
    double fall = -sim->tuning->gravity * DT;
    if (grips(sim, index)) return vec_scale(body->up, fall);
    return vec_scale(body->ground.normal, fall * vec_dot(body->ground.normal, body->up));
}

/* A body that goes its way whatever meets it. */
static int add_unstoppable(Rig *rig, Vec at, Vec velocity) {
    if (velocity.x == 0 && velocity.y == 0) return RIG_WORLD;
    return rig_add_body(rig, (RigBody){at, velocity, 0, IMMOVABLE_MASS, (double)INFINITY});
}

static int body_touched(const Sim *sim, const Contact *contact) {
    if (!contact->part)
        return add_unstoppable(sim->machinery->rig, contact->point, contact->velocity);
    const Machine *machine = contact_machine(sim, contact);
    return machine_notes(sim, machine)->first_body +
           (int)(contact->part - &sim->world->parts[machine->first_part]);
}

static double undoing(double gap) {
    return clamp((-gap - HARMLESS_OVERLAP) * UNDONE_SHARE * TICKS_PER_SECOND, 0, UNDOING_SPEED);
}

/* A ball that lands keeps the speed that it had across the fall, as it does on terrain. */
static void load_grip(Sim *sim, int index) {
    const Body *body = &sim->world->balls[index].body;
    const Passenger *passenger = passenger_of(sim, index);
    const Contact *contact = &passenger->touches[passenger->footing].contact;
    Vec along = vec_right(contact->normal);
    Vec passing = vec_sub(body->velocity, contact->velocity);
    bool landing = !body->ground.solid;
    rig_grip(sim->machinery->rig, body_touched(sim, contact), passenger->body, contact->point,
             along, vec_dot(passing, landing ? vec_right(body->up) : along),
             landing ? (double)INFINITY : GRIP * sim->tuning->gravity * carried_mass(sim, index));
}

static void load_touches(Sim *sim, int index) {
    const Passenger *passenger = passenger_of(sim, index);
    if (grips(sim, index)) load_grip(sim, index);
    for (int i = 0; i < passenger->touch_count; i++) {
        const Touch *touch = &passenger->touches[i];
        const Contact *contact = &touch->contact;
        if (!contact->part && sim->world->balls[index].pinned) continue;
        rig_prop(sim->machinery->rig, body_touched(sim, contact), passenger->body, contact->point,
                 contact->normal, greater(touch->parting, undoing(contact->gap)));
        if (contact->part && i != passenger->footing)
            island_knock(sim, contact->thing, contact->point, touch->closing);
    }
}

/* An overgrown ball weighs on a machine as any other does, but no ball can push it. */
static int body_for_balls(const Sim *sim, int index, const Ball *met) {
    const Ball *ball = &sim->world->balls[index];
    if (!ball->overgrown || ball->pinned || ball_immovable(met))
        return passenger_of(sim, index)->body;
    return add_unstoppable(sim->machinery->rig, ball->body.position, ball->body.velocity);
}

static void load_meetings(Sim *sim, int index) {
    const Ball *ball = &sim->world->balls[index];
    const Neighbours *near = &sim->neighbours[index];
    for (int k = 0; k < near->count; k++) {
        const Ball *other = &sim->world->balls[near->balls[k]];
        if (near->balls[k] < index || !sim->notes[near->balls[k]].passenger) continue;
        Apart apart = bodies_apart(&other->body, &ball->body);
        if (apart.gap >= 2 * PHYSICS_SKIN || (ball->pinned && other->pinned)) continue;
        int own = body_for_balls(sim, index, other);
        int theirs = body_for_balls(sim, near->balls[k], ball);
        if (own != theirs)
            rig_prop(sim->machinery->rig, own, theirs, ball->body.position, apart.normal,
                     undoing(apart.gap));
    }
}

/* A magnet pulls one way only, so it would be a motor if it could push a part. */
static void yield_to_parts(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    const Passenger *passenger = passenger_of(sim, index);
    for (int i = 0; ball->carrier != NO_BALL && i < passenger->touch_count; i++) {
        const Contact *contact = &passenger->touches[i].contact;
        Vec pulled = vec_sub(ball->body.velocity, sim->world->balls[ball->carrier].body.velocity);
        double into = -vec_dot(pulled, contact->normal);
        if (contact->part && into > 0)
            ball->body.velocity = vec_step(ball->body.velocity, contact->normal, into);
    }
}

double passengers_load(Sim *sim) {
    Island *island = &sim->machinery->island;
    double total = 0;
    for (int i = 0; i < island->ball_count; i++) {
        int index = island->balls[i];
        const Ball *ball = &sim->world->balls[index];
        yield_to_parts(sim, index);
        Vec velocity = vec_add(ball->body.velocity, weight_to_add(sim, index));
        double speed = vec_length(velocity), mass = carried_mass(sim, index);
        velocity = limit_speed(velocity, SPEED_LIMIT);
        RigBody body = {ball->body.position, velocity, 0, mass, (double)INFINITY};
        passenger_of(sim, index)->body =
            ball->pinned ? RIG_WORLD : rig_add_body(sim->machinery->rig, body);
        island->fastest = greater(island->fastest, speed);
        total += mass;
    }
    for (int i = 0; i < island->ball_count; i++) load_meetings(sim, island->balls[i]);
    for (int i = 0; i < island->ball_count; i++) load_touches(sim, island->balls[i]);
    return total;
}

static double parting_now(const Body *body, const Contact *contact) {
    return vec_dot(vec_sub(body->velocity, part_velocity_at(contact->part, contact->point)),
                   contact->normal);
}

/* A blow was solved where the ball is, so the ball still has the rest of the way to go. */
static Vec way_left(const Body *body, const Passenger *passenger) {
    Vec way = {0, 0};
    for (int i = 0; i < passenger->touch_count; i++) {
        const Touch *touch = &passenger->touches[i];
        const Contact *contact = &touch->contact;
        double gap = contact->gap + vec_dot(way, contact->normal);
        if (contact->part && gap > 0 && touch->closing > 0 &&
            parting_now(body, contact) < touch->parting + PHYSICS_SKIN)
            way = vec_step(way, contact->normal, -gap);
    }
    return way;
}

static void keep_footing(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    Body *body = &ball->body;
    const Passenger *passenger = passenger_of(sim, index);
    bool stood = body->ground.solid;
    if (passenger->footing != NO_TOUCH) {
        const Touch *touch = &passenger->touches[passenger->footing];
        const Contact *contact = &touch->contact;
        body->ground = (Ground){.normal = contact->normal,
                                .velocity = part_velocity_at(contact->part, contact->point),
                                .thing = contact->thing,
                                .solid = true};
        if (!stood) sim->notes[index].impact = touch->closing;
    }
    double parting = vec_dot(vec_sub(body->velocity, body->ground.velocity), body->ground.normal);
    if (!body->ground.solid || parting <= LEAVING_SPEED) return;
    int thing = body->ground.thing;
    ball_leave_ground(ball);
    double rise = vec_dot(body->velocity, body->up);
    if (stood && passenger->footing != NO_TOUCH && rise > THROWING_SPEED)
        emit(sim, (Event){EVENT_THROW, body->position, ball->id, ball->size, thing, rise});
}

static void unload(Sim *sim, int index) {
    Body *body = &sim->world->balls[index].body;
    const Passenger *passenger = passenger_of(sim, index);
    body->velocity = rig_motion(sim->machinery->rig, passenger->body).velocity;
    Vec way = way_left(body, passenger);
    sim->notes[index].step = vec_step(way, body->velocity, DT);
    keep_footing(sim, index);

    int riders[STACK_MAX_DEPTH];
    for (int i = list_riders(sim, index, riders); i-- > 0;) {
        Body *rider = &sim->world->balls[riders[i]].body;
        rider->velocity = vec_add(rider->velocity, vec_sub(body->velocity, passenger->decided));
        sim->notes[riders[i]].taken_along = way;
    }
}

void passengers_unload(Sim *sim) {
    const Island *island = &sim->machinery->island;
    for (int i = 0; i < island->ball_count; i++)
        if (!sim->world->balls[island->balls[i]].pinned) unload(sim, island->balls[i]);
}
