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
