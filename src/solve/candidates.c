#include "solve/candidates.h"

#include "solve/lifts.h"
#include "solve/machines.h"
#include "solve/perch.h"
#include "solve/situation.h"
#include "solve/speed.h"

#include <assert.h>

/* In ticks. */
enum {
    HOP = 8,
    FULL_JUMP = 44,
    LONG_JUMP = 56, /* held through the apex, where it halves gravity */
    HALF_FLIGHT = 30,
    EDGE_REACH = 16,
    DROP = 12,
    PUSH = 30,
    PAUSE = 36,
    PUMP = 10,
    LONGEST_AIM = 180,
    CHARGE = 150,
    GLIDE = 200, /* Jump, held so that a tucked ball does not dive */
};

/* In cells: how far off a slope is that a tucked ball can roll on to, and can jump on to. */
enum { SLOPE_AT_HAND = 1, SLOPE_IN_REACH = 7 };

static const double PUSH_REACH = 1.0;
static const double AIR_SPEED = 7.5; /* of a steered ball, roughly */
static const double THROW_REACH = 3;
static const double JUMP_REACH = 6.5;

static void add(Candidates *list, Move move) {
    assert(list->count < MAX_CANDIDATES);
    list->moves[list->count++] = move;
}

static Move flight(MoveKind kind, int direction, int jump_until, int from, int until) {
    return (Move){.kind = (uint8_t)kind,
                  .direction = (int8_t)direction,
                  .ticks = kind == MOVE_EDGE ? EDGE_REACH : 0,
                  .jump_until = (uint8_t)jump_until,
                  .steer_from = (uint8_t)from,
                  .steer_until = (uint8_t)until};
}

static Move timed(MoveKind kind, int direction, int ticks) {
    return (Move){.kind = (uint8_t)kind, .direction = (int8_t)direction, .ticks = (uint16_t)ticks};
}

static Move tucked(Move move) {
    move.tuck_until = ALWAYS;
    return move;
}

static bool is_close_ahead(const Ball *ball, const Ball *other, int direction) {
    Vec apart = vec_sub(other->body.position, ball->body.position);
    double gap = vec_length(apart) - ball->body.radius - other->body.radius;
    return gap < PUSH_REACH && vec_dot(apart, vec_right(ball->body.up)) * direction > 0;
}

bool candidates_can_push(const Level *level, const World *world, int direction) {
    const Ball *ball = newest_active(world), *base = ball_base(world, ball);
    for (const Ball *other = world->balls; other < world->balls + world->ball_count; other++) {
        if (ball_base(world, other) == base) continue;
        if (is_close_ahead(ball, other, direction) || is_close_ahead(base, other, direction))
            return true;
    }
    return loose_ahead(level, world, base, direction, PUSH_REACH);
}

static bool on_ledge(const Level *level, const Ball *ball) {
    Vec under = vec(ball->body.position.x, ball->body.position.y - ball->body.radius - 0.5);
    return level_cell_at(level, under).shape == SHAPE_LEDGE;
}

/* Whether a jump straight up could lead anywhere. */
static bool open_above(const Level *level, const Ball *ball) {
    if (ball->body.orbiting) return true;
    for (int up = 0; up <= 3; up++) {
        Cell cell = level_cell_at(level, vec_add(ball->body.position, vec(0, up)));
        if (cell.shape == SHAPE_LEDGE || cell.thing != NO_THING) return true;
    }
    return false;
}

static void add_one_way(Candidates *list, const Level *level, const World *world, const Ball *ball,
                        int direction) {
    if (!ball_grounded(ball) && ball->blown) return;
    if (perch_ahead(level, world, ball, direction))
        add(list, flight(MOVE_POUNCE, direction, FULL_JUMP, 0, 0));
    add(list, flight(MOVE_JUMP, direction, FULL_JUMP, 0, ALWAYS));
    add(list, flight(MOVE_JUMP, direction, HOP, 0, ALWAYS));
    add(list, flight(MOVE_JUMP, direction, FULL_JUMP, 0, HALF_FLIGHT));
    add(list, flight(MOVE_JUMP, direction, FULL_JUMP, HALF_FLIGHT, ALWAYS));
    add(list, flight(MOVE_EDGE, direction, LONG_JUMP, 0, ALWAYS));
    add(list, flight(MOVE_EDGE, direction, 0, 0, 0));
    if (ball_beneath(ball) != NO_BALL || candidates_can_push(level, world, direction) ||
        count_active(world) > 1)
        add(list, timed(MOVE_DOWN, direction, PUSH));
}

/* A fast ball goes on, leaps or brakes. What it can do when slow is tried once it is. */
static Candidates fast_moves(const Ball *ball) {
    int direction = heading_of(ball);
    Candidates list = {.count = 0};
    add(&list, tucked(timed(MOVE_ROLL, direction, 0)));
    add(&list, timed(MOVE_ROLL, direction, 0));
    add(&list, tucked(flight(MOVE_JUMP, direction, GLIDE, 0, ALWAYS)));
    add(&list, tucked(flight(MOVE_EDGE, direction, GLIDE, 0, ALWAYS)));
    /* It leaves a steep ramp straight up, and may then steer back over where it came from. */
    if (ball->body.velocity.y > 0) {
        Move back = flight(MOVE_EDGE, direction, GLIDE, 0, HALF_FLIGHT);
        back.ticks = 4 * EDGE_REACH;
        back.tuck_until = HALF_FLIGHT;
        back.direction_after = (int8_t)-direction;
        add(&list, back);
    }
    return list;
}

static void add_runs(Candidates *list, const Level *level, const World *world, int direction) {
    const Ball *base = ball_base(world, newest_active(world));
    if (may_tuck(world) && slope_ahead(level, base, direction, SLOPE_AT_HAND))
        add(list, tucked(timed(MOVE_ROLL, direction, 0)));
    if (breakable_ahead(level, world, base, direction))
        add(list, timed(MOVE_ROLL, direction, CHARGE));
}

static void add_throws(Candidates *list, const Level *level, const World *world, const Ball *base) {
    if (!thrower_near(level, world, base->body.position, THROW_REACH)) return;
    add(list, timed(MOVE_AWAIT_THROW, 0, DROP));
    if (!ground_rules(level, base)->throws) return;
    add(list, timed(MOVE_AWAIT_THROW, -1, DROP));
    add(list, timed(MOVE_AWAIT_THROW, 1, DROP));
}

/* A jump that steers for just long enough to come down where it throws a ball. */
static void add_aimed_jump(Candidates *list, const Level *level, const World *world) {
    Vec at = newest_active(world)->body.position, spot;
    if (!throwing_spot(level, world, at, &spot)) return;
    int ticks = (int)(fabs(spot.x - at.x) / AIR_SPEED * TICKS_PER_SECOND);
    if (ticks <= LONGEST_AIM)
        add(list, flight(MOVE_JUMP, spot.x > at.x ? 1 : -1, FULL_JUMP, 0, ticks));
}

Candidates candidates_travel(const Level *level, const World *world, int direction) {
    const Ball *ball = newest_active(world);
    const Ball *base = ball_base(world, ball);
    if (is_fast(base)) return fast_moves(base);
    Candidates list = {.count = 0};
    if (ground_rules(level, base)->pumped) add(&list, timed(MOVE_PUMP, direction, PUMP));
    add(&list, timed(MOVE_ROLL, direction, 0));
    add(&list, timed(MOVE_ROLL, -direction, 0));
    add_runs(&list, level, world, direction);
    add_runs(&list, level, world, -direction);
    add_one_way(&list, level, world, ball, direction);
    add_one_way(&list, level, world, ball, -direction);
    if (on_ledge(level, ball) || count_active(world) > 1) add(&list, timed(MOVE_DOWN, 0, DROP));
    bool timing = situation_timed(level, world, ball);
    if (timing || open_above(level, ball)) add(&list, flight(MOVE_JUMP, 0, FULL_JUMP, 0, 0));
    if (timing) add(&list, timed(MOVE_WAIT, 0, PAUSE));
    if (timing) add_throws(&list, level, world, base);
    if (timing && ball_lift(level, world, ball) == NO_THING) {
        int call = lift_next_call(level, world, ball_foot(base), world->tick);
        if (call) add(&list, timed(MOVE_WAIT, 0, call));
    }
    return list;
}

Candidates candidates_full(const Level *level, const World *world, bool may_freeze) {
    Candidates list = candidates_travel(level, world, 1);
    const Ball *base = ball_base(world, newest_active(world));
    if (is_fast(base)) return list;
    add_aimed_jump(&list, level, world);
    if (base->size < SIZE_COUNT)
        add(&list, timed(MOVE_GROW, base->body.velocity.x < 0 ? -1 : 1, 0));
    if (may_freeze) {
        add(&list, timed(MOVE_STOP_FREEZE, 0, 0));
        bool slides = base->body.ground.surface == SURFACE_ICE;
        if (slides) add(&list, timed(MOVE_FREEZE, 0, 0));
    }
    return list;
}

void candidates_narrow(Candidates *list, const Level *level, const World *world) {
    const Ball *ball = newest_active(world);
    if (ball_beneath(ball) != NO_BALL || situation_timed(level, world, ball)) return;
    bool wanted[3] = {false}; /* by direction */
    for (const Ball *other = world->balls; other < world->balls + world->ball_count; other++) {
        if (other == ball) continue;

        Vec apart = vec_sub(other->body.position, ball->body.position);
        double ahead = vec_dot(apart, vec_right(ball->body.up));
        if (vec_length(apart) < JUMP_REACH) wanted[ahead < 0 ? 0 : 2] = wanted[1] = true;
    }
    for (int direction = -1; direction <= 1; direction += 2)
        if (loose_ahead(level, world, ball, direction, JUMP_REACH))
            wanted[direction + 1] = wanted[1] = true;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        Move move = list->moves[i];
        if (wanted[move.direction + 1] || !is_flight(move)) list->moves[kept++] = move;
    }
    list->count = kept;
}

static Move random_flight(Rng *rng, int direction, bool may_freeze) {
    bool from_edge = rng_one_in(rng, 4);
    int jump_until = rng_int(rng, 0, 2) ? rng_int(rng, 36, 64) : rng_int(rng, 1, 36);
    if (from_edge && rng_int(rng, 0, 1)) jump_until = 0;
    /* One draw to a statement: C leaves the order of arguments and operands to the compiler. */
    int steer_until = rng_int(rng, 0, 1) ? ALWAYS : rng_int(rng, 1, 70);
    int steer_from = rng_int(rng, 0, 3) ? 0 : rng_int(rng, 1, 45);
    Move move =
        flight(from_edge ? MOVE_EDGE : MOVE_JUMP, direction, jump_until, steer_from, steer_until);
    int runs_up = from_edge ? 0 : rng_int(rng, 0, 1);
    move.ticks = (uint16_t)(from_edge ? 3 * EDGE_REACH : runs_up * rng_int(rng, 1, 30));
    move.direction_after = (int8_t)(rng_int(rng, 0, 1) * -direction);
    if (may_freeze && rng_one_in(rng, 8)) move.freeze_at = (uint8_t)rng_int(rng, 1, 70);
    return move;
}

/* Mostly it rolls on, so that what else it does is done at speed, and at many places. */
static Move random_fast_move(const Ball *ball, bool may_freeze, Rng *rng) {
    int direction = heading_of(ball);
    int choice = rng_int(rng, 0, 15);
    if (choice < 6) return tucked(timed(MOVE_ROLL, direction, rng_int(rng, 0, HALF_FLIGHT)));
    if (choice == 6 && may_freeze) return tucked(timed(MOVE_FREEZE, direction, 0));
    Move move = tucked(random_flight(rng, direction, may_freeze));
    if (move.jump_until && rng_int(rng, 0, 1)) move.jump_until = (uint8_t)rng_int(rng, 1, GLIDE);
    if (rng_one_in(rng, 3)) move.tuck_until = (uint8_t)rng_int(rng, 1, GLIDE / 2);
    return move;
}

/* Whether a slow ball could gain by tucking: from a slope, from wind, or by bowling another. */
static bool tuck_may_help(const Level *level, const World *world, Move move) {
    const Ball *ball = newest_active(world);
    if (!may_tuck(world) || (move.kind != MOVE_ROLL && !is_flight(move))) return false;
    return ball->blown || slope_ahead(level, ball, move.direction, SLOPE_IN_REACH) ||
           (move.kind == MOVE_ROLL && candidates_can_push(level, world, move.direction));
}

Move candidates_random(const Level *level, const World *world, bool may_freeze, Rng *rng) {
    const Ball *ball = newest_active(world);
    if (is_fast(ball_base(world, ball)))
        return random_fast_move(ball_base(world, ball), may_freeze, rng);
    int direction = rng_int(rng, 0, 1) * 2 - 1;
    int choice = rng_int(rng, 0, 19);
    bool can_push = ball_beneath(ball) != NO_BALL || candidates_can_push(level, world, direction);
    Move move;
    if (choice < 8 && ground_rules(level, ball_base(world, ball))->pumped)
        move = timed(MOVE_PUMP, direction, rng_int(rng, 1, 4 * PAUSE));
    else if (choice < 4)
        move = timed(MOVE_ROLL, direction, 0);
    else if (choice < 8 && can_push)
        move = timed(MOVE_DOWN, direction, rng_int(rng, DROP, 4 * PUSH));
    else if (choice == 8)
        move = timed(MOVE_WAIT, 0, rng_int(rng, DROP, 4 * PAUSE));
    else if (choice == 9)
        move = timed(MOVE_GROW, direction, 0);
    else if (choice == 10 && may_freeze)
        move = timed(MOVE_FREEZE, direction, rng_int(rng, 0, HALF_FLIGHT));
    else
        move = random_flight(rng, direction, may_freeze);
    move.hurry = rng_one_in(rng, 4);
    return tuck_may_help(level, world, move) && rng_one_in(rng, 4) ? tucked(move) : move;
}
