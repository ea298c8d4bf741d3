/* The panel at the foot of the watch screen: a timeline with its milestones and pauses, and the
 * controls. */
#pragma once

#include "play/survey.h"
#include "play/transport.h"

enum { SEEK_BAR_HEIGHT = 104 }; /* from the window's bottom edge, in layout units */

void seek_bar_draw(const Ui *ui, const Transport *transport, const Survey *survey);

/* Whether that pixel is on the timeline, or near enough to grab it. */
bool seek_bar_contains(const Canvas *canvas, Vec pixel);

/* The tick that the timeline shows at that pixel's x. */
int seek_bar_tick(const Canvas *canvas, const Survey *survey, Vec pixel);
