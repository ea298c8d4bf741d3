/* A level's file, kept whole: an edit changes one line, and leaves comments, order, spacing and
 * line endings as they were typed. The text need not be a sound level, before an edit or after it,
 * since an author gets from one sound level to the next by way of faulty ones. */
#pragma once

#include "base/diagnostics.h"
#include "level/level.h"

typedef struct LevelText {
    char *path; /* for messages, and for a missing title */
    Text bytes; /* to be saved: exactly the file's until an edit changes it, and then UTF-8 */
} LevelText;

/* Copies both. */
LevelText level_text_new(const char *path, const void *bytes, size_t size);
void level_text_free(LevelText *text);

/* As the readers in level/read.h. */
Level *level_text_read(const LevelText *text, Diagnostics *diagnostics);

/* Each edit returns false, and changes nothing, where it cannot be written or the file is not text.
 * A mark is a character for which row_can_hold() is true. */

/* The cell is in one of the map's rows, counted as in a Level. A short row is padded with air, even
 * past the map's width. */
bool level_text_set_cell(LevelText *text, int x, int y, uint32_t mark);

/* A key of [level], such as "title". The value is quoted if it needs to be. */
bool level_text_set_key(LevelText *text, const char *key, const char *value);

/* `meaning` is what follows the '=', such as "plate opens=A". */
bool level_text_set_legend(LevelText *text, uint32_t mark, const char *meaning);
