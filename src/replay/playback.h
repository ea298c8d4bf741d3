/* A replay being played forwards, with no history kept. Private to this module. */
#pragma once

#include "replay/replay.h"

typedef struct Playback {
    const Replay *replay;
    Sim *sim;
    World *world;
} Playback;

/* At tick 0. The replay and the level must outlast it. */
Playback playback_start(const Replay *replay, const Level *level);

/* Plays on to that tick, or to the finish if that comes first. Returns the world's hash. */
uint64_t playback_reach(Playback *playback, int tick);
void playback_end(Playback *playback);
