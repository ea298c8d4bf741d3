/* A run's splits on screen. */
#pragma once

#include "app/app.h"
#include "app/run/run_timer.h"
#include "app/ui/menu.h"

/* The small panel under the HUD during a run: the levels round the one in play, and the last. */
void splits_panel_draw(App *app, const RunTimer *timer);

/* The card at the end, with its menu, and the list of levels from row `first`. */
void splits_summary_draw(App *app, const RunTimer *timer, Menu *menu, int first);

enum { SPLITS_SUMMARY_ROWS = 11 };
