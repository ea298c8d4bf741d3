/* Puts a level among the player's own. */
#pragma once

#include "store/saves.h"

/* Nothing is replaced: a name that holds something else becomes NAME-2, NAME-3 and so on, and one
 * that holds the same is used again. Returns an errno value, and with 0 the copy's path, for the
 * caller to free(). */
int imports_keep(Saves *saves, const char *path, char **copy);

/* The same for a level's text, which always gets a new file. */
int imports_add(Saves *saves, const char *name, const char *text, char **copy);
