/* The magnet joint: a force-limited pull to the spot on top of another ball, solved on velocities.
 *
 * It pulls one way only, which would make energy from nothing but for four rules: links form no
 * cycle, a carrier has one rider, climbing needs a supported carrier, and the spot must be free. */
#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/stack.h"
#include "sim/tuck.h"

/* A wall may shift the spot this far from the top, as the cosine of the angle. */
static const double LEAST_UPRIGHT_SPOT = 0.9;
/* A rider this near its spot, in radians, is on it. */
static const double ON_THE_SPOT = 0.1;
/* A loose ball ahead that is this near to one's own top speed is being followed, not pushed. */
static const double FOLLOWING_MARGIN = 1;

static bool magnet_on(const World *world, const Ball *ball) {
    if (ball->pinned || ball->floating) return false;
    return !ball->active || !(ball->jumping || (world->held & (BUTTON_JUMP | BUTTON_DOWN)));
}

/* As an acceleration. */
static double strongest_pull(const Tuning *tuning, const Ball *ball) {
    return tuning_size(tuning, ball->size)->link_force / ball->size;
}

static bool spot_taken(const World *world, int rider, int carrier, Vec spot) {
    const Ball *ball = &world->balls[rider];
    for (int i = 0; i < world->ball_count; i++) {
        const Body *other = &world->balls[i].body;
        double gap = vec_distance(other->position, spot) - other->radius - ball->body.radius;
        if (gap >= -BALL_TOUCH_GAP || i == rider || i == carrier) continue;
        if (stack_look_up(world, rider, STACK_TOP).end != stack_look_up(world, i, STACK_TOP).end)
            return true;
    }
    return false;
}

/* Finds the direction from the carrier to a free spot on top of it. */
static bool find_spot(const Sim *sim, int rider, int carrier, Vec *direction) {
    const Body *body = &sim->world->balls[rider].body;
    const Body *base = &sim->world->balls[carrier].body;
    double reach = body->radius + base->radius;
    Vec spot = vec_step(base->position, base->up, reach + HOVER_GAP);
    if (!collide_fit(sim, base->position, body->radius, &spot)) return false;
    if (vec_distance(spot, base->position) < reach - BALL_TOUCH_GAP) return false;
    *direction = vec_unit(vec_sub(spot, base->position), base->up);
    if (vec_dot(*direction, base->up) < LEAST_UPRIGHT_SPOT) return false;
    return vec_distance(bodies_apart(body, base).normal, *direction) < ON_THE_SPOT ||
           !spot_taken(sim->world, rider, carrier, spot);
}

static bool still_holds(const Sim *sim, int index) {
    const Ball *ball = &sim->world->balls[index];
    if (!magnet_on(sim->world, ball)) return false;
    Apart apart = bodies_apart(&ball->body, &sim->world->balls[ball->carrier].body);
    if (apart.gap > LINK_BREAK_GAP) return false;
    if (gravity_walkable(&ball->body, apart.normal)) return true;
    Vec unused;
    bool mounted = ball->touch[SIDE_GROUND] == ball->carrier &&
                   strongest_pull(sim->tuning, ball) > sim->tuning->gravity;
    bool climbing = vec_dot(apart.normal, vec_right(ball->body.up)) * sim->notes[index].drive < 0;
    return (mounted || climbing) && find_spot(sim, index, ball->carrier, &unused);
}

static bool can_carry(const Sim *sim, int carrier, int rider) {
    if (carrier < 0 || !sim->notes[carrier].awake || sim->notes[carrier].rider != NO_BALL)
        return false;
    for (int below = carrier; below != NO_BALL; below = sim->world->balls[below].carrier)
        if (below == rider) return false;
    return true;
}

/* A ball that is steered the same way is only pushed once its row has nowhere to go. */
static bool is_pushing(const Sim *sim, int index, int ahead) {
    const World *world = sim->world;
    if (sim->notes[ahead].heading == sim->notes[index].heading) {
        Stack row = stack_look_up(world, index, STACK_FORWARD);
        return row.beyond == TOUCH_TERRAIN || ball_immovable(&world->balls[row.end]);
    }
    const Ball *ball = &world->balls[index];
    const SizeTuning *size = tuning_size(sim->tuning, ball->size);
    Vec flight = vec_sub(world->balls[ahead].body.velocity, ball->body.ground.velocity);
    double fleeing = vec_dot(flight, vec_right(ball->body.up)) * sim->notes[index].heading;
    return fleeing < greater(size->acceleration / size->drag - FOLLOWING_MARGIN, FOLLOWING_MARGIN);
}

static int choose_carrier(const Sim *sim, int index) {
    const Ball *ball = &sim->world->balls[index];
    int beneath = ball->touch[SIDE_GROUND];
    if (can_carry(sim, beneath, index) &&
        gravity_walkable(&ball->body,
                         bodies_apart(&ball->body, &sim->world->balls[beneath].body).normal))
        return beneath;

    double drive = sim->notes[index].drive;
    if (drive == 0 || ball->tucked) return NO_BALL;
    int ahead = ball->touch[drive > 0 ? SIDE_RIGHT : SIDE_LEFT];
    Vec unused;
    bool climbs = can_carry(sim, ahead, index) && is_pushing(sim, index, ahead) &&
                  stack_supported(sim->world, ahead) && find_spot(sim, index, ahead, &unused);
    return climbs ? ahead : NO_BALL;
}

static void order_carriers_first(Sim *sim) {
    sim->order_count = 0;
    for (int i = 0; i < sim->world->ball_count; i++) {
        if (!sim->notes[i].awake || sim->world->balls[i].carrier != NO_BALL) continue;
        for (int above = i; above != NO_BALL; above = sim->notes[above].rider)
            sim->order[sim->order_count++] = (int16_t)above;
    }
}

void magnet_link(Sim *sim) {
    World *world = sim->world;
    for (int i = 0; i < world->ball_count; i++) {
        Ball *ball = &world->balls[i];
        if (!sim->notes[i].awake || ball->carrier == NO_BALL) continue;
        if (sim->notes[ball->carrier].awake && sim->notes[ball->carrier].rider == NO_BALL &&
            still_holds(sim, i))
            sim->notes[ball->carrier].rider = i;
        else
            ball->carrier = NO_BALL;
    }
    for (int i = 0; i < world->ball_count; i++) {
        Ball *ball = &world->balls[i];
        if (!sim->notes[i].awake || ball->carrier != NO_BALL || !magnet_on(world, ball)) continue;
        ball->carrier = (int16_t)choose_carrier(sim, i);
        if (ball->carrier == NO_BALL) continue;
        sim->notes[ball->carrier].rider = i;
        emit_ball(sim, EVENT_LINK, ball, 0);
    }
    order_carriers_first(sim);
}

/* Against the carrier: round it to the spot, if that is free, and out to the hovering gap. */
static Vec wanted_motion(const Sim *sim, int index, Apart apart) {
    const Tuning *tuning = sim->tuning;
    const Ball *ball = &sim->world->balls[index];
    double outward = clamp((HOVER_GAP - apart.gap) * tuning->magnet_stiffness, -tuning->climb_speed,
                           tuning->climb_speed);
    Vec motion = vec_scale(apart.normal, outward);
    Vec aim;
    if (!find_spot(sim, index, ball->carrier, &aim)) return motion;
    double reach = ball->body.radius + sim->world->balls[ball->carrier].body.radius;
    double way = vec_distance(aim, apart.normal) * reach;
    Vec round = vec_unit(vec_step(aim, apart.normal, -vec_dot(aim, apart.normal)), vec(0, 0));
    return vec_step(motion, round, lesser(tuning->climb_speed, tuning->magnet_stiffness * way));
}

static void pull(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    Body *body = &ball->body;
    const Body *carrier = &sim->world->balls[ball->carrier].body;
    Apart apart = bodies_apart(body, carrier);

    body->velocity = vec_step(body->velocity, sim->notes[index].push, DT);
    gravity_fall(body, sim->tuning->gravity, fall_limit(sim->tuning, ball));
    /* Landing on the carrier stops the rider without knocking the carrier away. */
    double closing = -vec_dot(vec_sub(body->velocity, carrier->velocity), apart.normal);
    double room = greater(apart.gap, 0) * TICKS_PER_SECOND;
    if (closing > room) body->velocity = vec_step(body->velocity, apart.normal, closing - room);

    Vec wanted = vec_add(carrier->velocity, wanted_motion(sim, index, apart));
    Vec change = vec_sub(wanted, body->velocity);
    double most = strongest_pull(sim->tuning, ball) * DT;
    double needed = vec_length(change);
    body->velocity = needed > most ? vec_step(body->velocity, change, most / needed) : wanted;
    gravity_leave_ground(body);
}

void magnet_pull(Sim *sim) {
    for (int i = 0; i < sim->order_count; i++)
        if (sim->world->balls[sim->order[i]].carrier != NO_BALL) pull(sim, sim->order[i]);
}
