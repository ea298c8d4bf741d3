#include "app/input/bindings.h"

#include <assert.h>
#include <string.h>

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_##name)
#define AXIS(name, positive) CONTROL_AXIS(SDL_CONTROLLER_AXIS_##name, positive)

static_assert(ACTION_COUNT <= 8 * sizeof(Actions), "an action needs a bit");

static const Control DEFAULTS[ACTION_COUNT][DEVICE_COUNT][BINDINGS_PER_ACTION] = {
    [ACTION_LEFT] = {{KEY(LEFT), KEY(A)}, {AXIS(LEFTX, 0), PAD(DPAD_LEFT)}},
    [ACTION_RIGHT] = {{KEY(RIGHT), KEY(D)}, {AXIS(LEFTX, 1), PAD(DPAD_RIGHT)}},
    [ACTION_JUMP] = {{KEY(SPACE), KEY(Z), KEY(UP), KEY(W)}, {PAD(A)}},
    [ACTION_DOWN] = {{KEY(DOWN), KEY(S)}, {AXIS(LEFTY, 1), PAD(DPAD_DOWN)}},
    [ACTION_FREEZE] = {{KEY(X)}, {PAD(X)}},
    [ACTION_LOOK] = {{KEY(TAB)}, {PAD(RIGHTSHOULDER)}},
    [ACTION_REWIND] = {{KEY(BACKSPACE), KEY(LSHIFT)}, {PAD(LEFTSHOULDER)}},
    [ACTION_RESTART] = {{KEY(R)}, {PAD(Y)}},
    [ACTION_PAUSE] = {{KEY(ESCAPE)}, {PAD(START)}},

    [ACTION_GHOST] = {{KEY(G)}, {PAD(BACK)}},
    [ACTION_OVERLAY] = {{KEY(F1)}},
    [ACTION_REPLAY_LAST] = {{KEY(F2)}},
    [ACTION_SAVE_STATE] = {{KEY(F5)}},
    [ACTION_LOAD_STATE] = {{KEY(F9)}},
    [ACTION_NEXT_SLOT] = {{KEY(F6)}},
    [ACTION_SLOW_MOTION] = {{KEY(F3)}},
    [ACTION_FRAME_STEP] = {{KEY(F4)}},
    [ACTION_STEP_FORWARD] = {{KEY(PERIOD)}, {AXIS(TRIGGERRIGHT, 1)}},
    [ACTION_STEP_BACK] = {{KEY(COMMA)}, {AXIS(TRIGGERLEFT, 1)}},
    [ACTION_TAKE_OVER] = {{KEY(T)}, {PAD(RIGHTSTICK)}},
    [ACTION_FULLSCREEN] = {{KEY(F11)}},

    [ACTION_MENU_UP] = {{KEY(UP), KEY(W)}, {PAD(DPAD_UP), AXIS(LEFTY, 0)}},
    [ACTION_MENU_DOWN] = {{KEY(DOWN), KEY(S)}, {PAD(DPAD_DOWN), AXIS(LEFTY, 1)}},
    [ACTION_MENU_LEFT] = {{KEY(LEFT), KEY(A)}, {PAD(DPAD_LEFT), AXIS(LEFTX, 0)}},
    [ACTION_MENU_RIGHT] = {{KEY(RIGHT), KEY(D)}, {PAD(DPAD_RIGHT), AXIS(LEFTX, 1)}},
    [ACTION_CONFIRM] = {{KEY(RETURN), KEY(SPACE), KEY(Z), KEY(KP_ENTER)}, {PAD(A)}},
    [ACTION_BACK] = {{KEY(ESCAPE), KEY(X)}, {PAD(B)}},
    [ACTION_CLEAR] = {{KEY(DELETE), KEY(BACKSPACE)}, {PAD(X)}},
};

void bindings_reset(Bindings *bindings) {
    for (int device = 0; device < DEVICE_COUNT; device++)
        for (int action = 0; action < ACTION_COUNT; action++)
            memcpy(bindings->controls[device][action], DEFAULTS[action][device],
                   sizeof DEFAULTS[action][device]);
}

Actions bindings_actions(const Bindings *bindings, Control control) {
    if (control == CONTROL_NONE) return 0;
    Actions actions = 0;
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < BINDINGS_PER_ACTION; i++)
            if (bindings->controls[control_device(control)][action][i] == control)
                actions |= 1U << action;
    return actions;
}

bool bindings_reserved(Control control) { return control == KEY(ESCAPE) || control == PAD(START); }

static bool take_out(Control *list, Control control) {
    int kept = 0;
    for (int i = 0; i < BINDINGS_PER_ACTION; i++)
        if (list[i] != control) list[kept++] = list[i];
    for (int i = kept; i < BINDINGS_PER_ACTION; i++) list[i] = CONTROL_NONE;
    return kept < BINDINGS_PER_ACTION;
}

Action bindings_add(Bindings *bindings, Action action, Control control) {
    assert(action < ACTION_BINDABLE_COUNT && control != CONTROL_NONE);
    Action loser = ACTION_COUNT;
    if (bindings_reserved(control)) return loser;
    Device device = control_device(control);
    for (Action other = 0; other < ACTION_BINDABLE_COUNT; other++)
        if (take_out(bindings->controls[device][other], control) && other != action) loser = other;

    /* A full list lets go of its oldest control that is not reserved. */
    Control *list = bindings->controls[device][action];
    int last = BINDINGS_PER_ACTION - 1;
    if (bindings_reserved(list[last])) last--;
    memmove(list + 1, list, (size_t)last * sizeof *list);
    list[0] = control;
    return loser;
}

void bindings_clear(Bindings *bindings, Device device, Action action) {
    assert(action < ACTION_BINDABLE_COUNT);
    Control *list = bindings->controls[device][action];
    memset(list, 0, BINDINGS_PER_ACTION * sizeof *list);
    if (action == ACTION_PAUSE) list[0] = DEFAULTS[ACTION_PAUSE][device][0];
}
