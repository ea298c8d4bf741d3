/* Playing an attempt with no clock, and reading a recorded one. */
#pragma once

#include "play/attempt.h"
#include "play/recording.h"
#include "support/files.h"

static inline void attempt_hold(Attempt *attempt, Buttons buttons, int ticks) {
    for (int i = 0; i < ticks; i++) attempt_tick(attempt, buttons);
}

/* Holds Right as far as the pole. */
static inline void attempt_finish(Attempt *attempt) {
    attempt_hold(attempt, BUTTON_RIGHT, 10 * TICKS_PER_SECOND);
    assert_true(attempt_world(attempt)->finished);
}

static inline Recording *recording_of(const char *text) {
    Diagnostics faults = {0};
    Recording *recording = recording_read(document_parse("a.replay", text, strlen(text), &faults));
    diagnostics_print(&faults, stderr);
    assert_non_null(recording);
    diagnostics_free(&faults);
    return recording;
}
