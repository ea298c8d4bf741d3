#include "ui/press_guard.h"

/* Presses that follow each other this closely are one bout of hopping. */
static const double BOUT_GAP_SECONDS = 0.6;

/* Whoever still taps this long after the menu could be read is trying to leave it. */
static const double LONGEST_BOUT_SECONDS = 2.5;

bool press_guard_lets(PressGuard *guard, const Intention *intention, double now) {
    if (guard->open) return true;
    bool readable = now >= guard->readable_at;
    if (intention->kind != INTENTION_PRESS) return readable && intention->kind != INTENTION_REPEAT;

    bool steers = intention->actions & ACTIONS_OF_THE_BALL;
    bool hopping = steers && now - guard->last_stray < BOUT_GAP_SECONDS &&
                   now < guard->readable_at + LONGEST_BOUT_SECONDS;
    if (steers) guard->last_stray = now;
    guard->open = readable && !hopping;
    return guard->open;
}
