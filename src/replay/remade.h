/* A replay under rules 1 that names a level of the game's own campaign was made for the map that
 * 1.0 had there. Private to this module. */
#pragma once

#include "replay/file.h"

/* Where the file's level is such a one and has been remade since, gives it the old map instead. */
void remade_restore_map(ReplayFile *file);
