#include "sim/gravity.h"

#include "sim/thing.h"
#include "sim/tick.h"

/* Speeds below these count as none: off a surface, and along the ground. */
static const double LEAVING_SPEED = 1e-3;
static const double COASTING_SPEED = 1;
/* A body heads into a surface whose normal has this much of its heading against it. */
static const double HEADING_INTO = 0.1;
/* On the steepest ground, the surface straight below a centre is this many radii away. */
static const double SLOPE_DEPTH = 1.45;
static const double EXACT = 1e-9;

static bool is_planet(const Sim *sim, const Contact *contact) {
    return contact->thing != NO_THING && thing_rules(sim->level, contact->thing)->attracts;
}

/* Which way the body is going, or zero. */
static Vec course(const Body *body, int heading) {
    double speed = gravity_ground_speed(body);
    if (heading == 0 && fabs(speed) > COASTING_SPEED) heading = speed > 0 ? 1 : -1;
    return vec_scale(vec_right(body->up), heading);
}

/* Where a planet meets something else, what the body heads into wins; if it heads into neither,
 * it keeps what it has. */
static void orient(const Sim *sim, Body *body, const Contacts *contacts, Vec ahead) {
    const Contact *chosen = NULL;
    double best = 0;
    for (int i = 0; i < contacts->count; i++) {
        const Contact *contact = &contacts->list[i];
        double into = -vec_dot(contact->normal, ahead);
        bool same_kind = is_planet(sim, contact) == body->orbiting;
        /* Three ranks, each wholly above the next. */
        double rank = into > HEADING_INTO ? 2 + into
                      : same_kind         ? vec_dot(contact->normal, body->up)
                                          : -2;
        if (chosen && rank <= best) continue;
        chosen = contact;
        best = rank;
    }
    if (!chosen) return;
    body->orbiting = is_planet(sim, chosen);
    body->up = body->orbiting ? chosen->normal : WORLD_UP;
}

/* Whether a body touching this is not on its way off it. */
static bool bears_on(const Body *body, const Contact *contact) {
    Vec carried = body->ground.solid ? body->ground.velocity : contact->velocity;
    return vec_dot(vec_sub(body->velocity, carried), contact->normal) <= LEAVING_SPEED;
}

Surface gravity_surface_at(const Sim *sim, const Contact *contact) {
    if (contact->thing != NO_THING) return sim->level->things[contact->thing].surface;
    Cell cell = level_cell_at(sim->level, vec_step(contact->point, contact->normal, -TOUCH_GAP));
    return cell.shape == SHAPE_LEDGE ? SURFACE_ROCK : cell.surface;
}

/* A moving body takes the ground that it is rolling onto; a still one, the most level. */
static bool choose_ground(const Sim *sim, const Body *body, const Contacts *contacts, Vec ahead,
                          Ground *ground) {
    bool moving = vec_dot(ahead, ahead) > 0;
    Vec preferred = moving ? vec_scale(ahead, -1) : body->up;
    const Contact *chosen = NULL;
    bool leans_left = false, leans_right = false;
    for (int i = 0; i < contacts->count; i++) {
        const Contact *contact = &contacts->list[i];
        if (!gravity_walkable(body, contact->normal) || !bears_on(body, contact)) continue;
        double lean = vec_dot(contact->normal, vec_right(body->up));
        leans_left |= lean < -EXACT;
        leans_right |= lean > EXACT;
        if (!chosen || vec_dot(contact->normal, preferred) > vec_dot(chosen->normal, preferred))
            chosen = contact;
    }
    if (!chosen) return false;
    bool in_hollow = !moving && leans_left && leans_right;
    *ground = (Ground){.normal = in_hollow ? body->up : chosen->normal,
                       .velocity = chosen->velocity,
                       .thing = chosen->thing,
                       .surface = (uint8_t)gravity_surface_at(sim, chosen),
                       .solid = true};
    return true;
}

bool gravity_stand(const Sim *sim, Body *body, const Contacts *contacts, int heading, bool grips) {
    Vec ahead = course(body, heading);
    Vec old_up = body->up;
    orient(sim, body, contacts, ahead);
    if (body->up.x != old_up.x || body->up.y != old_up.y) ahead = course(body, heading);

    Ground ground;
    if (!choose_ground(sim, body, contacts, ahead, &ground)) {
        gravity_leave_ground(body);
        return false;
    }
    Vec across = vec_right(grips ? body->up : ground.normal);
    double speed = body->ground.solid ? gravity_ground_speed(body)
                                      : vec_dot(vec_sub(body->velocity, ground.velocity), across);
    body->ground = ground;
    gravity_set_ground_speed(body, speed);
    return true;
}

void gravity_count_air(const Tuning *tuning, Body *body) {
    if (body->air_ticks < UINT16_MAX) body->air_ticks++;
    if (!body->orbiting || body->air_ticks < ticks_in(tuning->planet_memory)) return;
    body->orbiting = false;
    body->up = body->ground.normal = WORLD_UP;
}

void gravity_leave_ground(Body *body) {
    body->ground = (Ground){.normal = body->up, .thing = NO_THING};
}

void gravity_fall(Body *body, double acceleration, double limit) {
    double rise = vec_dot(body->velocity, body->up);
    double pulled = greater(rise - acceleration * DT, -limit);
    body->velocity = vec_step(body->velocity, body->up, pulled - rise);
}

void gravity_pull(const Tuning *tuning, Body *body, double factor) {
    gravity_fall(body, tuning->gravity * factor, tuning->max_fall_speed);
}

double gravity_ground_speed(const Body *body) {
    return vec_dot(vec_sub(body->velocity, body->ground.velocity), vec_right(body->ground.normal));
}

void gravity_set_ground_speed(Body *body, double speed) {
    body->velocity = vec_step(body->ground.velocity, vec_right(body->ground.normal), speed);
}

double gravity_reach(const Body *body, Vec step) {
    return 2 * (vec_length(step) + TOUCH_GAP) + (SLOPE_DEPTH - 1) * body->radius;
}

bool gravity_ground_below(const Nearby *nearby, const Body *body, Vec centre, double slack) {
    Vec normal;
    Vec down = vec_scale(body->up, -(SLOPE_DEPTH * body->radius + slack));
    return collide_cast(nearby, centre, 0, down, &normal) < 1;
}

void gravity_follow_ground(const Nearby *nearby, Body *body, double distance) {
    Contacts contacts;
    double slack = distance + TOUCH_GAP;
    collide_contacts(nearby, body->position, body->radius, slack, &contacts);
    for (int i = 0; i < contacts.count; i++) {
        const Contact *contact = &contacts.list[i];
        if (!gravity_walkable(body, contact->normal)) continue;
        double speed = gravity_ground_speed(body);
        if (fabs(contact->gap) > EXACT) {
            /* Following a corner downwards with nothing below would dive off every cliff. */
            bool descending = vec_dot(vec_right(contact->normal), body->up) * speed < 0;
            if (descending && !gravity_ground_below(nearby, body, body->position, slack)) return;
            collide_slide(nearby, body, vec_scale(contact->normal, -contact->gap));
        }
        body->ground.normal = contact->normal;
        gravity_set_ground_speed(body, speed);
        return;
    }
}
