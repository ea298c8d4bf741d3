/* Turns cells into the lines round them. Edges in a line are merged, since a ball that met each
 * cell's corner would be kicked at every seam. */
#pragma once

#include "sim/terrain.h"

/* Appends every solid of the level: its cells, its side walls and its things. */
void outline_trace(const Level *level, Solids *solids);
