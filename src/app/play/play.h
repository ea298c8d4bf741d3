/* The screen on which one level is played, with its practice tools and its results. The level
 * reloads whenever its file is saved. Leaving pops the screen; "Next level" replaces it. */
#pragma once

#include "app/screen.h"
#include "level/level.h"
#include "replay/replay.h"

/* Never NULL: a file with errors gives a screen that shows them, until it is mended. */
Screen *play_screen(App *app, const char *path);

/* All may be left zero. Nothing here need outlive the call. */
typedef struct PlayOptions {
    const char *path;      /* the level's file */
    const char *ghost;     /* a replay file to race */
    const Replay *opening; /* inputs at whose end the player takes over */
    bool workshop;         /* an editor may be open beside the window, and a click practises */
} PlayOptions;

/* The same for a level that has been read already, which the screen then owns. */
Screen *play_screen_with(App *app, Level *level, PlayOptions options);
