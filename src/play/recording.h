/* A replay or a full run, read into memory as a row of attempts: what `watch` plays, and what a
 * ghost is. Reading one simulates nothing. */
#pragma once

#include "replay/file.h"
#include "replay/run.h"

enum { NO_STAGE = -1 };

typedef struct RecordedAttempt {
    const Level *level; /* the same pointer for every attempt at one level */
    const Replay *replay;
    int ticks_before; /* of the attempts before it */
    int stage;        /* the place of its level in a run, or NO_STAGE */
} RecordedAttempt;

typedef struct Recording {
    RecordedAttempt *attempts; /* at least one */
    int count;
    ReplayFile file; /* one of these two owns them */
    Run run;
    Document *document; /* its text, as it was read */
    Diagnostics unused; /* for the document to point to, as it outlives the caller's list */
} Recording;

/* NULL, with errors in the document's diagnostics, for a faulty file. It takes the document, which
 * may be NULL for one that could not be opened. */
Recording *recording_read(Document *document);
void recording_free(Recording *recording);

/* Its levels in order, for free(). */
const Level **recording_levels(const Recording *recording, int *count);
