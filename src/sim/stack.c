#include "sim/stack.h"

/* SIDE_COUNT where there is no side to follow. */
static Side side_of(const World *world, StackKind kind) {
    if (kind == STACK_BOTTOM) return SIDE_GROUND;
    if (kind == STACK_TOP) return SIDE_CEILING;
    int direction = buttons_direction(world->held) * (kind == STACK_FORWARD ? 1 : -1);
    return direction > 0 ? SIDE_RIGHT : direction < 0 ? SIDE_LEFT : SIDE_COUNT;
}

Stack stack_look_up(const World *world, int ball, StackKind kind) {
    Stack stack = {.end = ball, .beyond = TOUCH_NOTHING};
    Side side = side_of(world, kind);
    if (side == SIDE_COUNT) return stack;
    for (;;) {
        stack.beyond = world->balls[stack.end].touch[side];
        /* A row can close on itself round a planet. */
        if (stack.beyond < 0 || stack.beyond == ball || stack.depth == STACK_MAX_DEPTH)
            return stack;
        stack.end = stack.beyond;
        stack.weight += world->balls[stack.end].size;
        stack.balls[stack.depth++] = (int16_t)stack.end;
    }
}

int stack_load(const World *world, int ball) {
    return world->balls[ball].size + stack_look_up(world, ball, STACK_TOP).weight;
}

int stacks_load_on(const World *world, int thing) {
    int load = 0;
    for (int i = 0; i < world->ball_count; i++)
        if (!world->balls[i].gone && world->balls[i].body.ground.thing == thing)
            load += stack_load(world, i);
    return load;
}

int stack_active_head(const World *world, int ball) {
    int head = stack_look_up(world, ball, STACK_TOP).end;
    return world->balls[head].active ? head : NO_BALL;
}

int stack_snowman_height(const World *world, int head) {
    Stack bottom = stack_look_up(world, head, STACK_BOTTOM);
    int height = 1;
    for (int above = head; height <= bottom.depth; height++) {
        int below = bottom.balls[height - 1];
        if (world->balls[below].size <= world->balls[above].size) break;
        above = below;
    }
    return height;
}

bool stack_supported(const World *world, int ball) {
    Stack bottom = stack_look_up(world, ball, STACK_BOTTOM);
    const Ball *base = &world->balls[bottom.end];
    return bottom.beyond == TOUCH_TERRAIN || base->pinned || base->floating ||
           bottom.depth == STACK_MAX_DEPTH;
}

bool stack_too_heavy(const World *world, const Tuning *tuning, int ball, int extra) {
    int carried = stack_look_up(world, ball, STACK_TOP).weight + extra;
    return carried > world->balls[ball].size * tuning->weight_limit_factor;
}

bool stack_left_behind(const World *world, const Level *level, int ball) {
    /* The map's own balls have the first ids, in their order. */
    int id = world->balls[ball].id;
    bool woke = id > level->ball_count || level->balls[id - 1].active;
    return woke && stack_active_head(world, ball) == NO_BALL;
}
