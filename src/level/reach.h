/* What no ball could ever get to, judged by the terrain alone. */
#pragma once

#include "level/level.h"

/* For each thing, whether some gap leads to it from an active ball. For the caller to free(). */
bool *level_find_reachable(const Level *level);

/* False where every pole is walled in. */
bool level_can_reach_pole(const Level *level);
