/* Things that have a shape of their own are placed, and not painted. */
#pragma once

#include "edit/area.h"
#include "level/kinds.h"

/* Adds one, as a drag from one cell to the other gives it: a row, a block, two
 * ends, or one cell. It gets a shape that the kind can have, and any point that it needs. */
void place_thing(Blueprint *blueprint, const Kind *kind, Spot from, Spot to);
