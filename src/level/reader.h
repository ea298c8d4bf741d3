/* The state of one reading of a level, and its steps, a file each. Private to the level reader.
 * Every step goes on after an error, so that all are told at once. */
#pragma once

#include "base/document.h"
#include "level/kinds.h"

enum { MARK_COUNT = 128, AIR_MARK = '.', NO_CELL = -1 };

/* The meaning of one character of the map. */
typedef struct Mark {
    bool defined;     /* even by a faulty entry, which needs no second error in the map */
    Cell tile;        /* air, for all but the tiles */
    const Kind *kind; /* NULL for a tile, and where the legend's is unknown */
    Span entry;       /* its character in the legend; line 0 for one that is built in */
    Thing thing;      /* what its things start from; its text is the mark's own */
    BallStart ball;   /* likewise */
    Span link;        /* the mark after opens= or to=, or line 0 */
    bool linked;      /* a mark in the map links to it */
    int count;        /* in the map */
    int first, last;  /* indexes into the grid, in reading order */
    int far_end;      /* the cell of its things' `to`, or NO_CELL */
} Mark;

typedef struct Reader {
    Document *document;
    Level *level;
    Mark marks[MARK_COUNT];
    Span map_place;                         /* for a fault of the map as a whole */
    Span balls_key, snowman_key, rules_key; /* likewise */
    Span rows[LEVEL_MAX_HEIGHT];            /* from the top down */
    char *grid;    /* a defined mark for each cell, indexed as Level.cells */
    Text settings; /* the lines of [level] but the title, for Level.source */
} Reader;

/* read.c: the map's rows from the top down, even in a faulty level. Returns how many. */
int reader_find_rows(Document *document, Span rows[LEVEL_MAX_HEIGHT]);

/* legend.c */
void legend_read(Reader *reader);

/* settings.c. `top` says that the lines above the first header are the level's. */
void settings_read(Reader *reader, bool top);
bool settings_is_line(Span line);

/* map.c: finds the rows, and fills the grid and the terrain. False where there is none to use. */
bool map_read(Reader *reader, bool top);

/* Where a cell is written. */
Span map_place(const Reader *reader, int cell);

/* links.c: checks each mark's number of cells, and joins those that name others to them. */
void links_resolve(Reader *reader);

/* things.c: makes the things and the balls. */
void things_place(Reader *reader);

/* machines.c: checks their shapes, and how many there are. */
void machines_check(Reader *reader);

/* warnings.c: warns of what is allowed but can hardly be meant. */
void warnings_find(Reader *reader);

/* level.c */
uint64_t level_compute_hash(const Level *level);

static inline int cell_index(const Level *level, int x, int y) { return y * level->width + x; }

static inline Box cell_box(const Level *level, int cell) {
    return level_cell_box(cell % level->width, cell / level->width);
}

/* The nth cell in reading order: from the top row down. */
static inline int cell_in_reading_order(const Level *level, int n) {
    return cell_index(level, n % level->width, level->height - 1 - n / level->width);
}

static inline Mark *mark_of(Reader *reader, char symbol) { return &reader->marks[(uint8_t)symbol]; }
static inline Mark *mark_at(Reader *reader, int cell) {
    return mark_of(reader, reader->grid[cell]);
}
