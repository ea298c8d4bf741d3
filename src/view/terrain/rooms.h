/* Which cells of a level are indoors, and so have a far wall behind them rather than the sky.
 *
 * Air is outdoors where a large square can slide to it from above the map, and straight beneath
 * that down to the first narrow shaft. The rest falls into pockets, and each is judged as a whole,
 * so no wall ends in the middle of a room: a pocket is a room if its roof is long beside its
 * mouths. Rooms do not refer to their level. */
#pragma once

#include "level/level.h"

typedef struct Rooms {
    int width, height; /* the level's */
    bool roofed;       /* its top row is solid from side to side */
    uint8_t *cells;
} Rooms;

Rooms rooms_find(const Level *level);
void rooms_free(Rooms *rooms);

/* A room runs on past the map's sides and bottom, as the land does. */
bool rooms_hold(const Rooms *rooms, int x, int y);
