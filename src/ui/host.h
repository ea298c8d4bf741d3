/* What the game runs in: a desktop, or a page in a browser. Screens ask this what to offer. */
#pragma once

#include <stdbool.h>

typedef struct Host {
    /* Only a desktop lets the game quit, pace its own frames and reach LiveSplit, and gives the
     * player a data folder to look into, with an editor beside it. */
    bool desktop;

    /* What stands in for that folder elsewhere; NULL on a desktop. Each tells the player how it
     * went. `name` is a file's, without folders. */
    void (*choose_files)(bool folder); /* what is chosen comes later, as if dropped */
    void (*download)(const char *name, const char *text);
    void (*copy_link)(const char *name, const char *text);
    void (*copy_text)(const char *text); /* SDL's clipboard is only the game's own there */
} Host;
