/* Joining two versions of a level that were both made from a third. */
#pragma once

#include "level/text.h"

/* `theirs`, with each cell, key and legend line that `ours` has changed since `base`. Where both
 * have changed one, ours is taken and `clashed` is set. So it is where both have changed the map,
 * and either has changed its size. Never NULL. */
LevelText *merge_levels(const LevelText *base, LevelText *ours, const LevelText *theirs,
                        bool *clashed);
