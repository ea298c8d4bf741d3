/* Warnings for text that no font on this computer can draw. They need no display. */
#pragma once

#include "base/document.h"
#include "level/level.h"

/* Warns at each line of the level's document that has such a character in what is shown. Text in
 * ASCII opens no font. */
void coverage_check(Document *document, const Level *level);

/* As level_read_file(), with those warnings too. */
Level *coverage_read_level(const char *path, Diagnostics *diagnostics);
