/* All of a level that never moves, painted in square chunks as they come into view and then kept in
 * the canvas's cache. Only its rooms are found beforehand. */
#pragma once

#include "base/hash.h"
#include "level/level.h"
#include "view/terrain/rooms.h"
#include "view/theme.h"
#include "view/viewport.h"

typedef struct TerrainArt {
    const Level *level; /* must outlive it */
    Hash key;           /* tells the level's picture from that of any other */
    Rooms rooms;
} TerrainArt;

TerrainArt terrain_art_new(const Level *level);
void terrain_art_free(TerrainArt *terrain);

void terrain_draw(Canvas *canvas, const TerrainArt *terrain, const Theme *theme,
                  const Viewport *viewport);
