/* For a menu that comes up unasked, in the midst of play. It takes no press until it can be read;
 * and as Jump also means Choose, a player who is still hopping chooses nothing until they stop. */
#pragma once

#include "ui/input/intention.h"

typedef struct PressGuard {
    double readable_at;
    double last_stray; /* the last press that was still meant for the ball */
    bool open;         /* a press has been let through, and so will all be */
} PressGuard;

static inline PressGuard press_guard_until(double readable_at) {
    return (PressGuard){readable_at, -INFINITY, false};
}

bool press_guard_lets(PressGuard *guard, const Intention *intention, double now);
