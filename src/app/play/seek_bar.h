/* The panel at the foot of the watch screen: a timeline with its milestones, and the controls. */
#pragma once

#include "app/app.h"
#include "app/play/reel.h"

enum { SEEK_BAR_HEIGHT = 104 }; /* from the window's bottom edge, in layout units */

void seek_bar_draw(App *app, const Reel *reel, bool paused, double speed);

/* Whether that pixel is on the timeline, or near enough to grab it. */
bool seek_bar_contains(const App *app, Vec pixel);

/* The tick that the timeline shows at that pixel's x. */
int seek_bar_tick(const App *app, const Reel *reel, Vec pixel);
