#include "sim/supply.h"

#include "sim/ball.h"
#include "sim/thing.h"

/* A ball that must start inside another starts a little aside, so that they can part. */
static const double SQUEEZE_IN = 0.05;

static bool take_from_budget(World *world) {
    if (world->balls_left == 0) return false;
    if (world->balls_left > 0) world->balls_left--;
    return true;
}

/* Lowers a ball from the middle of its cell to the floor of it. One that has no room stays. */
static void stand_on_floor(const Sim *sim, Ball *ball) {
    Body *body = &ball->body;
    Vec spot = vec(body->position.x, floor_int(body->position.y) + body->radius);
    if (collide_fit(sim, body->position, body->radius, &spot)) body->position = spot;
    body->ground.solid = true; /* until it is sensed; so it takes on the speed of a lift */
}

static bool lift_to(const Sim *sim, Ball *ball, double height) {
    Body *body = &ball->body;
    Vec spot = vec(body->position.x, height);
    if (height <= body->position.y) return true;
    if (!collide_fit(sim, body->position, body->radius, &spot)) return false;
    body->position = spot;
    return true;
}

static void lift_over_balls_in_the_way(const Sim *sim, Ball *ball) {
    const World *world = sim->world;
    Ball lifted = *ball;
    for (int i = 0; i < world->ball_count - 1; i++) {
        const Ball *other = &world->balls[i];
        double height = ball_height_over(&lifted, other);
        if (bodies_apart(&lifted.body, &other->body).gap >= 0 || height <= lifted.body.position.y)
            continue;
        lifted.body.position.y = height;
        i = -1; /* the new place may be in the way of a ball that was clear */
    }
    if (!lift_to(sim, ball, lifted.body.position.y)) ball->body.position.x += SQUEEZE_IN;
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

static void give(Sim *sim, Vec where) {
    World *world = sim->world;
    if (!take_from_budget(world)) return;
    if (world->ball_count == LEVEL_MAX_BALLS) crumble_oldest(sim);
    Ball *ball = ball_add(sim, floor_int(where.x), floor_int(where.y), 1, true);
    stand_on_floor(sim, ball);
    lift_over_balls_in_the_way(sim, ball);
    sim->notes[world->ball_count - 1].before = *ball;
    emit_ball(sim, EVENT_SPAWN, ball, 0);
}

static void give_all(Sim *sim) {
    const World *world = sim->world;
    if (world->checkpoint != NO_THING) {
        give(sim, sim->level->things[world->checkpoint].from);
    } else if (world->practice) {
        give(sim, vec(world->practice_x, world->practice_y));
    } else {
        for (int i = 0; i < world->thing_count; i++)
            if (thing_rules(sim->level, i)->gives_balls) give(sim, sim->level->things[i].from);
    }
}

void supply_start(Sim *sim) {
    World *world = sim->world;
    int rows[LEVEL_MAX_BALLS];
    int count = 0;
    for (int i = 0; i < sim->level->ball_count; i++) {
        const BallStart *start = &sim->level->balls[i];
        if (start->from_igloo && (world->practice || !take_from_budget(world))) continue;
        rows[count++] = start->y;
        ball_add(sim, start->x, start->y, start->size, start->active && !world->practice);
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
    if (world->practice) give_all(sim);
}

void supply_refill(Sim *sim) {
    World *world = sim->world;
    if (sim->any_active || world->out_of_balls) return;
    if (world->idle_ticks++ < ticks_in(sim->tuning->igloo_delay)) return;
    world->idle_ticks = 0;
    int used = world->balls_used;
    give_all(sim);
    if (world->balls_used > used) return;
    world->out_of_balls = true;
    emit(sim, (Event){.kind = EVENT_OUT_OF_BALLS, .thing = NO_THING});
}
