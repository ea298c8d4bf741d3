/* Which keys and pad controls mean which actions. Keys are bound by their place on the keyboard
 * (scancodes), and shown by the names that the player's layout gives them. */
#pragma once

#include "app/input/action.h"

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

/* Anything that can be pressed: a scancode, a pad's button, or one direction of a pad's axis. */
typedef int Control;
enum {
    CONTROL_NONE = 0,
    CONTROL_FIRST_BUTTON = SDL_NUM_SCANCODES,
    CONTROL_FIRST_AXIS = CONTROL_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX,
    CONTROL_COUNT = CONTROL_FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX,
};
#define CONTROL_BUTTON(button) (CONTROL_FIRST_BUTTON + (button))
#define CONTROL_AXIS(axis, positive) (CONTROL_FIRST_AXIS + 2 * (axis) + (positive))

/* A bit for each Action. */
typedef uint32_t Actions;

enum { BINDINGS_PER_ACTION = 4, CONTROL_NAME_MAX = 40 };

typedef struct Bindings {
    /* Each list is filled from its start, and CONTROL_NONE pads it. */
    Control controls[DEVICE_COUNT][ACTION_COUNT][BINDINGS_PER_ACTION];
} Bindings;

typedef struct ControlName {
    char text[CONTROL_NAME_MAX];
} ControlName;

static inline Device control_device(Control control) {
    return control < CONTROL_FIRST_BUTTON ? DEVICE_KEYBOARD : DEVICE_PAD;
}

/* What the player sees on the key or the button. */
ControlName control_label(Control control, SDL_GameControllerType pad);

/* The name in a settings file, which no layout changes, and back. CONTROL_NONE for an unknown one.
 */
ControlName control_name(Control control);
Control control_from_name(Device device, const char *name);

void bindings_reset(Bindings *bindings);
Actions bindings_actions(const Bindings *bindings, Control control);

/* Gives `control` to `action` as its first choice, and takes it from the action that had it, which
 * is returned (ACTION_COUNT for none). Escape and Start always pause, and are never given away. */
Action bindings_add(Bindings *bindings, Action action, Control control);
void bindings_clear(Bindings *bindings, Device device, Action action);
bool control_reserved(Control control);
