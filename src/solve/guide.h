/* A rough sense of direction: how far each cell is from the goal through open air, where climbing
 * high above any floor is costly. It knows nothing of sizes or puzzles, so it only shares out
 * effort and never rules a state out. It does not change once made, and threads may share it. */
#pragma once

#include "sim/world.h"

typedef struct Guide Guide;

/* With `presents`, the goal is each of them and then the pole. The level must outlive it. */
Guide *guide_new(const Level *level, bool presents);
void guide_free(Guide *guide);

/* What is left to do from there: 0 at the pole and 1 where the level starts, and more than that
 * while presents are wanted. */
double guide_remaining(const Guide *guide, const World *world, Vec at);

/* Whether a ball could stand in the cell, and air joins it closely to the cell `near`. */
bool guide_foothold(const Guide *guide, int x, int y, Vec near);
