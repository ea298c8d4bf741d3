/* The editor's care of a legend: what is in a cell, and which mark to use for something. */
#pragma once

#include "level/blueprint.h"
#include "level/meaning.h"

/* One of the two things that a cell can hold: a kind or a tile, but never air. */
typedef struct Content {
    const Kind *kind;
    const Tile *tile;
    uint32_t mark; /* whose meaning names it, and has its settings */
} Content;

/* Follows the marks that a meaning names. Returns how many there are. */
int legend_contents(const Blueprint *blueprint, uint32_t mark, Content contents[MARK_PARTS]);

/* The tile in a cell, or NULL. */
const Tile *legend_tile_at(const Blueprint *blueprint, Spot spot);

/* The mark that gives a cell something of that kind, or 0. */
uint32_t legend_mark_of(const Blueprint *blueprint, uint32_t mark, const Kind *kind);

enum { MARKS_END = 0x10000 }; /* no mark from here on can have a meaning */

/* By mark, how many cells hold it or one that is made of it. For the caller to free(). */
int *legend_counts(const Blueprint *blueprint);

/* Defines a new mark: `wish` if that is free, and otherwise a letter that suits. `wish` may be 0.
 */
uint32_t legend_add(Blueprint *blueprint, const char *meaning, uint32_t wish);

/* A mark that has just that meaning already, or 0. */
uint32_t legend_find(const Blueprint *blueprint, const char *meaning);

/* The one or else the other. */
uint32_t legend_share(Blueprint *blueprint, const char *meaning);

/* Puts a thing's mark in a cell. It joins water or wind that is there, and a point or an end joins
 * whatever is there. */
void legend_put(Blueprint *blueprint, Spot spot, uint32_t mark);

/* Takes what is of that kind out of a cell, and leaves the rest. */
void legend_take(Blueprint *blueprint, Spot spot, const Kind *kind);

/* A mark for that and nothing else. */
uint32_t legend_alone(Blueprint *blueprint, Content content);

typedef struct Renaming {
    uint32_t from, to;
} Renaming;

/* The meaning with other marks in place of those that it names. For the caller to free(). */
char *legend_renamed(const char *meaning, const Renaming *renamings, size_t count);
