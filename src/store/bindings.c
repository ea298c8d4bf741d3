#include "store/bindings.h"

#include <assert.h>
#include <string.h>

/* The keyboard's, and the pad's. */
static const char *const DEFAULTS[ACTION_COUNT][DEVICE_COUNT] = {
    [ACTION_LEFT] = {"left a", "-leftx dpleft"},
    [ACTION_RIGHT] = {"right d", "+leftx dpright"},
    [ACTION_JUMP] = {"space z up w", "a"},
    [ACTION_DOWN] = {"down s", "+lefty dpdown"},
    [ACTION_FREEZE] = {"x", "x"},
    [ACTION_TUCK] = {"c k", "b +righttrigger"},
    [ACTION_LOOK] = {"tab", "rightshoulder"},
    [ACTION_REWIND] = {"backspace left-shift", "leftshoulder"},
    [ACTION_TAKE_BACK] = {"q", "+lefttrigger"},
    [ACTION_FAST_FORWARD] = {"f", "-righty"},
    [ACTION_RESTART] = {"r", "y"},
    [ACTION_PAUSE] = {"escape", "start"},
    [ACTION_GHOST] = {"g", "back"},
    [ACTION_OVERLAY] = {"f1", ""},
    [ACTION_REPLAY_LAST] = {"f2", ""},
    [ACTION_SAVE_STATE] = {"f5", ""},
    [ACTION_LOAD_STATE] = {"f9", ""},
    [ACTION_NEXT_SLOT] = {"f6", ""},
    [ACTION_SLOW_MOTION] = {"f3", ""},
    [ACTION_FRAME_STEP] = {"f4", ""},
    [ACTION_STEP_FORWARD] = {"period", "+rightx"},
    [ACTION_STEP_BACK] = {"comma", "-rightx"},
    [ACTION_TAKE_OVER] = {"t", "rightstick"},
    [ACTION_SAVE_TAKE_OVER] = {"f8", ""},
    [ACTION_INSPECT] = {"f7", ""},
    [ACTION_FULLSCREEN] = {"f11", ""},
    [ACTION_MENU_UP] = {"up w", "dpup -lefty"},
    [ACTION_MENU_DOWN] = {"down s", "dpdown +lefty"},
    [ACTION_MENU_LEFT] = {"left a", "dpleft -leftx"},
    [ACTION_MENU_RIGHT] = {"right d", "dpright +leftx"},
    [ACTION_CONFIRM] = {"return space z keypad-enter", "a"},
    [ACTION_BACK] = {"escape x", "b"},
    [ACTION_CLEAR] = {"delete backspace", "x"},
    [ACTION_EDIT] = {"e", ""},
};

ControlName control_name_of(Span word) {
    ControlName name = {0};
    for (int i = 0; i < word.length && i < CONTROL_NAME_MAX - 1; i++)
        name.text[i] = char_fold(word.start[i]);
    return name;
}

void bindings_reset(Bindings *bindings, Device device) {
    memset(bindings->controls[device], 0, sizeof bindings->controls[device]);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        ControlName *next = bindings->controls[device][action];
        Span words = span_of(DEFAULTS[action][device]);
        for (Span word; span_next_word(&words, &word);) *next++ = control_name_of(word);
    }
}

bool bindings_reserved(Device device, ControlName control) {
    return strcmp(control.text, DEFAULTS[ACTION_PAUSE][device]) == 0;
}

static bool take_out(ControlName *list, ControlName control) {
    int kept = 0;
    for (int i = 0; i < BINDINGS_PER_ACTION; i++)
        if (strcmp(list[i].text, control.text) != 0) list[kept++] = list[i];
    for (int i = kept; i < BINDINGS_PER_ACTION; i++) list[i] = (ControlName){0};
    return kept < BINDINGS_PER_ACTION;
}

Action bindings_add(Bindings *bindings, Device device, Action action, ControlName control) {
    assert(action < ACTION_BINDABLE_COUNT && *control.text);
    Action loser = ACTION_COUNT;
    if (bindings_reserved(device, control)) return loser;
    for (Action other = 0; other < ACTION_BINDABLE_COUNT; other++)
        if (take_out(bindings->controls[device][other], control) && other != action) loser = other;

    /* A full list lets go of its oldest control that is not reserved. */
    ControlName *list = bindings->controls[device][action];
    int last = BINDINGS_PER_ACTION - 1;
    if (bindings_reserved(device, list[last])) last--;
    memmove(list + 1, list, (size_t)last * sizeof *list);
    list[0] = control;
    return loser;
}

void bindings_clear(Bindings *bindings, Device device, Action action) {
    assert(action < ACTION_BINDABLE_COUNT);
    ControlName *list = bindings->controls[device][action];
    memset(list, 0, BINDINGS_PER_ACTION * sizeof *list);
    if (action == ACTION_PAUSE) list[0] = control_name_of(span_of(DEFAULTS[ACTION_PAUSE][device]));
}
