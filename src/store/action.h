/* Everything that a key or a pad's button can mean. One press may mean several things (Space is
 * both Jump and Confirm); the screen on top decides which of them it acts on. */
#pragma once

#include "base/span.h"

#include <stdint.h>

typedef enum Action {
    /* The first six are the simulation's Buttons, in the order of their bits. */
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_JUMP,
    ACTION_DOWN,
    ACTION_FREEZE,
    ACTION_TUCK,
    ACTION_LOOK,
    ACTION_REWIND,
    ACTION_TAKE_BACK,
    ACTION_FAST_FORWARD,
    ACTION_RESTART,
    ACTION_PAUSE,

    ACTION_GHOST, /* the next choice of ghost, the hint among them */
    ACTION_OVERLAY,
    ACTION_REPLAY_LAST, /* the previous attempt's inputs, on the level as it is now */
    ACTION_SAVE_STATE,
    ACTION_LOAD_STATE,
    ACTION_NEXT_SLOT,
    ACTION_SLOW_MOTION,
    ACTION_FRAME_STEP, /* stops and starts the clock */
    ACTION_STEP_FORWARD,
    ACTION_STEP_BACK,
    ACTION_TAKE_OVER,
    ACTION_SAVE_TAKE_OVER,
    ACTION_INSPECT, /* the panel of numbers and input lines */
    ACTION_FULLSCREEN,

    /* The menus' own cannot be rebound, so that nobody is ever locked out of them. */
    ACTION_MENU_UP,
    ACTION_MENU_DOWN,
    ACTION_MENU_LEFT,
    ACTION_MENU_RIGHT,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_CLEAR, /* removes a binding */
    ACTION_EDIT,  /* opens the chosen level in the editor */

    ACTION_COUNT,
    ACTION_BINDABLE_COUNT = ACTION_MENU_UP,
} Action;

/* A bit for each Action. */
typedef uint64_t Actions;

static inline Actions action_bit(Action action) { return (Actions)1 << action; }

enum { ACTIONS_OF_THE_BALL = (1 << ACTION_LOOK) - 1 };

/* As in settings files and in a sign's braces: "jump", "save-state". */
const char *action_name(Action action);

/* In any letter case. ACTION_COUNT where there is none of that name. */
Action action_from_name(Span name);

/* As menus show it: "Save state". */
const char *action_label(Action action);
