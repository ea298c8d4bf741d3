#include "replay/playback.h"

#include <stdlib.h>

Playback playback_start(const Replay *replay, const Level *level) {
    Playback playback = {replay, sim_new(level), world_new()};
    sim_start(playback.sim, playback.world, &replay->setup);
    return playback;
}

uint64_t playback_reach(Playback *playback, int tick) {
    World *world = playback->world;
    while ((int)world->tick < tick && !world->finished)
        sim_tick(playback->sim, world, replay_buttons(playback->replay, (int)world->tick));
    return world_hash(world);
}

void playback_end(Playback *playback) {
    free(playback->world);
    sim_free(playback->sim);
}
