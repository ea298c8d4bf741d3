/* Where scenery stands. All but the stamping may be asked of a Chunk that has no image. */
#pragma once

#include "view/terrain/chunk.h"

enum { SCENERY_TALLEST = 5, SCENERY_WIDEST = 2 }; /* how far a sprite can reach, in tiles */

typedef struct Planting {
    const char *sprite;
    Vec at;      /* its anchor, in tiles */
    double size; /* 1 as drawn */
} Planting;

static inline const char *scenery_pick(const Scenery *scenery, double chance) {
    return scenery->names[(int)(chance * scenery->count)];
}

/* Whether there is nothing but air there. The second also keeps away from things that own no cell.
 */
bool scenery_cells_are_clear(const Chunk *chunk, Box room);
bool scenery_has_room(const Chunk *chunk, Box room);

/* Whether the cell is a level floor that is not of ice. */
bool scenery_is_ground(const Chunk *chunk, int x, int y);

/* These move, so they are not painted: the tree on a cell, and the wheels on the wall near it. */
bool scenery_tree_at(const Chunk *chunk, int x, int y, Planting *tree);
bool scenery_works_at(const Chunk *chunk, int x, int y, Vec *centre);

/* Paints a sprite behind all that the chunk has so far, in the theme's light and haze. */
void scenery_stamp(const Chunk *chunk, const char *name, SpritePose pose, bool indoors);
