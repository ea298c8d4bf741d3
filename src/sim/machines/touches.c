/* What a ball near a machine touches, and which parts it will strike within the tick. A blow has to
 * be solved before the ball arrives, since landing takes away all of its fall. */
#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/machines/island.h"
#include "sim/tuck.h"

/* The approach to a part is followed in steps, until it is this near to touching. */
enum { APPROACH_STEPS = 6 };
static const double NEAR_ENOUGH = 1e-3;

static void add_touch(const Sim *sim, Passenger *passenger, Contact contact) {
    if (passenger->touch_count == MAX_TOUCHES) return;
    if (contact.part) {
        MachineNotes *notes = machine_notes(sim, contact_machine(sim, &contact));
        if (!notes->awake) return; /* bowled at it within this tick: it is a wall until the next */
        notes->touched = passenger->on_part = true;
    }
    passenger->touches[passenger->touch_count++] = (Touch){.contact = contact};
}

/* Returns the share of the tick after which the body touches the part, or 1 if it never does. */
static double approach(const Body *body, const Machine *machine, const MachinePart *part,
                       Contact *contact) {
    Slab slab = part_slab(machine, part);
    Vec normal;
    double distance = slab_gap(slab, body->position, &normal);
    if (distance - body->radius <= TOUCH_GAP) return 1;
    Vec spot = vec_step(body->position, normal, -distance);
    Vec step = vec_scale(vec_sub(body->velocity, part_velocity_at(part, spot)), DT);
    double share = 0;
    for (int i = 0; i < APPROACH_STEPS; i++) {
        double left = distance - body->radius - TOUCH_GAP, closing = -vec_dot(step, normal);
        if (left < NEAR_ENOUGH && i > 0) break;
        if (closing * (1 - share) <= left) return 1;
        share += left / closing;
        distance = slab_gap(slab, vec_step(body->position, step, share), &normal);
    }
    Vec point = vec_step(vec_step(body->position, step, share), normal, -distance);
    *contact = (Contact){.point = point,
                         .normal = normal,
                         .gap = vec_dot(vec_sub(body->position, point), normal) - body->radius,
                         .velocity = part_velocity_at(part, point),
                         .thing = machine->thing,
                         .part = part};
    return share;
}

/* `unhindered` is the share of its step that terrain leaves it. */
static void find_blows(const Sim *sim, const Ball *ball, double unhindered, Passenger *passenger) {
    const World *world = sim->world;
    const Body *body = &ball->body;
    Box reach = ball_reach(ball);
    for (const Machine *machine = world->machines; machine < world->machines + world->machine_count;
         machine++) {
        const MachineNotes *notes = machine_notes(sim, machine);
        if (!notes->awake || !box_overlaps(reach, notes->reach)) continue;
        for (int i = machine->first_part; i < machine->first_part + machine->part_count; i++) {
            Contact contact = {0};
            if (approach(body, machine, &world->parts[i], &contact) >= unhindered) continue;
            /* Rolling on to a part is a change of ground, and no blow. */
            if (!body->ground.solid || !gravity_walkable(body, contact.normal))
                add_touch(sim, passenger, contact);
        }
    }
}

static void end_dive(Ball *ball, const Passenger *passenger) {
    Contacts met = {0};
    for (; met.count < passenger->touch_count && met.count < MAX_CONTACTS; met.count++)
        met.list[met.count] = passenger->touches[met.count].contact;
    tuck_end_dive(ball, &met);
}

static int find_footing(const Sim *sim, int index, const Passenger *passenger) {
    const Ball *ball = &sim->world->balls[index];
    const Body *body = &ball->body;
    if (ball->carrier != NO_BALL || ball->pinned || sim->notes[index].afloat) return NO_TOUCH;
    int best = NO_TOUCH;
    double squarest = 0;
    for (int i = 0; i < passenger->touch_count; i++) {
        const Touch *touch = &passenger->touches[i];
        bool bears =
            body->ground.solid ? touch->contact.thing == body->ground.thing : touch->closing >= 0;
        double square = vec_dot(touch->contact.normal, body->ground.normal);
        if (!touch->contact.part || !bears || !gravity_walkable(body, touch->contact.normal) ||
            square <= squarest)
            continue;
        best = i;
        squarest = square;
    }
    return best;
}

void passenger_survey(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    const Body *body = &ball->body;
    Passenger *passenger = &sim->machinery->passengers[index];
    passenger->surveyed = true;
    passenger->on_part = passenger->shoving = false;
    passenger->touch_count = 0;
    passenger->decided = body->velocity;

    Nearby nearby;
    Contacts contacts;
    Vec unused, step = vec_scale(body->velocity, DT);
    ball_gather(sim, ball, vec_length(step) + TOUCH_GAP, &nearby);
    collide_contacts(&nearby, body->position, body->radius, TOUCH_GAP, &contacts);
    for (int i = 0; i < contacts.count; i++)
        if (contacts.list[i].part || contacts.list[i].gap <= PHYSICS_SKIN)
            add_touch(sim, passenger, contacts.list[i]);
    nearby.count = nearby.terrain_count;
    double unhindered = collide_cast(&nearby, body->position, body->radius, step, &unused);
    /* Terrain that it is already against stops the ball, but not a part that is coming at it. */
    find_blows(sim, ball, passenger->touch_count > 0 ? 1 : unhindered, passenger);

    if (ball->dive_debt != 0 && passenger->on_part) end_dive(ball, passenger);
    for (int i = 0; i < passenger->touch_count; i++) {
        Touch *touch = &passenger->touches[i];
        touch->closing =
            vec_dot(vec_sub(touch->contact.velocity, body->velocity), touch->contact.normal);
    }
    passenger->footing = find_footing(sim, index, passenger);
}
