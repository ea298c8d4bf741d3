#include "solve/candidates.h"

#include "solve/lifts.h"
#include "solve/situation.h"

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
};

static const double PUSH_REACH = 1.0;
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

bool candidates_can_push(const World *world, int direction) {
    const Ball *ball = newest_active(world);
    for (const Ball *other = world->balls; other < world->balls + world->ball_count; other++) {
        Vec apart = vec_sub(other->body.position, ball->body.position);
        double gap = vec_length(apart) - ball->body.radius - other->body.radius;
        if (gap < PUSH_REACH && vec_dot(apart, vec_right(ball->body.up)) * direction > 0)
            return true;
    }
    return false;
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

static void add_one_way(Candidates *list, const World *world, const Ball *ball, int direction) {
    if (!ball_grounded(ball) && ball->blown) return;
    add(list, flight(MOVE_JUMP, direction, FULL_JUMP, 0, STEER_ALWAYS));
    add(list, flight(MOVE_JUMP, direction, HOP, 0, STEER_ALWAYS));
    add(list, flight(MOVE_JUMP, direction, FULL_JUMP, 0, HALF_FLIGHT));
    add(list, flight(MOVE_JUMP, direction, FULL_JUMP, HALF_FLIGHT, STEER_ALWAYS));
    add(list, flight(MOVE_EDGE, direction, LONG_JUMP, 0, STEER_ALWAYS));
    add(list, flight(MOVE_EDGE, direction, 0, 0, 0));
    if (ball_beneath(ball) != NO_BALL || candidates_can_push(world, direction) ||
        count_active(world) > 1)
        add(list, timed(MOVE_DOWN, direction, PUSH));
}

Candidates candidates_travel(const Level *level, const World *world, int direction) {
    const Ball *ball = newest_active(world);
    Candidates list = {.count = 0};
    add(&list, timed(MOVE_ROLL, direction, 0));
    add(&list, timed(MOVE_ROLL, -direction, 0));
    add_one_way(&list, world, ball, direction);
    add_one_way(&list, world, ball, -direction);
    if (on_ledge(level, ball) || count_active(world) > 1) add(&list, timed(MOVE_DOWN, 0, DROP));
    bool timing = situation_timed(level, world, ball);
    if (timing || open_above(level, ball)) add(&list, flight(MOVE_JUMP, 0, FULL_JUMP, 0, 0));
    if (timing) add(&list, timed(MOVE_WAIT, 0, PAUSE));
    if (timing && ball_lift(level, world, ball) == NO_THING) {
        int call = lift_next_call(level, ball_foot(ball_base(world, ball)), world->tick);
        if (call) add(&list, timed(MOVE_WAIT, 0, call));
    }
    return list;
}

Candidates candidates_full(const Level *level, const World *world, bool may_freeze) {
    Candidates list = candidates_travel(level, world, 1);
    const Ball *base = ball_base(world, newest_active(world));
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
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        Move move = list->moves[i];
        if (wanted[move.direction + 1] || (move.kind != MOVE_JUMP && move.kind != MOVE_EDGE))
            list->moves[kept++] = move;
    }
    list->count = kept;
}

static Move random_flight(Rng *rng, int direction, bool may_freeze) {
    bool from_edge = rng_int(rng, 0, 3) == 0;
    int jump_until = rng_int(rng, 0, 2) ? rng_int(rng, 36, 64) : rng_int(rng, 1, 36);
    if (from_edge && rng_int(rng, 0, 1)) jump_until = 0;
    Move move = flight(from_edge ? MOVE_EDGE : MOVE_JUMP, direction, jump_until,
                       rng_int(rng, 0, 3) ? 0 : rng_int(rng, 1, 45),
                       rng_int(rng, 0, 1) ? STEER_ALWAYS : rng_int(rng, 1, 70));
    move.ticks = (uint16_t)(from_edge ? 3 * EDGE_REACH : rng_int(rng, 0, 1) * rng_int(rng, 1, 30));
    move.direction_after = (int8_t)(rng_int(rng, 0, 1) * -direction);
    if (may_freeze && rng_int(rng, 0, 7) == 0) move.freeze_at = (uint8_t)rng_int(rng, 1, 70);
    return move;
}

Move candidates_random(const World *world, bool may_freeze, Rng *rng) {
    const Ball *ball = newest_active(world);
    int direction = rng_int(rng, 0, 1) * 2 - 1;
    int choice = rng_int(rng, 0, 19);
    bool can_push = ball_beneath(ball) != NO_BALL || candidates_can_push(world, direction);
    Move move;
    if (choice < 4)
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
    move.hurry = rng_int(rng, 0, 3) == 0;
    return move;
}
