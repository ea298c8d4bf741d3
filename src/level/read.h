/* Text to a Level. Each reader returns a level for level_free(), or NULL after adding all of the
 * text's errors to the diagnostics. A level that is returned may still have added warnings. */
#pragma once

#include "base/document.h"
#include "level/level.h"

enum { LEVEL_FORMAT = 1, LEVEL_MAX_BYTES = 4 << 20, LEVEL_SECTION_COUNT = 4 };

extern const char *const LEVEL_SECTIONS[LEVEL_SECTION_COUNT];

Level *level_read_file(const char *path, Diagnostics *diagnostics);

/* Without warnings, for a level that is only to be played. */
Level *level_read_quietly(const char *path, Diagnostics *diagnostics);

/* `name` stands for the file in messages, and for a missing title. */
Level *level_read_string(const char *name, const char *text, Diagnostics *diagnostics);

/* Takes every section that is not yet claimed, and reports those that no level has. */
Level *level_read_document(Document *document);

/* For an editor. Where there are errors, it still gives a level if there is a map: one that has no
 * `source`, and is only to be drawn at tick 0. Then `left_out` is set to a list for free(), which
 * tells for each cell whether its thing is missing from that level. */
Level *level_sketch(Document *document, bool **left_out);

/* Whether its headers are a level's, slips in their spelling aside. A level may also have none. */
bool level_has_headers(const Document *document);

/* Read again from its source. */
Level *level_copy(const Level *level);

/* The level with air for every cell of that mark; plates no longer work it. NULL, with an error,
 * where the map has no such mark or the level cannot do without it. */
Level *level_without(const Level *level, const char *mark, Diagnostics *diagnostics);

/* Where a cell is written in the level's file, both from 1. False outside the map. */
bool level_locate(const Level *level, int x, int y, int *line, int *column);

/* A commented level for an author to start from. */
extern const char LEVEL_STARTER[];
