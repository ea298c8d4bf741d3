/* Playing an attempt with no clock. */
#pragma once

#include "play/attempt.h"
#include "support/files.h"

static inline void attempt_hold(Attempt *attempt, Buttons buttons, int ticks) {
    for (int i = 0; i < ticks; i++) attempt_tick(attempt, buttons);
}

/* Holds Right as far as the pole. */
static inline void attempt_finish(Attempt *attempt) {
    attempt_hold(attempt, BUTTON_RIGHT, 10 * TICKS_PER_SECOND);
    assert_true(attempt_world(attempt)->finished);
}
