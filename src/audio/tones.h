/* How the world sounds from where the listener is: pure functions from what happens to tones. */
#pragma once

#include "audio/mixer.h"
#include "base/rng.h"

/* The tone for each kind of event in a tick: that of the loudest, or gain 0 where there is none. */
void tones_of_events(Tone tones[EVENT_KIND_COUNT], const Events *events, Vec listener, Rng *rng);

/* These two set the loops that sound, and leave the rest of `tones` as it was. */
void tones_of_world(Tone tones[LOOP_COUNT], const World *world, const Level *level, Vec listener);
void tones_of_rewind(Tone tones[LOOP_COUNT], double speed);
