/* What a new present brings. */
#pragma once

#include "ui/ui.h"

/* Whether the player has the present of the pack's level of that index. */
bool gifts_has(Store *store, Pack *pack, int index);

/* For one that has just been won: tells of any side level that it opens, and puts on and returns
 * any garment that it holds. */
const Garment *gifts_open(Ui *ui, Pack *pack);
