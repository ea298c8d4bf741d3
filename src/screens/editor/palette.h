/* What there is to paint with: each tile and each kind of thing in the level reader's tables, and
 * trial balls, which are in no file. */
#pragma once

#include "level/kinds.h"

typedef struct Swatch {
    const char *name; /* as in a legend */
    const char *label, *meaning;
    const Kind *kind;
    const Tile *tile; /* both are NULL for the trial ball */
} Swatch;

int palette_count(void);
Swatch palette_swatch(int index);

/* The index of a tile or a kind, or -1 for one that is not offered. */
int palette_find(const char *name);
