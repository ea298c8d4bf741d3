/* The six buttons that reach the simulation. One set of them is a tick's whole input. */
#pragma once

#include <stdint.h>

enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_JUMP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_FREEZE = 1 << 4,
    BUTTON_TUCK = 1 << 5, /* from rules 2 */
    BUTTON_COUNT = 6,
};

typedef uint8_t Buttons;

/* Without any that those rules do not have. */
static inline Buttons buttons_under(Buttons buttons, int rules) {
    return rules >= 2 ? buttons : buttons & (Buttons)~BUTTON_TUCK;
}

/* -1, 0 or 1. Left and Right together count as neither. */
static inline int buttons_direction(Buttons buttons) {
    return ((buttons & BUTTON_RIGHT) != 0) - ((buttons & BUTTON_LEFT) != 0);
}
