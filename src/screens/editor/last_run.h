/* The run that was last played from the editor, or found by the solver. Start from (LastRun){0}. */
#pragma once

#include "play/way.h"
#include "replay/replay.h"

typedef struct LastRun {
    Replay replay;
    Way way;
    bool finished;
    bool keepable; /* it is a finish from the level's own start, with no trial balls */
    bool kept;
    Vec end;       /* where its last active ball was */
    char *caption; /* may be NULL */
} LastRun;

/* Plays the replay to find its way, and takes it. The caption is left to the caller. */
void last_run_take(LastRun *run, const Level *level, Replay replay);
void last_run_free(LastRun *run);
