/* The one loop that plays recorded inputs: forwards only, with no history kept. To go back as well,
 * see replay/timeline.h.
 *
 *     Playback playback = playback_start(sim, replay);
 *     while (!playback_is_over(&playback)) show(playback.world, playback_step(&playback));
 *     playback_end(&playback);
 */
#pragma once

#include "replay/replay.h"

typedef struct Playback {
    Sim *sim;
    const Replay *replay;
    World *world; /* its own; the same pointer until playback_end() */
} Playback;

/* At tick 0. It borrows both. Setting a level up is the costly part, so let one Sim serve all the
 * attempts at a level, even at the same time. */
Playback playback_start(Sim *sim, const Replay *replay);
void playback_end(Playback *playback);

static inline int playback_tick(const Playback *playback) { return (int)playback->world->tick; }

/* Whether the level is finished or the inputs have ended. */
bool playback_is_over(const Playback *playback);

/* Plays one tick, with no button held once the inputs have ended. A finished world stands still.
 * The events last until the Sim's next use. */
const Events *playback_step(Playback *playback);

/* Steps on to that tick, or to the finish if that comes first. */
void playback_reach(Playback *playback, int tick);
