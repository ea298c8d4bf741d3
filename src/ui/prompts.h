/* Hints such as "[Enter] Choose", with the player's own bindings drawn as keys or buttons. A click
 * on one counts as a press of its action. */
#pragma once

#include "ui/screen.h"
#include "view/canvas.h"

enum { PROMPTS_MAX = 16 };

typedef struct Prompt {
    Action action;
    const char *text; /* "" pairs it with the next */
} Prompt;

/* Where the top screen's prompts were last drawn. */
typedef struct PromptBar {
    Rect areas[PROMPTS_MAX];
    Action actions[PROMPTS_MAX];
    int count;
    bool covered; /* the screen being drawn is not the top one, so its prompts are left out */
} PromptBar;

/* A row of them, centred at the foot of the window. */
void prompts_draw(const Ui *ui, const Prompt *prompts, int count);

/* The same without a bar behind it, centred on a pixel. */
void prompts_draw_at(const Ui *ui, const Prompt *prompts, int count, Vec centre);
double prompts_width(const Ui *ui, const Prompt *prompts, int count);

/* The action of the prompt at that pixel, or ACTION_COUNT. */
Action prompts_hit(const PromptBar *bar, Vec pixel);
