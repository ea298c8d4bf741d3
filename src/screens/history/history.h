/* The history screen's own parts: history.c works it, history_draw.c shows it, and slope.c is its
 * plot. */
#pragma once

#include "store/bests.h"
#include "store/medals.h"
#include "ui/ui.h"

enum { HISTORY_ROWS = 8, HISTORY_TABS_MAX = BEST_KIND_COUNT + 1 };

/* One category's bests. */
typedef struct HistoryTab {
    const char *label;
    Records records;
    Medals medals;
} HistoryTab;

typedef struct HistoryScreen {
    Screen screen;
    char *title;
    bool of_level; /* and otherwise of a full run, which has no `id` or `medals` */
    LevelId id;
    Medals medals;

    HistoryTab tabs[HISTORY_TABS_MAX];
    int tab_count, tab;
    int chosen;  /* among that tab's records, which go from oldest to newest */
    int top;     /* the record in the list's first row; the list has the newest first */
    double ball; /* `chosen`, as it glides */
} HistoryScreen;

static inline const Records *history_records(const HistoryScreen *self) {
    return &self->tabs[self->tab].records;
}

void history_draw(const Screen *screen, const Ui *ui);

/* What is at a pixel: an index, or -1. */
int history_tab_at(const HistoryScreen *self, const Canvas *canvas, Vec pixel);
int history_record_at(const HistoryScreen *self, const Canvas *canvas, Vec pixel);
