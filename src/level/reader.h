/* The state of one reading of a level, and its steps, a file each. Private to the level reader.
 * Every step goes on after an error, so that all are told at once. */
#pragma once

#include "base/document.h"
#include "level/meaning.h"
#include "level/row.h"

enum { ASCII_COUNT = 128, NO_CELL = -1, SHOWN_DECIMALS = 6 };

/* An index into Reader.marks. That of an ASCII mark is its code. */
typedef uint16_t MarkId;

/* A character of the map, or a part: one kind with its settings, from a legend entry. */
typedef struct Mark {
    bool defined; /* even by a faulty entry, which needs no second error in the map */
    Span entry;   /* its character in the legend; line 0 for one that is built in */
    int typed;    /* how often the character is in the map */
    Span first_typed;

    /* What it puts in a cell: one part and air, or two. A built-in mark is its own part. */
    MarkId parts[MARK_PARTS];
    Span named[MARK_PARTS]; /* those that its entry gives as marks; line 0 for the others */
    bool borrows;           /* its entry has a '+' or names a mark, so no other may name it */
    bool faulty;            /* its entry has an error that leaves a part unknown */

    /* What it is, as such a part. */
    Cell tile;                /* air, for all but the tiles */
    const Kind *kind;         /* NULL for a tile, and where the legend's is unknown */
    Thing thing;              /* what its things start from; its text is the mark's own */
    BallStart ball;           /* likewise */
    Span links[OPTION_COUNT]; /* the marks after opens=, to= and the like, or line 0 */
    bool linked;              /* a mark in the map links to it */
    bool misshapen;           /* its cells or its links have an error */
    int count;                /* of the cells that it is in */
    int first, last;          /* indexes into the grid, in reading order */
    int far_end;              /* the cell of its things' `to`, or NO_CELL */
} Mark;

typedef struct Reader {
    Document *document;
    Level *level;
    Mark *marks;
    size_t mark_count, mark_capacity;
    MarkId *beyond_ascii; /* by code; NULL until there is such a mark */

    Span title_line;                        /* a title without a key, or line 0 */
    Span map_place;                         /* for a fault of the map as a whole */
    Span balls_key, snowman_key, rules_key; /* likewise */
    Span rows[LEVEL_MAX_HEIGHT];            /* from the top down */
    MarkId *grid;                     /* a defined mark for each cell, indexed as Level.cells */
    MarkId makers[LEVEL_MAX_THINGS];  /* the part that made each thing */
    bool misshapen[LEVEL_MAX_THINGS]; /* for each machine, that it has an error */
    bool past_limit;                  /* there are too many of something */
    Text settings;                    /* the lines of [level] but the title, for Level.source */
} Reader;

/* read.c. Freeing leaves its level. */
Reader *reader_new(Document *document);
void reader_free(Reader *reader);
/* False, after an error, for a level from a newer version. `top` is as in settings_read(). */
bool reader_knows_version(Document *document, bool top);

/* marks.c */
void marks_define_built_in(Reader *reader);
/* The mark of that character, defined or not; NULL if the reader has never met it. */
Mark *mark_find(const Reader *reader, uint32_t code);
/* The same for a character of the text, but NULL too where it is not defined. */
Mark *mark_named(const Reader *reader, Span symbol);
/* Makes room for a character, or with 0 for a part that has none. Earlier pointers to marks no
 * longer hold. NULL where there are too many. */
Mark *mark_add(Reader *reader, uint32_t code);
void mark_define(const Reader *reader, Mark *mark, Span symbol, const Kind *kind);

/* words.c. A flag gives 0 or 1, and a choice its index. */
bool word_read(Document *document, const Word *word, Entry entry, double *result);
/* What a sign or a hint says, for the caller to free(); NULL after an error. */
char *speech_read(Document *document, Span value, const char *what);
/* Warns where text without quotes seems to end in a comment. */
void text_check_for_comment(Document *document, Span value, const char *what);
extern const char *const BUTTON_NAMES[];
extern const int BUTTON_NAME_COUNT;

/* options.c: reads a kind's settings off the front of `rest`, up to a '+' or a comment. False where
 * the rest of the line cannot be made out. */
bool options_read(Document *document, Mark *mark, Span name, Span *rest);
bool is_joiner(Span span);
/* Whether a second part or a comment follows, or nothing does. */
bool ends_part(Span rest);
Span skip_commas(Span rest);
Span take_name(Span *rest);
/* Takes what follows a setting's '='. Text without quotes runs to the end of the line. */
Span take_value(Span *rest, ValueType type);
/* Takes the next mark off the front of one of Mark.links. */
bool marks_next(Span *list, Span *mark);

/* legend.c */
void legend_read(Reader *reader);
/* Splits "k = meaning". False where the line does not start with one character and a joiner. */
bool legend_split(Span line, Entry *entry);

/* settings.c. `top` says that the lines above the first header are the level's. */
void settings_read(Reader *reader, bool top);
bool settings_is_line(Span line);
/* The first line, where that is a title with no key; otherwise one with line 0. */
Span settings_find_title_line(const Reader *reader);
extern const Word LEVEL_KEYS[];
extern const int LEVEL_KEY_COUNT;

/* map.c. The first finds the rows, and the second also fills the grid and the terrain. Both are
 * false where there is no map to use. */
bool map_find_rows(Reader *reader, bool top);
bool map_read(Reader *reader, bool top);
/* Whether a line holds a word: two different letters in a row, neither of which is a mark. */
bool map_line_has_word(const Reader *reader, Span line);
/* Where a cell is written. */
Span map_place(const Reader *reader, int cell);

/* links.c: checks each mark's number of cells, and joins those that name others to them. */
void links_resolve(Reader *reader);
/* Tells each door and lift how many plates are wired to it, once the things are placed. */
void links_count_plates(Reader *reader);

/* things.c: makes the things and the balls. */
void things_place(Reader *reader);

/* machines.c: checks their shapes, and how many there are. */
void machines_check(Reader *reader);

/* warnings.c: warns of what is allowed but can hardly be meant. */
void warnings_find(Reader *reader);

/* sketch.c: takes the things that cannot be drawn out of a level with errors. Returns, for each
 * cell, whether it was of one. */
bool *sketch_make(Reader *reader);

/* level.c */
uint64_t level_compute_hash(const Level *level);
/* What a thing uses that the oldest rules lack, as the legend spells it, or NULL. */
const char *thing_new_setting(const Level *level, const Thing *thing);

static inline int cell_index(const Level *level, int x, int y) { return y * level->width + x; }

static inline Box cell_box(const Level *level, int cell) {
    return level_cell_box(cell % level->width, cell / level->width);
}

/* The nth cell in reading order: from the top row down. */
static inline int cell_in_reading_order(const Level *level, int n) {
    return cell_index(level, n % level->width, level->height - 1 - n / level->width);
}

static inline Span thing_place(const Reader *reader, const Thing *thing) {
    return map_place(reader,
                     cell_index(reader->level, floor_int(thing->from.x), floor_int(thing->from.y)));
}

static inline MarkId mark_id(const Reader *reader, const Mark *mark) {
    return (MarkId)(mark - reader->marks);
}

/* The first or the second of what is in a cell. */
static inline Mark *part_at(const Reader *reader, int cell, int part) {
    return &reader->marks[reader->marks[reader->grid[cell]].parts[part]];
}

static inline bool cell_has_part(const Reader *reader, int cell, const Mark *part) {
    return part_at(reader, cell, 0) == part || part_at(reader, cell, 1) == part;
}

static inline const char *article(const char *noun) { return strchr("aeiou", *noun) ? "an" : "a"; }
