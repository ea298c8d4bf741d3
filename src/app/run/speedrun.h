/* The screen of a full run: a folder's levels one after another, against the clock and the best
 * run so far. Leaving pops the screen. */
#pragma once

#include "app/run/course.h"
#include "app/save/saves.h"
#include "app/screen.h"

/* `folder` is the campaign, a world, or any other. NULL, after a warning, where it holds no level
 * or a faulty one. */
Screen *speedrun_screen(App *app, const char *folder, bool all_presents);

/* The same for a course that has been loaded already, which the screen then owns. */
Screen *speedrun_screen_with(App *app, Course course);

/* The total of the best run, or 0. It reads the folder's levels: ask once, not every frame. */
int speedrun_best_ticks(Saves *saves, const char *folder, bool all_presents);
