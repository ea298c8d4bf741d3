#include "replay/playback.h"

#include <stdlib.h>

Playback playback_start(Sim *sim, const Replay *replay) {
    Playback playback = {sim, replay, world_new()};
    sim_start(sim, playback.world, &replay->setup);
    return playback;
}

void playback_end(Playback *playback) {
    free(playback->world);
    *playback = (Playback){0};
}

bool playback_is_over(const Playback *playback) {
    return playback->world->finished || playback_tick(playback) >= replay_ticks(playback->replay);
}

const Events *playback_step(Playback *playback) {
    Buttons buttons = replay_buttons(playback->replay, playback_tick(playback));
    return sim_tick(playback->sim, playback->world, buttons);
}

void playback_reach(Playback *playback, int tick) {
    while (playback_tick(playback) < tick && !playback->world->finished) playback_step(playback);
}
