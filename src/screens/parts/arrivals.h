/* What comes from outside is kept among the player's own, and they are told how that went. */
#pragma once

#include "ui/ui.h"

/* Returns the path to play it from, for the caller to free(): the copy's, or else its own. One with
 * errors is not kept, since it could not be mended there. */
char *arrivals_keep_level(Ui *ui, const char *path);

/* Installs a folder, or a .snowpack that is mounted. Returns the folder to play it from, for the
 * caller to free(), which is its own where it could not be installed. */
char *arrivals_install(Ui *ui, const char *path);
