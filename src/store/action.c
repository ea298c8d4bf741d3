#include "store/action.h"

#include <assert.h>

static_assert(ACTION_COUNT <= 8 * sizeof(Actions), "an action needs a bit");

static const struct {
    const char *name, *label;
} ACTIONS[ACTION_COUNT] = {
    [ACTION_LEFT] = {"left", "Left"},
    [ACTION_RIGHT] = {"right", "Right"},
    [ACTION_JUMP] = {"jump", "Jump"},
    [ACTION_DOWN] = {"down", "Down"},
    [ACTION_FREEZE] = {"freeze", "Freeze"},
    [ACTION_TUCK] = {"tuck", "Tuck"},
    [ACTION_LOOK] = {"look", "Look"},
    [ACTION_REWIND] = {"rewind", "Rewind"},
    [ACTION_TAKE_BACK] = {"take-back", "Take back a ball"},
    [ACTION_FAST_FORWARD] = {"fast-forward", "Fast-forward"},
    [ACTION_RESTART] = {"restart", "Restart"},
    [ACTION_PAUSE] = {"pause", "Pause"},
    [ACTION_GHOST] = {"ghost", "Ghost or hint"},
    [ACTION_OVERLAY] = {"overlay", "Level overlay"},
    [ACTION_REPLAY_LAST] = {"replay-last", "Replay last attempt"},
    [ACTION_SAVE_STATE] = {"save-state", "Save state"},
    [ACTION_LOAD_STATE] = {"load-state", "Load state"},
    [ACTION_NEXT_SLOT] = {"next-slot", "Next slot"},
    [ACTION_SLOW_MOTION] = {"slow-motion", "Slow motion"},
    [ACTION_FRAME_STEP] = {"frame-step", "Stop the clock"},
    [ACTION_STEP_FORWARD] = {"step-forward", "Step forwards"},
    [ACTION_STEP_BACK] = {"step-back", "Step back"},
    [ACTION_TAKE_OVER] = {"take-over", "Take over a replay"},
    [ACTION_SAVE_TAKE_OVER] = {"save-take-over", "Save a take-over"},
    [ACTION_INSPECT] = {"inspect", "Inspect the ball"},
    [ACTION_FULLSCREEN] = {"fullscreen", "Fullscreen"},
    [ACTION_MENU_UP] = {"menu-up", "Up"},
    [ACTION_MENU_DOWN] = {"menu-down", "Down"},
    [ACTION_MENU_LEFT] = {"menu-left", "Left"},
    [ACTION_MENU_RIGHT] = {"menu-right", "Right"},
    [ACTION_CONFIRM] = {"confirm", "Confirm"},
    [ACTION_BACK] = {"back", "Back"},
    [ACTION_CLEAR] = {"clear", "Clear"},
    [ACTION_EDIT] = {"edit", "Edit"},
};

const char *action_name(Action action) { return ACTIONS[action].name; }
Action action_from_name(Span name) {
    Action action = 0;
    while (action < ACTION_COUNT && !span_is(name, ACTIONS[action].name)) action++;
    return action;
}

const char *action_label(Action action) { return ACTIONS[action].label; }
