/* The campaign as each earlier release had it, in assets/released/. A map that has been remade has
 * a new hash, but what a player won on the old one still counts, and can still be played. */
#pragma once

#include "store/store.h"

/* From 0, the oldest; NULL past the newest. Its name is the release's: "1.0". */
Pack *former_campaign(Store *store, int index);

/* The level of that name in it, which has been read; or NULL. */
const PackLevel *former_level(Pack *campaign, const LevelId *id);
