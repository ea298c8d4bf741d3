/* The screen that plays a replay or a full run back, with a timeline to seek in. It reloads the
 * replay whenever that or its level is saved. Leaving pops the screen. */
#pragma once

#include "app/play/reel.h"
#include "app/screen.h"

/* Never NULL: a file with errors gives a screen that shows them, until it is mended. */
Screen *watch_screen(App *app, const char *path);

/* The same for a file that has been opened already. The screen then owns the reel. */
Screen *watch_screen_with(App *app, Reel *reel, const char *path);
