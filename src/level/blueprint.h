/* What an editor can change in a level, as plain data: the mark in each cell, the legend, and the
 * keys of [level]. level/text.h takes one from a level's text, and writes a changed one back. It
 * need not make a sound level, since an author gets from one sound level to the next by way of
 * faulty ones. Cells are counted as in a Level. */
#pragma once

#include "level/row.h"

#include <stddef.h>

enum {
    PAST_END = 0, /* in the cells that a short row does not reach */
    NEW_ROW = -1,
    BLUEPRINT_KEY_COUNT = 12,
};

/* In the order in which they are usually typed, with "hint" once for each that a level can have. */
extern const char *const BLUEPRINT_KEYS[BLUEPRINT_KEY_COUNT];

typedef struct Spot {
    int x, y;
} Spot;

static inline bool spot_equal(Spot a, Spot b) { return a.x == b.x && a.y == b.y; }

typedef struct LegendLine {
    uint32_t mark;
    char *meaning; /* all that follows its '=', any comment included */
} LegendLine;

/* It owns all that it points to. */
typedef struct Blueprint {
    int width, height;
    uint32_t *marks; /* as typed, so air may be a dot, a space or PAST_END */
    int *origins;    /* for each y, the one that its row has in the text, or NEW_ROW */
    LegendLine *legend;
    size_t legend_count, legend_capacity;
    char *keys[BLUEPRINT_KEY_COUNT]; /* values as typed, with any quotes; NULL where not given */
} Blueprint;

/* All PAST_END, in new rows. */
Blueprint blueprint_new(int width, int height);
Blueprint blueprint_copy(const Blueprint *blueprint);
void blueprint_free(Blueprint *blueprint);

/* Takes the other's map in place of its own, and frees the other. */
void blueprint_take_map(Blueprint *blueprint, Blueprint *other);

static inline bool blueprint_has(const Blueprint *blueprint, Spot spot) {
    return spot.x >= 0 && spot.y >= 0 && spot.x < blueprint->width && spot.y < blueprint->height;
}

static inline uint32_t *blueprint_row(const Blueprint *blueprint, int y) {
    return &blueprint->marks[y * blueprint->width];
}

/* AIR_MARK for air of any spelling, and outside the map. */
static inline uint32_t blueprint_at(const Blueprint *blueprint, Spot spot) {
    uint32_t mark = blueprint_has(blueprint, spot) ? blueprint_row(blueprint, spot.y)[spot.x] : ' ';
    return mark == ' ' || mark == PAST_END ? AIR_MARK : mark;
}

/* Air is not spelled anew, and nothing happens outside the map. */
static inline void blueprint_put(Blueprint *blueprint, Spot spot, uint32_t mark) {
    if (blueprint_has(blueprint, spot) && blueprint_at(blueprint, spot) != mark)
        blueprint_row(blueprint, spot.y)[spot.x] = mark;
}

bool blueprint_same_map(const Blueprint *a, const Blueprint *b);

/* "snow", "ball size=2"; NULL for a mark that is not built in. */
const char *built_in_meaning(uint32_t mark);

/* The legend's, or the built-in one, or NULL. It lasts until that mark is next defined. */
const char *blueprint_meaning(const Blueprint *blueprint, uint32_t mark);

/* Both copy the string, and with NULL take the line out. */
void blueprint_define(Blueprint *blueprint, uint32_t mark, const char *meaning);
void blueprint_set_key(Blueprint *blueprint, int key, const char *value);

/* The first index of that name in BLUEPRINT_KEYS. */
int blueprint_key(const char *name);
