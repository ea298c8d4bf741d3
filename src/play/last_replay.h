/* Writes last.replay on another thread, because a restart must not wait for the disk. Start from
 * (LastReplay){0}, and end with last_replay_wait(). */
#pragma once

#include "replay/replay.h"
#include "store/saves.h"

#define LAST_REPLAY_NAME "last.replay" /* in the user's folder */

typedef struct LastReplay {
    struct Job *job; /* the write under way, or NULL */
} LastReplay;

/* Waits for the write before, if that is still under way. */
void last_replay_save(LastReplay *last, Saves *saves, const Replay *replay, const Level *level);

/* Both report a write that failed. The first never waits: call it every frame. */
void last_replay_poll(LastReplay *last, Saves *saves);
void last_replay_wait(LastReplay *last, Saves *saves);
