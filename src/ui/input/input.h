/* Turns raw events into intentions, knows what is held, and buffers the simulation's six buttons
 * until a tick takes them. */
#pragma once

#include "sim/buttons.h"
#include "ui/input/intention.h"
#include "ui/input/pads.h"

typedef struct Input {
    Control bound[DEVICE_COUNT][ACTION_COUNT][BINDINGS_PER_ACTION]; /* as Bindings */
    Actions meanings[CONTROL_COUNT];
    Pads pads;
    Device device;                         /* the one last used, whose bindings prompts show */
    Vec mouse;                             /* in the renderer's pixels */
    double mouse_time;                     /* when it last moved */
    bool mouse_used;                       /* more lately than any key or pad */
    uint8_t down[CONTROL_COUNT];           /* a bit for each pad that holds it; 1 for a key */
    Control pressed_as[SDL_NUM_SCANCODES]; /* by place, what each key that is down stands for */
    Actions held;

    Control newest; /* the last control pressed, while it is down: the one that repeats */
    SDL_Keycode newest_key;
    double repeat_time;

    Buttons taken;               /* by the last tick */
    uint8_t edges[BUTTON_COUNT]; /* presses and releases that no tick has seen yet */
} Input;

/* Takes up these bindings. */
void input_bind(Input *input, const Bindings *bindings);

static inline bool input_held(const Input *input, Action action) {
    return input->held >> action & 1U;
}

/* The buttons for one tick. Each changes at most once a tick, so a tap shorter than a tick is held
 * for one, and a release and a press between two ticks give a released tick, then a pressed one. */
Buttons input_take_buttons(Input *input);

/* What that would return, without taking it. */
Buttons input_peek_buttons(const Input *input);

/* Forgets the taps that no tick took, as after a rewind. What is held stays held. Every change of
 * screen does this. */
void input_flush(Input *input);

/* The player's own first binding for the device last used: "Space", "A". */
ControlName input_label(const Input *input, Action action);

/* For app/. Whether the event gave an intention. Set Input.mouse first. */
bool input_translate(Input *input, const SDL_Event *event, double now, Intention *intention);
/* Whether the newest control is due to repeat. */
bool input_repeat(Input *input, double now, Intention *intention);
/* Treats the newest control as released if it worked a menu, lest it also make the ball jump. */
void input_spend(Input *input);
