/* Stacks: what a ball finds by following one detector from ball to ball. */
#pragma once

#include "sim/world.h"

enum { STACK_MAX_DEPTH = 20 };

typedef enum StackKind { STACK_BOTTOM, STACK_TOP, STACK_FORWARD, STACK_BACK } StackKind;

typedef struct Stack {
    int depth;  /* balls in it, without the one that looks */
    int weight; /* likewise */
    int end;    /* the index of the last ball; the one that looks when the stack is empty */
    int beyond; /* what the last ball's detector holds */
    int16_t balls[STACK_MAX_DEPTH]; /* indexes, nearest first */
} Stack;

/* Forward and back follow the direction in World.held, and are empty when there is none. */
Stack stack_look_up(const World *world, int ball, StackKind kind);

/* The ball's own weight and all that it carries. */
int stack_load(const World *world, int ball);

/* The loads of all the balls that stand on the thing. */
int stacks_load_on(const World *world, int thing);

/* The active ball that heads this one's stack, which may be itself, or NO_BALL. */
int stack_active_head(const World *world, int ball);

/* What counts at the pole: how many balls, from `head` down, are each smaller than the next. */
int stack_snowman_height(const World *world, int head);

/* Whether it was awake once, and now sleeps in no active ball's stack. */
bool stack_left_behind(const World *world, const Level *level, int ball);

/* Whether the ball, or the end of its bottom stack, rests on terrain, water or thorns. */
bool stack_supported(const World *world, int ball);

/* Whether the ball's top stack and `extra` weight together would burst it. */
bool stack_too_heavy(const World *world, const Tuning *tuning, int ball, int extra);
