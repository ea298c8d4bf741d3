/* The four detectors: what each ball touches where it has come to, and what it has landed on. */
#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/stack.h"
#include "sim/tuck.h"

/* Terrain a little too steep to stand on is no wall either: a ball can roll out of a notch. */
static const double WALL_SLOPE = 0.6;
/* Two supports hold a ball between them if their normals have this much of up together. */
static const double WEDGE_LIFT = 0.2;
/* A ball that moves off another faster than this is not standing on it. */
static const double STEPPING_OFF_SPEED = 1;
/* A shorter time in the air is a bump in the road, not a fall. */
enum { FALL_TICKS = 12 };

typedef struct BallContact {
    int16_t ball;
    Apart apart;
} BallContact;

typedef struct Surroundings {
    Contacts terrain;
    int ball_count;
    BallContact balls[MAX_NEIGHBOURS];
} Surroundings;

static void look_around(Sim *sim, int index, Surroundings *around) {
    Ball *ball = &sim->world->balls[index];
    Nearby nearby;
    ball_gather(sim, ball, TOUCH_GAP, &nearby);
    collide_contacts(&nearby, ball->body.position, ball->body.radius, TOUCH_GAP, &around->terrain);
    if (nearby.near_moving) rest_stir(ball);

    const Neighbours *near = &sim->neighbours[index];
    around->ball_count = 0;
    for (int k = 0; k < near->count; k++) {
        int16_t other = near->balls[k];
        Apart apart = bodies_apart(&ball->body, &sim->world->balls[other].body);
        if (apart.gap <= (other == ball->carrier ? LINK_BREAK_GAP : BALL_TOUCH_GAP))
            around->balls[around->ball_count++] = (BallContact){other, apart};
    }
}

/* Its carrier if that is beneath it, or else the ball that is most squarely so. */
static const BallContact *ball_beneath(const World *world, int index, const Surroundings *around) {
    const Ball *ball = &world->balls[index];
    const BallContact *best = NULL;
    for (int k = 0; k < around->ball_count; k++) {
        const BallContact *contact = &around->balls[k];
        const Ball *other = &world->balls[contact->ball];
        Vec normal = contact->apart.normal;
        /* At a planet's foot a snowman's up turns at once. A rider stays mounted while it swings
         * round to the new top. */
        if (contact->ball == ball->carrier && contact->ball == ball->touch[SIDE_GROUND])
            return contact;
        if (!gravity_walkable(&ball->body, normal) || other->touch[SIDE_GROUND] == index) continue;
        if (contact->ball == ball->carrier) return contact;
        if (vec_dot(vec_sub(ball->body.velocity, other->body.velocity), normal) >
            STEPPING_OFF_SPEED)
            continue;
        if (!best || vec_dot(normal, ball->body.up) > vec_dot(best->apart.normal, ball->body.up))
            best = contact;
    }
    return best;
}

/* Keeps, for the left and for the right, the most that any support there faces up. */
static void note_support(const Body *body, Vec normal, double lift[2]) {
    double *side = &lift[vec_dot(normal, vec_right(body->up)) > 0];
    *side = greater(*side, vec_dot(normal, body->up));
}

static bool find_wedge(const World *world, Ball *ball, const Surroundings *around) {
    double lift[2] = {-1, -1};
    int16_t thing = NO_THING;
    for (int k = 0; k < around->terrain.count; k++) {
        const Contact *contact = &around->terrain.list[k];
        if (vec_dot(ball->body.velocity, contact->normal) > STEPPING_OFF_SPEED) continue;
        note_support(&ball->body, contact->normal, lift);
        if (contact->thing != NO_THING) thing = contact->thing;
    }
    for (int k = 0; k < around->ball_count; k++)
        if (stack_supported(world, around->balls[k].ball))
            note_support(&ball->body, around->balls[k].apart.normal, lift);
    if (ball->jumping || lift[0] + lift[1] < WEDGE_LIFT) return false;
    ball->body.ground.thing = thing;
    return true;
}

static int16_t find_ground(Sim *sim, int index, const Surroundings *around) {
    Ball *ball = &sim->world->balls[index];
    const BallNotes *notes = &sim->notes[index];
    if (ball->pinned) return TOUCH_TERRAIN;
    bool grips = notes->steered && !ball->tucked;

    const BallContact *beneath = ball_beneath(sim->world, index, around);
    if (ball->carrier == NO_BALL) {
        if (gravity_stand(sim, &ball->body, &around->terrain, grips ? notes->heading : 0, grips))
            return TOUCH_TERRAIN;
        beneath = ball_beneath(sim->world, index, around); /* its up may have changed */
    }
    if (beneath) {
        ball->body.ground.normal = beneath->apart.normal;
        return beneath->ball;
    }
    bool wedged = ball->carrier == NO_BALL && find_wedge(sim->world, ball, around);
    return wedged ? TOUCH_TERRAIN : TOUCH_NOTHING;
}

static Side side_facing(const Body *body, Vec normal) {
    if (vec_dot(normal, body->up) <= -WALKABLE) return SIDE_CEILING;
    return vec_dot(normal, vec_right(body->up)) > 0 ? SIDE_LEFT : SIDE_RIGHT;
}

/* A ball overhead that stands on something else is only a ceiling; see find_riders(). */
static void find_sides(Ball *ball, const Surroundings *around) {
    const Body *body = &ball->body;
    ball->touch[SIDE_CEILING] = ball->touch[SIDE_LEFT] = ball->touch[SIDE_RIGHT] = TOUCH_NOTHING;
    for (int k = 0; k < around->terrain.count; k++) {
        Vec normal = around->terrain.list[k].normal;
        if (vec_dot(normal, body->up) < WALL_SLOPE)
            ball->touch[side_facing(body, normal)] = TOUCH_TERRAIN;
    }
    /* Of two balls on one side, the higher is the one to climb. */
    double lowest[SIDE_COUNT] = {WALKABLE, WALKABLE, WALKABLE, WALKABLE};
    for (int k = 0; k < around->ball_count; k++) {
        const BallContact *contact = &around->balls[k];
        double lift = vec_dot(contact->apart.normal, body->up);
        Side side = side_facing(body, contact->apart.normal);
        if (lift >= lowest[side] || contact->ball == ball->touch[SIDE_GROUND]) continue;
        lowest[side] = lift;
        ball->touch[side] = (int16_t)(side == SIDE_CEILING ? TOUCH_TERRAIN : contact->ball);
    }
}

static void land(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    Body *body = &ball->body;
    if (!ball_grounded(ball) && !ball->floating && ball->carrier == NO_BALL) {
        gravity_count_air(sim->tuning, body);
        return;
    }
    if (body->air_ticks >= FALL_TICKS && ball_grounded(ball)) {
        sim->notes[index].landed = true;
        emit_ball(sim, EVENT_LAND, ball,
                  greater(sim->notes[index].impact,
                          -vec_dot(sim->notes[index].arrival, body->ground.normal)));
    }
    body->air_ticks = 0;
    ball->jumping = false;
}

static void sense(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    Surroundings around;
    look_around(sim, index, &around);
    if (ball->dive_debt != 0) tuck_end_dive(ball, &around.terrain);
    sim->notes[index].arrival = ball->body.velocity;
    ball->touch[SIDE_GROUND] = find_ground(sim, index, &around);
    find_sides(ball, &around);
    land(sim, index);
    things_feel(sim, index, &around.terrain);
}

/* A ball's ceiling is the ball that stands on it: of two, the one that its magnet holds. */
static void find_riders(World *world, int index) {
    const Ball *ball = &world->balls[index];
    if (ball->touch[SIDE_GROUND] < 0) return;
    int16_t *ceiling = &world->balls[ball->touch[SIDE_GROUND]].touch[SIDE_CEILING];
    if (*ceiling < 0 || ball->carrier == ball->touch[SIDE_GROUND]) *ceiling = (int16_t)index;
}

static void inherit_up(World *world, int index) {
    Ball *ball = &world->balls[index];
    int beneath = ball->carrier != NO_BALL ? ball->carrier : ball->touch[SIDE_GROUND];
    if (beneath < 0) return;
    ball->body.up = world->balls[beneath].body.up;
    ball->body.orbiting = world->balls[beneath].body.orbiting;
}

void sense_all(Sim *sim) {
    World *world = sim->world;
    neighbours_find(sim);
    for (int i = 0; i < world->ball_count; i++)
        if (sim->notes[i].awake) sense(sim, i);
    for (int i = 0; i < world->ball_count; i++)
        if (sim->notes[i].awake) find_riders(world, i);
    for (int i = 0; i < sim->order_count; i++) inherit_up(world, sim->order[i]);
}
