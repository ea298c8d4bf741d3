/* Which controls mean which actions. */
#pragma once

#include "app/input/action.h"
#include "app/input/control.h"

#include <stdint.h>

/* A bit for each Action. */
typedef uint32_t Actions;

enum { BINDINGS_PER_ACTION = 4 };

typedef struct Bindings {
    /* Each list is filled from its start, and CONTROL_NONE pads it. */
    Control controls[DEVICE_COUNT][ACTION_COUNT][BINDINGS_PER_ACTION];
} Bindings;

void bindings_reset(Bindings *bindings);
Actions bindings_actions(const Bindings *bindings, Control control);

/* Escape and Start always pause, and so always lead to the options. */
bool bindings_reserved(Control control);

/* Gives `control` to `action` as its first choice, and takes it from any other action that had it,
 * which is returned (ACTION_COUNT for none). A reserved control stays where it is. */
Action bindings_add(Bindings *bindings, Action action, Control control);

/* Leaves the action only what is reserved. */
void bindings_clear(Bindings *bindings, Device device, Action action);
