/* Which controls mean which actions. A control is a key, a pad's button or one direction of a
 * pad's axis. Here it is only its name in the settings file; ui/input/ knows what that stands for.
 */
#pragma once

#include "store/action.h"

typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

enum { BINDINGS_PER_ACTION = 4, CONTROL_NAME_MAX = 40 };

/* In lower case, and padded with NULs: "left-shift", "dpup". */
typedef struct ControlName {
    char text[CONTROL_NAME_MAX];
} ControlName;

/* Whether that device has a control of that name. */
typedef bool ControlExists(Device device, ControlName name);

typedef struct Bindings {
    /* Each list is filled from its start, and empty names pad it. */
    ControlName controls[DEVICE_COUNT][ACTION_COUNT][BINDINGS_PER_ACTION];
} Bindings;

/* From a word as people type it: in any case, with '_' for '-'. */
ControlName control_name_of(Span word);

void bindings_reset(Bindings *bindings, Device device);

/* Escape and Start always pause, and so always lead to the options. */
bool bindings_reserved(Device device, ControlName control);

/* Gives `control` to `action` as its first choice, and takes it from any other action that had it,
 * which is returned (ACTION_COUNT for none). A reserved control stays where it is. */
Action bindings_add(Bindings *bindings, Device device, Action action, ControlName control);

/* Leaves the action only what is reserved. */
void bindings_clear(Bindings *bindings, Device device, Action action);
