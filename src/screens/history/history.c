/* Every best of a level or of a full run, plotted and listed. Any of them can be watched. */
#include "screens/history/history.h"

#include "base/mem.h"
#include "screens/screens.h"
#include "store/former.h"
#include "store/splits.h"
#include "ui/style.h"

#include <stdlib.h>

static int newest(const HistoryScreen *self) { return (int)history_records(self)->count - 1; }

static void open_tab(HistoryScreen *self, int tab) {
    self->tab = tab;
    self->top = self->chosen = newest(self);
    self->ball = self->chosen;
}

static void drop_tabs(HistoryScreen *self) {
    while (self->tab_count > 0) records_free(&self->tabs[--self->tab_count].records);
}

/* The times on the latest map that this one replaced, if there are any. */
static void add_former_map(HistoryScreen *self, Store *store) {
    HistoryTab tab = {.label = "The old map"};
    Pack *campaign = NULL;
    for (int i = 0; (campaign = former_campaign(store, i)); i++) {
        const PackLevel *former = former_level(campaign, &self->id);
        if (!former || former->id.hash == self->id.hash ||
            !bests_ticks(store, &former->id, BEST_TIME))
            continue;
        records_free(&tab.records);
        tab.records = bests_history(store, &former->id, BEST_TIME);
        tab.medals = medals_listed(&former->id, former->par_ticks);
    }
    if (tab.records.count > 0) self->tabs[self->tab_count++] = tab;
}

/* Again after each replay, as a player who takes one over may go on to set a best. */
static void read_level(HistoryScreen *self, Store *store) {
    int tabs_before = self->tab_count, newest_before = tabs_before ? newest(self) : 0;
    drop_tabs(self);
    for (BestKind kind = 0; kind < BEST_KIND_COUNT; kind++) {
        HistoryTab tab = {best_kind_label(kind), bests_history(store, &self->id, kind),
                          self->medals};
        if (kind == BEST_TIME || tab.records.count > 0) self->tabs[self->tab_count++] = tab;
    }
    add_former_map(self, store);
    if (self->tab_count != tabs_before)
        open_tab(self, 0);
    else if (newest(self) != newest_before)
        open_tab(self, self->tab);
}

static void read_runs(HistoryScreen *self, Store *store, const Pack *pack, bool all_presents) {
    for (int category = 0; category < COUNT_OF(RUN_CATEGORIES); category++)
        self->tabs[self->tab_count++] = (HistoryTab){
            category_label(category), .records = splits_history(store, pack, category)};
    open_tab(self, all_presents);
}

static void enter(Screen *screen, Ui *ui) {
    HistoryScreen *self = (HistoryScreen *)screen;
    if (self->of_level) read_level(self, &ui->store);
    display_set_state_title(&ui->display, "History", self->title);
}

static void choose(HistoryScreen *self, Ui *ui, int index) {
    if (newest(self) < 0) return;
    index = clamp_int(index, 0, newest(self));
    if (index != self->chosen) audio_cue(ui->audio, CUE_MOVE);
    self->chosen = index;
    self->top = clamp_int(self->top, index, index + HISTORY_ROWS - 1);
}

/* As in a menu, a fresh press wraps round and a held one stops at the end. */
static void move(HistoryScreen *self, Ui *ui, const Intention *intention, int step) {
    int count = newest(self) + 1, index = self->chosen + step;
    bool wraps = intention->kind == INTENTION_PRESS && count > 0;
    choose(self, ui, wraps ? (index + count) % count : index);
}

static void change_tab(HistoryScreen *self, Ui *ui, int tab) {
    tab = (tab + self->tab_count) % self->tab_count;
    if (tab == self->tab) return;
    audio_cue(ui->audio, CUE_MOVE);
    open_tab(self, tab);
}

static void watch(const HistoryScreen *self, Ui *ui) {
    const Record *record = newest(self) < 0 ? NULL : &history_records(self)->items[self->chosen];
    char *path = record ? saves_path(&ui->store.saves, record->name) : NULL;
    audio_cue(ui->audio, path ? CUE_CONFIRM : CUE_REFUSE);
    if (path) go_to_replay(ui, path);
    free(path);
}

static void handle_mouse(HistoryScreen *self, Ui *ui, const Intention *intention) {
    int record = history_record_at(self, ui->canvas, intention->at);
    int tab = history_tab_at(self, ui->canvas, intention->at);
    if (record >= 0) choose(self, ui, record);
    if (intention->kind != INTENTION_CLICK) return;
    if (record >= 0) watch(self, ui);
    if (tab >= 0) change_tab(self, ui, tab);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    HistoryScreen *self = (HistoryScreen *)screen;
    if (intention->kind == INTENTION_POINT || intention->kind == INTENTION_CLICK) {
        handle_mouse(self, ui, intention);
    } else if (intention->kind == INTENTION_SCROLL) {
        choose(self, ui, self->chosen + intention->steps);
    } else if (intention_repeats(intention, ACTION_MENU_UP)) {
        move(self, ui, intention, 1);
    } else if (intention_repeats(intention, ACTION_MENU_DOWN)) {
        move(self, ui, intention, -1);
    } else if (intention_is(intention, ACTION_MENU_LEFT)) {
        change_tab(self, ui, self->tab - 1);
    } else if (intention_is(intention, ACTION_MENU_RIGHT)) {
        change_tab(self, ui, self->tab + 1);
    } else if (intention_is(intention, ACTION_CONFIRM)) {
        watch(self, ui);
    } else if (intention_is(intention, ACTION_BACK) || intention_is(intention, ACTION_LOOK)) {
        audio_cue(ui->audio, CUE_BACK);
        screen_pop(ui, TRANSITION_FADE);
    } else if (intention_repeats(intention, ACTION_STEP_FORWARD)) {
        choose(self, ui, self->chosen + HISTORY_ROWS);
    } else if (intention_repeats(intention, ACTION_STEP_BACK)) {
        choose(self, ui, self->chosen - HISTORY_ROWS);
    }
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    (void)ui;
    HistoryScreen *self = (HistoryScreen *)screen;
    self->ball = ui_glide(self->ball, self->chosen, seconds);
}

static void close_screen(Screen *screen, Ui *ui) {
    HistoryScreen *self = (HistoryScreen *)screen;
    drop_tabs(self);
    level_id_free(&self->id);
    free(self->title);
    screen_free(screen, ui);
}

Screen *history_screen(Store *store, HistorySubject subject) {
    static const ScreenKind KIND = {.name = "history",
                                    .see_through = true,
                                    .enter = enter,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = history_draw,
                                    .close = close_screen};
    HistoryScreen *self = mem_alloc(1, sizeof *self);
    self->screen.kind = &KIND;
    self->title = string_copy(subject.title);
    self->medals = subject.medals;
    self->of_level = subject.level != NULL;
    if (subject.level)
        self->id = level_id_new(subject.level->path, subject.level->name, subject.level->hash);
    else
        read_runs(self, store, subject.pack, subject.all_presents);
    return &self->screen;
}
