/* Every version that a text has had. Each is kept as the stretch in which it differs from the next.
 * Start from (Undo){0}. */
#pragma once

#include "base/text.h"

typedef struct Undo {
    struct UndoStep *steps;
    size_t count, capacity;
    size_t done; /* those after it have been undone */
} Undo;

void undo_free(Undo *undo);

/* Whatever had been undone can then no longer be done again. */
void undo_record(Undo *undo, const Text *before, const Text *after);

static inline bool undo_can_step(const Undo *undo, bool forwards) {
    return undo->done != (forwards ? undo->count : 0);
}

/* Adds to `out` the version before or after `now`. False where there is none. */
bool undo_step(Undo *undo, bool forwards, const Text *now, Text *out);
