/* All of a level that never moves, painted in square chunks as they come into view and then kept in
 * the canvas's cache. A map of any size therefore opens at once. */
#pragma once

#include "base/hash.h"
#include "level/level.h"
#include "view/lens.h"
#include "view/theme.h"

/* Tells the level's picture from that of any other. */
Hash terrain_key(const Level *level);

void terrain_draw(Canvas *canvas, const Level *level, Hash key, const Theme *theme,
                  const Lens *lens);
