/* A run's splits on screen. */
#pragma once

#include "play/run_timer.h"
#include "ui/menu.h"
#include "ui/ui.h"

/* A level's first time is its fastest too, but gets no star and no sound. */
static inline bool splits_beat_gold(const RunTimer *timer, int level) {
    return run_timer_gold(timer, level) && timer->earlier.levels[level].gold;
}

/* The small panel under the HUD during a run: the levels round the one in play, and the last. */
void splits_panel_draw(const Ui *ui, const RunTimer *timer);

/* The card at the end, with its menu, and the list of levels from row `first`. */
void splits_summary_place(Menu *menu, const Canvas *canvas, double seconds);
void splits_summary_draw(const Ui *ui, const RunTimer *timer, const Menu *menu, int first);

enum { SPLITS_SUMMARY_ROWS = 11 };
