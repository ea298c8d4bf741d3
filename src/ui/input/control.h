/* A control is anything that can be pressed: a key, a pad's button, or one direction of a pad's
 * axis. A key that types a character is known by its place on the keyboard (its scancode), and is
 * shown as the player's layout has it. A key with a name, such as Escape or Shift, is known by that
 * name wherever the layout puts it, and has the scancode of its usual place. */
#pragma once

#include "store/bindings.h"

#include <SDL.h>
#include <stdbool.h>

typedef int Control;
enum {
    CONTROL_NONE = 0,
    CONTROL_FIRST_BUTTON = SDL_NUM_SCANCODES,
    CONTROL_FIRST_AXIS = CONTROL_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX,
    CONTROL_COUNT = CONTROL_FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX,
};
#define CONTROL_BUTTON(button) (CONTROL_FIRST_BUTTON + (button))
#define CONTROL_AXIS(axis, positive) (CONTROL_FIRST_AXIS + 2 * (axis) + (positive))

static inline Device control_device(Control control) {
    return control < CONTROL_FIRST_BUTTON ? DEVICE_KEYBOARD : DEVICE_PAD;
}

Control control_of_key(SDL_Keysym key);

/* What the player sees on the key, or on the button of that make of pad. */
ControlName control_label(Control control, SDL_GameControllerType pad);

/* The name in a settings file, which no layout changes: "left-shift", "dpup". */
ControlName control_name(Control control);

/* CONTROL_NONE for a name that the device does not have. */
Control control_from_name(Device device, ControlName name);
bool control_exists(Device device, ControlName name);
