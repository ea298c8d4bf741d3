/* A level's file, kept whole, with the blueprint that it holds. It never changes: an edit gives a
 * new one, in which comments, order, spacing and line ends are as they were typed. */
#pragma once

#include "base/diagnostics.h"
#include "level/blueprint.h"
#include "level/level.h"

typedef struct LevelText {
    char *path; /* for messages, and for a missing title */
    Text bytes; /* exactly the file's until an edit changes it, and then UTF-8 */
    Blueprint blueprint;
    struct Places *places; /* where each part of that is written */
    int holders;
} LevelText;

/* NULL for what is not text, has no map that fits the limits, or is of a newer format. Reading it
 * as a level tells which. */
LevelText *level_text_new(const char *path, const void *bytes, size_t size);

/* Each holder frees it, and all do so on one thread. */
LevelText *level_text_share(LevelText *text);
void level_text_free(LevelText *text);

/* The text with only those changes that make it hold `wanted`, which must stem from its own
 * blueprint. NULL where that cannot be written, as when a row would spell a header. */
LevelText *level_text_edit(const LevelText *text, const Blueprint *wanted);

/* As the readers in level/read.h. */
Level *level_text_read(const LevelText *text, Diagnostics *diagnostics);

/* With plain line ends, as UTF-8. */
const char *level_text_plain(const LevelText *text);

bool level_text_equal(const LevelText *a, const LevelText *b);

/* The line of the file, from 1, that holds that row. */
int level_text_row_line(const LevelText *text, int y);

/* The cell that a message at that place is about: the one written there, or the first of the mark
 * that the line defines. False where there is none. */
bool level_text_find_cell(const LevelText *text, int line, int column, Spot *cell);
