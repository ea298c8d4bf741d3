/* Which garments the player has unwrapped, and which are worn. */
#pragma once

#include "store/store.h"

/* Brings Store.presents up to date. It reads files: ask once, not every frame. */
void wardrobe_count(Store *store);

/* These go by that count. */
bool wardrobe_has(const Store *store, Slot slot, int index);

/* Puts on the next that the player has, after the one that is worn, or with -1 before it. */
void wardrobe_step(Store *store, Slot slot, int step);

/* Puts on and returns what is in the present that makes that many, or NULL. Like wardrobe_step(),
 * it does not save the settings. */
const Garment *wardrobe_unwrap(Settings *settings, int presents);
