/* The pause menu, laid over the screen that asks for it: Resume, that screen's own items, Options,
 * and a way out of the game. */
#pragma once

#include "app/screen.h"

typedef struct PauseItem {
    int id;            /* not negative */
    const char *label; /* copied */
} PauseItem;

/* Called once the menu has asked to be popped, so the owner counts as the top of the stack. */
typedef void PauseChoice(Screen *owner, App *app, int id);

/* Pushes the menu over the top screen. The owner's enter() is called when it comes back. */
void pause_open(App *app, const char *title, const PauseItem *items, int count,
                PauseChoice *chosen);
