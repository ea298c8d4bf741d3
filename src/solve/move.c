#include "solve/move.h"

#include "sim/stack.h"
#include "solve/lifts.h"
#include "solve/machines.h"
#include "solve/perch.h"
#include "solve/speed.h"

#include <stdlib.h>

/* The longest that each part of a move may last, in ticks. */
enum {
    ROLL_LIMIT = 60,
    FLIGHT_LIMIT = 300,
    WIND_FLIGHT_LIMIT = 24, /* a ball may never land in wind, so it is steered in short moves */
    CENTRE_LIMIT = 30,
    STOP_LIMIT = 120,
    LIFT_WAIT_LIMIT = 150,
    GROW_LIMIT = 900,
    SPAWN_LIMIT = 1200,
    REST_LIMIT = 480,
};

enum { STALL_TICKS = 6 }; /* without moving, for a ball to count as blocked */

static const double STALL_SPEED = 0.002; /* tiles a tick */
static const double REST_SPEED = 0.3;
static const double CENTRED = 0.98; /* the cosine of a rider's angle from the top */
static const double GROW_RANGE = 3.0;

const Ball *newest_active(const World *world) {
    for (int i = world->ball_count - 1; i >= 0; i--)
        if (world->balls[i].active) return &world->balls[i];
    return NULL;
}

const Ball *ball_base(const World *world, const Ball *ball) {
    if (ball_beneath(ball) == NO_BALL) return ball;
    return &world->balls[stack_look_up(world, (int)(ball - world->balls), STACK_BOTTOM).end];
}

int ball_lift(const Level *level, const World *world, const Ball *ball) {
    const Ground *ground = &ball_base(world, ball)->body.ground;
    bool on_thing = ground->solid && ground->thing != NO_THING;
    return on_thing && is_lift(&level->things[ground->thing]) ? ground->thing : NO_THING;
}

Pilot pilot_new(const Level *level) {
    return (Pilot){.level = level, .sim = sim_new(level), .world = world_new()};
}

void pilot_free(Pilot *pilot) {
    sim_free(pilot->sim);
    free(pilot->world);
}

void pilot_tick(Pilot *pilot, Buttons buttons) {
    if (pilot->world->finished) return;
    const Events *events = sim_tick(pilot->sim, pilot->world, buttons);
    if (pilot->deeds) deeds_note_events(pilot->deeds, pilot->world, events);
    if (pilot->record) replay_append(pilot->record, buttons, 1);
    pilot->work++;
}

/* The ball that a move steers, or NULL when there is nothing more to steer. */
static const Ball *steered(const Pilot *pilot) {
    return pilot->world->finished ? NULL : newest_active(pilot->world);
}

static void hold(Pilot *pilot, Buttons buttons, int ticks) {
    for (int i = 0; i < ticks && steered(pilot); i++) pilot_tick(pilot, buttons);
}

int count_active(const World *world) {
    int count = 0;
    for (int i = 0; i < world->ball_count; i++) count += world->balls[i].active;
    return count;
}

static bool landed(const World *world) {
    for (int i = 0; i < world->ball_count; i++) {
        const Ball *ball = &world->balls[i];
        if (ball->active && (!ball_grounded(ball) || ball->jumping)) return false;
    }
    return true;
}

/* Lets the magnet bring a rider to the top, from where it jumps highest. */
static void centre_rider(Pilot *pilot) {
    for (int i = 0; i < CENTRE_LIMIT; i++) {
        const Ball *ball = steered(pilot);
        if (!ball || ball->carrier == NO_BALL || ball->tucked) return;
        Vec from = pilot->world->balls[ball->carrier].body.position;
        Vec way = vec_unit(vec_sub(ball->body.position, from), ball->body.up);
        if (vec_dot(way, ball->body.up) > CENTRED) return;
        pilot_tick(pilot, 0);
    }
}

static Buttons ground_buttons(Move move) {
    return buttons_towards(move.direction) | (move.tuck_until ? BUTTON_TUCK : 0);
}

static bool lasts(int until, int tick) { return tick < until || until == ALWAYS; }

static Buttons flight_buttons(Move move, int tick) {
    bool steering = lasts(move.steer_until, tick);
    int direction = tick < move.steer_from ? 0 : steering ? move.direction : move.direction_after;
    Buttons buttons = buttons_towards(direction);
    if (tick < move.jump_until) buttons |= BUTTON_JUMP;
    if (lasts(move.tuck_until, tick)) buttons |= BUTTON_TUCK;
    if (move.freeze_at && tick == move.freeze_at) buttons |= BUTTON_FREEZE;
    return buttons;
}

static void fly(Pilot *pilot, Move move) {
    int blown = 0;
    for (int tick = 0; tick < FLIGHT_LIMIT; tick++) {
        const Ball *ball = steered(pilot);
        if (!ball) return;
        if ((tick > 1 || !move.jump_until) && landed(pilot->world)) break;
        blown += ball->blown && !ball->jumping;
        if (blown > WIND_FLIGHT_LIMIT) break;
        pilot_tick(pilot, flight_buttons(move, tick));
    }
    centre_rider(pilot);
}

static void fall(Pilot *pilot, int direction) {
    fly(pilot, (Move){.direction = (int8_t)direction, .steer_until = ALWAYS});
}

static void roll_one_cell(Pilot *pilot, const Ball *ball, Buttons buttons) {
    int direction = buttons_direction(buttons);
    Vec start = ball->body.position;
    double goal = floor_int(start.x + direction * 0.8) + 0.5;
    for (int tick = 0, stalled = 0; tick < ROLL_LIMIT && stalled < STALL_TICKS; tick++) {
        Vec before = ball->body.position;
        pilot_tick(pilot, buttons);
        ball = steered(pilot);
        if (!ball || !ball_grounded(ball)) return;
        Vec at = ball->body.position;
        if (ball->body.orbiting ? vec_distance(at, start) >= 1 : (at.x - goal) * direction >= 0)
            return;
        stalled = vec_distance(at, before) < STALL_SPEED ? stalled + 1 : 0;
    }
}

/* Several balls share no next cell, so they roll until the fastest has gone a tile. */
static void roll_together(Pilot *pilot, Buttons buttons) {
    const World *world = pilot->world;
    double gone = 0;
    for (int tick = 0; tick < ROLL_LIMIT && gone < 1 && steered(pilot); tick++) {
        pilot_tick(pilot, buttons);
        double fastest = 0;
        for (int i = 0; i < world->ball_count; i++)
            if (world->balls[i].active) fastest = greater(fastest, own_speed(&world->balls[i]));
        if (tick >= STALL_TICKS && fastest < STALL_SPEED * TICKS_PER_SECOND) return;
        gone += fastest / TICKS_PER_SECOND;
    }
}

static void roll(Pilot *pilot, Move move) {
    hold(pilot, ground_buttons(move), move.ticks);
    if (count_active(pilot->world) > 1)
        roll_together(pilot, ground_buttons(move));
    else if (steered(pilot))
        roll_one_cell(pilot, steered(pilot), ground_buttons(move));
    move.steer_until = ALWAYS;
    fly(pilot, move);
}

static void jump(Pilot *pilot, Move move) {
    bool must_release = !move.ticks && pilot->world->held & BUTTON_JUMP;
    hold(pilot, ground_buttons(move), move.ticks + must_release);
    fly(pilot, move);
}

static bool pounce(Pilot *pilot, Move move) {
    const Ball *perch = perch_ahead(pilot->level, pilot->world, steered(pilot), move.direction);
    if (!perch) return false;
    Approach approach = {perch->id, move.direction, move.direction};
    if (pilot->world->held & BUTTON_JUMP) pilot_tick(pilot, ground_buttons(move));
    for (int tick = 0; tick < FLIGHT_LIMIT && steered(pilot); tick++) {
        if (tick > 1 && landed(pilot->world)) break;
        perch_steer(&approach, pilot->level, pilot->world, steered(pilot));
        pilot_tick(pilot,
                   buttons_towards(approach.steering) | (tick < move.jump_until ? BUTTON_JUMP : 0));
    }
    centre_rider(pilot);
    return true;
}

static bool leave_edge(Pilot *pilot, Move move) {
    for (int tick = 0; tick < move.ticks; tick++) {
        pilot_tick(pilot, ground_buttons(move));
        if (!steered(pilot)) return false;
        if (!landed(pilot->world)) {
            fly(pilot, move);
            return true;
        }
    }
    return false;
}

static void wait(Pilot *pilot, int ticks) {
    Vec start = steered(pilot)->body.position;
    hold(pilot, 0, ticks);
    for (int tick = 0; tick < LIFT_WAIT_LIMIT; tick++) {
        const Ball *ball = steered(pilot);
        if (!ball || ball_lift(pilot->level, pilot->world, ball) == NO_THING) break;
        if (vec_distance(ball->body.position, start) >= 1) break;
        pilot_tick(pilot, 0);
    }
    fall(pilot, 0);
}

static bool on_snow(const Ball *ball) {
    return ball->body.ground.solid && ball->body.ground.surface == SURFACE_SNOW;
}

/* Whether a ball on the grid can roll a little further that way and still be on safe snow. */
static bool snow_ahead(const Pilot *pilot, const Ball *ball, int direction) {
    if (ball->body.ground.thing != NO_THING) return true;
    if (ball->touch[direction > 0 ? SIDE_RIGHT : SIDE_LEFT] != TOUCH_NOTHING) return false;
    Vec ahead = vec_add(ball->body.position, vec(direction * 0.4, 0));
    Cell floor = level_cell_at(pilot->level, vec(ahead.x, ahead.y - ball->body.radius - 0.45));
    if (floor.shape == SHAPE_AIR && ball->body.ground.normal.y < 1)
        floor = level_cell_at(pilot->level, vec(ahead.x, ahead.y - ball->body.radius - 1.2));
    if (floor.shape == SHAPE_AIR || floor.surface != SURFACE_SNOW) return false;
    Vec nose = vec(ahead.x + direction * ball->body.radius, ahead.y);
    return !cell_rules(pilot->level, level_cell_at(pilot->level, nose))->hurts;
}

static bool grow(Pilot *pilot, int direction) {
    const Ball *base = ball_base(pilot->world, steered(pilot));
    if (!on_snow(base) || base->progress >= 1) return false;
    int id = base->id;
    int size = base->size;
    Vec start = base->body.position;
    for (int tick = 0, stalled = 0; tick < GROW_LIMIT && stalled < ROLL_LIMIT; tick++) {
        bool far =
            !base->body.orbiting && (base->body.position.x - start.x) * direction > GROW_RANGE;
        if ((far || !snow_ahead(pilot, base, direction)) && snow_ahead(pilot, base, -direction))
            direction = -direction;
        double progress = base->progress;
        pilot_tick(pilot, buttons_towards(direction));
        base = world_ball(pilot->world, id);
        if (!base || !steered(pilot) || base->size != size || base->progress >= 1) {
            fall(pilot, 0);
            return true;
        }
        stalled = base->progress > progress ? 0 : stalled + 1;
    }
    return false;
}

static void stop(Pilot *pilot) {
    for (int tick = 0; tick < STOP_LIMIT; tick++) {
        const Ball *ball = steered(pilot);
        if (!ball || own_speed(ball) < REST_SPEED) return;
        pilot_tick(pilot, 0);
    }
}

static bool all_at_rest(const Pilot *pilot) {
    const World *world = pilot->world;
    for (int i = 0; i < world->ball_count; i++)
        if (own_speed(ball_base(world, &world->balls[i])) > REST_SPEED) return false;
    return !loose_moving(pilot->level, world, REST_SPEED);
}

static void await_throw(Pilot *pilot, Move move) {
    for (int tick = 0; tick < REST_LIMIT && steered(pilot) && landed(pilot->world); tick++) {
        if (tick >= move.ticks && all_at_rest(pilot)) break;
        pilot_tick(pilot, 0);
    }
    fall(pilot, move.direction);
}

static bool pump(Pilot *pilot, Move move) {
    for (int tick = 0; tick < move.ticks && steered(pilot); tick++) {
        const Ball *base = ball_base(pilot->world, steered(pilot));
        if (!ground_rules(pilot->level, base)->pumped) return false;
        double going = base->body.ground.velocity.x;
        int leaning = buttons_direction(pilot->world->held);
        int direction = fabs(going) > REST_SPEED ? (going > 0 ? 1 : -1)
                        : leaning                ? leaning
                                                 : move.direction;
        pilot_tick(pilot, buttons_towards(direction));
    }
    return true;
}

static void await_next_ball(Pilot *pilot, bool hurry) {
    const World *world = pilot->world;
    for (int tick = 0; tick < SPAWN_LIMIT && !newest_active(world); tick++) {
        if (world->finished || world->out_of_balls || world->balls_left == 0) return;
        pilot_tick(pilot, 0);
    }
    fall(pilot, 0);
    for (int tick = 0; !hurry && tick < REST_LIMIT && steered(pilot) && !all_at_rest(pilot); tick++)
        pilot_tick(pilot, 0);
}

static bool steer(Pilot *pilot, Move move) {
    Buttons way = ground_buttons(move);
    switch ((MoveKind)move.kind) {
    case MOVE_ROLL: roll(pilot, move); break;
    case MOVE_JUMP: jump(pilot, move); break;
    case MOVE_POUNCE: return pounce(pilot, move);
    case MOVE_EDGE: return leave_edge(pilot, move);
    case MOVE_DOWN:
        hold(pilot, way | BUTTON_DOWN, move.ticks);
        fall(pilot, 0);
        break;
    case MOVE_WAIT: wait(pilot, move.ticks); break;
    case MOVE_AWAIT_THROW: await_throw(pilot, move); break;
    case MOVE_PUMP: return pump(pilot, move);
    case MOVE_GROW: return grow(pilot, move.direction);
    case MOVE_FREEZE:
        hold(pilot, way, move.ticks);
        hold(pilot, (way & BUTTON_TUCK) | BUTTON_FREEZE, 1);
        break;
    case MOVE_STOP_FREEZE:
        stop(pilot);
        hold(pilot, BUTTON_FREEZE, 1);
        break;
    }
    return true;
}

bool move_play(Pilot *pilot, Move move) {
    if (steered(pilot) && !steer(pilot, move)) return false;
    if (!steered(pilot)) await_next_ball(pilot, move.hurry);
    return true;
}

void plan_play(const Plan *plan, int count, Pilot *pilot, const World *start) {
    world_copy(pilot->world, start);
    for (int i = 0; i < count; i++) move_play(pilot, plan->moves[i]);
}
