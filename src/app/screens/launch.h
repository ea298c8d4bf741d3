/* The ways from a menu, or from the desktop, into a level. */
#pragma once

#include "app/catalogue.h"
#include "app/screen.h"

/* The campaign level that Progress.current names, or else the first. NULL with no campaign. */
const CatalogueLevel *launch_current_level(App *app);

/* The first unfinished level from that one on; where there is none, that one. */
const CatalogueLevel *launch_next_level(App *app);

void launch_level(App *app, const CatalogueLevel *level);

/* Opens a level or a replay, in place of any that is open. */
void launch_dropped_file(App *app, const char *path);
