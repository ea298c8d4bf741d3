/* Keeping a run as the replay beside its level, which proves that the level can be finished. */
#pragma once

#include "edit/work.h"
#include "replay/replay.h"

typedef struct Proof {
    bool finishes; /* the level as it is now, from its own start; otherwise nothing is done */
    int ticks;
    int error; /* an errno value, where a file could not be written */
} Proof;

/* Sets `par` to the run's time, rounded up to a second, saves the level, and writes NAME.replay.
 * The solver's time is no measure of a player's, so its run leaves `par` alone. With
 * `keep_old`, a replay that is replaced becomes NAME.replay.old. */
Proof proof_keep(Work *work, const Replay *run, bool keep_old);
