/* Hints such as "[Enter] Choose", with the player's own bindings drawn as keys or buttons. */
#pragma once

#include "app/screen.h"

typedef struct Prompt {
    Action action;
    const char *text;
} Prompt;

/* A row of them, centred at the foot of the window. */
void prompts_draw(App *app, const Prompt *prompts, int count);
