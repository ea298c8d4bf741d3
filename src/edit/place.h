/* Things that have a shape of their own are placed, and not painted. */
#pragma once

#include "edit/area.h"
#include "level/kinds.h"

/* Whether its cells can be strewn at will, as those of water or a door can. */
bool kind_is_painted(const Kind *kind);

/* Adds one of any other kind, as a drag from one cell to the other gives it: a row, a block, two
 * ends, or one cell. It gets a shape that the kind can have, and any point that it needs. */
void place_thing(Blueprint *blueprint, const Kind *kind, Spot from, Spot to);
