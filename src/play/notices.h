/* The small things that are drawn over a level in play. None keeps any state. */
#pragma once

#include "level/level.h"
#include "sim/world.h"
#include "ui/prompts.h"
#include "ui/ui.h"

/* A line at the foot of the window that says what state play is in, and which buttons change it. */
void notice_status(const Ui *ui, const char *text, const Prompt *prompts, int count);

/* The same, larger and higher up, for when play cannot go on without an answer. */
void notice_card(const Ui *ui, const char *heading, const Prompt *prompts, int count);

/* The level's title, which shows for a moment after it opens. */
void notice_title(Canvas *canvas, const Level *level, double age);

/* The world's buttons, lit while held, in the bottom left corner and `lift` layout units above it.
 */
void notice_buttons(Canvas *canvas, const World *world, double lift);
