/* What `snowstack check` finds in a file. The language server asks here too, so the two agree. */
#pragma once

#include "base/document.h"
#include "level/level.h"

/* The most bytes that a file of that name may have. */
size_t check_size_limit(const char *path);

/* Whether it is read as a level: by its name, or where that does not tell, by its sections. */
bool check_takes_for_level(const Document *document);

/* Adds the warnings about a sound level that only a later folder can give. */
typedef void LevelCheck(Document *document, const Level *level);

/* Reads a level, a replay or a run, and adds what is wrong to the document's diagnostics. A sound
 * level gets a warning for each replay beside its file that no longer finishes it. Those of more
 * than `longest_replay` ticks are not played, and with 0 none is even read. `more` may be NULL. */
void check_document(Document *document, int longest_replay, LevelCheck *more);
