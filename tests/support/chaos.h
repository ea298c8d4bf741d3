/* Seeded random play and random maps, for the properties and for comparing builds. */
#pragma once

#include "base/rng.h"
#include "level/level.h"
#include "sim/buttons.h"

/* Fills in `ticks` of buttons, held for human lengths of time. */
void chaos_buttons(uint64_t seed, Buttons *buttons, int ticks);

/* A small level with some of everything in it, for level_free(). */
Level *chaos_level(uint64_t seed);

/* The same for rules 2: Tuck is among the buttons, and the level has every thing that they add.
 * That of an odd seed has no lift and no wind, so that all in it can come to rest. */
void chaos_tuck_buttons(uint64_t seed, Buttons *buttons, int ticks);
Level *chaos_machine_level(uint64_t seed);
