#include "sim/supply.h"

#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/machines/machines.h"
#include "sim/thing.h"

/* Under rules 1, a ball with no room starts inside another, a little aside so that they can part.
 */
static const double SQUEEZE_IN = 0.05;

/* Room beside a ball in the way is sought in these steps, far enough to clear the largest. */
static const double ASIDE_STEP = 0.1;
enum { ASIDE_STEPS = 16 };

/* A source waits for a crawler this near to pass, but not for ever: it may be penned in there. */
static const double PASSING_DISTANCE = 1.25;
enum { PASSING_TICKS = 3 * TICKS_PER_SECOND / 2 };

static bool take_from_budget(World *world) {
    if (world->balls_left == 0) return false;
    if (world->balls_left > 0) world->balls_left--;
    return true;
}

/* Lowers a ball from the middle of its cell to the floor of it. One that has no room stays. */
static bool stand_on_floor(const Sim *sim, Ball *ball) {
    Body *body = &ball->body;
    Vec spot = vec(body->position.x, floor_int(body->position.y) + body->radius);
    body->ground.solid = true; /* until it is sensed; so it takes on the speed of a lift */
    if (!collide_fit(sim, body->position, body->radius, &spot)) return false;
    body->position = spot;
    return true;
}

static bool lift_to(const Sim *sim, Ball *ball, double height) {
    Body *body = &ball->body;
    Vec spot = vec(body->position.x, height);
    if (height <= body->position.y) return true;
    if (!collide_fit(sim, body->position, body->radius, &spot)) return false;
    body->position = spot;
    return true;
}

static bool lift_over_balls_in_the_way(const Sim *sim, Ball *ball) {
    const World *world = sim->world;
    Ball lifted = *ball;
    for (int i = 0; i < world->ball_count; i++) {
        const Ball *other = &world->balls[i];
        double height = ball_height_over(&lifted, other);
        if (bodies_apart(&lifted.body, &other->body).gap >= 0 || height <= lifted.body.position.y)
            continue;
        lifted.body.position.y = height;
        i = -1; /* the new place may be in the way of a ball that was clear */
    }
    return lift_to(sim, ball, lifted.body.position.y);
}

static bool clear_of_balls(const World *world, const Body *body) {
    for (int i = 0; i < world->ball_count; i++)
        if (bodies_apart(body, &world->balls[i].body).gap < -BALL_TOUCH_GAP) return false;
    return true;
}

/* To the nearest free spot on either side. */
static bool step_aside(const Sim *sim, Body *body) {
    for (int steps = 1; steps <= ASIDE_STEPS; steps++) {
        for (int side = 1; side >= -1; side -= 2) {
            Body moved = *body;
            moved.position.x += side * steps * ASIDE_STEP;
            if (clear_of_balls(sim->world, &moved) &&
                collide_fit(sim, body->position, body->radius, &moved.position) &&
                clear_of_balls(sim->world, &moved)) {
                *body = moved;
                return true;
            }
        }
    }
    return false;
}

/* Places a new ball's body on the source's floor, or else on top of what is there, or else
 * beside it. Returns whether there was room. */
static bool find_room(const Sim *sim, Source source, Body *body) {
    Ball ball = {.body = {.position = source.at,
                          .up = WORLD_UP,
                          .radius = tuning_size(sim->tuning, source.size)->radius}};
    gravity_leave_ground(&ball.body);
    bool stands = stand_on_floor(sim, &ball);
    *body = ball.body;
    if (machines_depth(sim->world, body->position, body->radius, NULL) > BALL_TOUCH_GAP) {
        body->position.y = floor_int(source.at.y) + body->radius;
        ball.body = *body;
        if (!machines_lift_clear(sim, &ball.body)) return step_aside(sim, body);
        *body = ball.body;
        stands = true;
    }
    bool lifted = lift_over_balls_in_the_way(sim, &ball);
    if (sim->world->rules >= 2) {
        if (!stands) return false;
        if (!lifted || !clear_of_balls(sim->world, &ball.body)) return step_aside(sim, body);
    }
    if (!lifted) ball.body.position.x += SQUEEZE_IN;
    *body = ball.body;
    return true;
}

static void crumble_oldest(Sim *sim) {
    World *world = sim->world;
    for (int i = 0; i < world->ball_count; i++) {
        if (world->balls[i].active) continue;
        ball_end(sim, &world->balls[i], EVENT_BURST);
        break;
    }
    balls_remove_gone(sim);
    sim->order_count = 0; /* its indexes no longer hold */
}

static void give(Sim *sim, Source source) {
    World *world = sim->world;
    Body body;
    if (!find_room(sim, source, &body) || !take_from_budget(world)) return;
    if (world->ball_count == LEVEL_MAX_BALLS) {
        crumble_oldest(sim);
        find_room(sim, source, &body); /* that one may have been in the way */
    }
    Ball *ball = ball_add(sim, floor_int(source.at.x), floor_int(source.at.y), source.size, true);
    ball->body = body;
    shelter_begin(world, ball);
    sim->notes[world->ball_count - 1].before = *ball;
    emit_ball(sim, EVENT_SPAWN, ball, 0);
}

static Source source_of(const Thing *thing) { return (Source){thing->from, thing->size}; }

void supply_list_sources(const Sim *sim, Sources *sources) {
    const World *world = sim->world;
    sources->count = 0;
    if (world->checkpoint != NO_THING) {
        sources->list[sources->count++] = source_of(&sim->level->things[world->checkpoint]);
    } else if (world->practice) {
        sources->list[sources->count++] =
            (Source){box_centre(level_cell_box(world->practice_x, world->practice_y)), 1};
    } else {
        for (int i = 0; i < world->thing_count; i++)
            if (thing_rules(sim->level, i)->gives_balls)
                sources->list[sources->count++] = source_of(&sim->level->things[i]);
    }
}

/* Returns whether it gave any. */
static bool give_all(Sim *sim, const Sources *sources) {
    int used = sim->world->balls_used;
    for (int i = 0; i < sources->count; i++) give(sim, sources->list[i]);
    return sim->world->balls_used > used;
}

void supply_start(Sim *sim) {
    World *world = sim->world;
    int rows[LEVEL_MAX_BALLS];
    int count = 0;
    for (int i = 0; i < sim->level->ball_count; i++) {
        const BallStart *start = &sim->level->balls[i];
        if (start->from_igloo && (world->practice || !take_from_budget(world))) continue;
        rows[count++] = start->y;
        Ball *ball =
            ball_add(sim, start->x, start->y, start->size, start->active && !world->practice);
        if (start->from_igloo) shelter_begin(world, ball);
    }
    /* Backwards through the reading order is bottom row first. */
    for (int i = count - 1; i >= 0; i--) {
        Ball *ball = &world->balls[i];
        stand_on_floor(sim, ball);
        double height = ball->body.position.y;
        for (int k = i + 1; k < count; k++)
            if (rows[k] < rows[i])
                height = greater(height, ball_height_over(ball, &world->balls[k]));
        lift_to(sim, ball, height);
        sim->notes[i].before = *ball;
    }
    if (!world->practice) return;
    Sources sources;
    supply_list_sources(sim, &sources);
    give_all(sim, &sources);
}

static bool crawler_passing(const Sim *sim, const Sources *sources) {
    for (int thing = 0; thing < sim->world->thing_count; thing++) {
        const Body *body = thing_body(sim->world, thing);
        for (int i = 0; body && i < sources->count; i++)
            if (vec_distance(body->position, sources->list[i].at) < PASSING_DISTANCE) return true;
    }
    return false;
}

void supply_refill(Sim *sim) {
    World *world = sim->world;
    if (sim->any_active || world->out_of_balls) return;
    if (world->wait == WAIT_FOR_PLAYER && world->held) world->wait = WAIT_NONE;
    int overdue = world->idle_ticks++ - ticks_in(sim->tuning->igloo_delay);
    if (overdue < 0 || world->wait == WAIT_FOR_PLAYER) return;

    Sources sources;
    supply_list_sources(sim, &sources);
    if (world->balls_left == 0 || sources.count == 0) {
        world->idle_ticks = 0;
        world->out_of_balls = true;
        emit(sim, (Event){.kind = EVENT_OUT_OF_BALLS, .thing = NO_THING});
        return;
    }
    if (world->rules >= 2 && overdue < PASSING_TICKS && crawler_passing(sim, &sources)) return;
    bool given = give_all(sim, &sources);
    world->wait = given ? WAIT_NONE : WAIT_FOR_ROOM;
    if (given) world->idle_ticks = 0;
}
