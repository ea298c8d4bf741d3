#include "screens/editor/palette.h"

static Swatch tile_swatch(const Tile *tile) {
    if (tile->shape == SHAPE_AIR)
        return (Swatch){tile->name, "eraser", "The right button erases too", .tile = tile};
    if (tile->shape == SHAPE_RISE)
        return (Swatch){tile->name, "slope",
                        "It leans on its neighbours. Click it again to turn it", .tile = tile};
    return (Swatch){tile->name, tile->name, tile->meaning, .tile = tile};
}

/* One slope stands for both, and a point comes with its lift or swing. */
static int list_swatches(int wanted, Swatch *swatch) {
    int count = 0;
    for (const Tile *tile = TILES; tile < TILES + TILE_COUNT; tile++)
        if (tile->shape != SHAPE_FALL && count++ == wanted) *swatch = tile_swatch(tile);
    for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++)
        if (!(kind->needs_link && kind->grouping == GROUP_NONE) && count++ == wanted)
            *swatch = (Swatch){kind->name, kind->name, kind->meaning, .kind = kind};
    if (count++ == wanted)
        *swatch =
            (Swatch){"trial-ball", "trial ball",
                     "A sleeping ball for your own plays only. Click it again for a larger one",
                     .kind = NULL};
    return count;
}

int palette_count(void) { return list_swatches(-1, &(Swatch){0}); }

Swatch palette_swatch(int index) {
    Swatch swatch = {0};
    list_swatches(index, &swatch);
    return swatch;
}

int palette_find(const char *name) {
    int index = palette_count() - 1;
    while (index >= 0 && strcmp(palette_swatch(index).name, name) != 0) index--;
    return index;
}
