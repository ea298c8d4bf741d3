/* How one level differs from another in all that affects play. Titles, signs, comments and the
 * choice of marks make no difference. */
#pragma once

#include "base/text.h"
#include "level/level.h"

/* Adds a line for each change from `original` to `level`, led by where it would be typed:
 *
 *     map: pole moved from (59, 13) to (20, 4)
 *     legend: weight of the plate at (8, 2) changed
 *     settings: balls = 5, not 3
 *     [rules]: gravity = 20, not 40
 *
 * It adds none exactly where the two play alike. That does not rest on their hashes alone, which
 * are not made to withstand a forger. */
void level_compare(const Level *original, const Level *level, Strings *changes);

/* Whether the maps have so much in common that the second was surely made from the first. */
bool level_resembles(const Level *original, const Level *level);

/* In how many cells the maps differ, laid on each other at their bottom left corners. */
int level_distance(const Level *original, const Level *level);
