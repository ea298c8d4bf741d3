/* A full run: a pack's levels one after another, against the clock and the best run so far. */
#include "screens/screens.h"

#include "base/mem.h"
#include "play/notices.h"
#include "play/session.h"
#include "screens/speedrun/splits_panel.h"
#include "ui/press_guard.h"

#include <stdlib.h>
#include <string.h>

/* From the last finish until the summary comes, and until it can be read. */
static const double SUMMARY_WAIT_SECONDS = 0.8, SUMMARY_READ_SECONDS = 1.1;

/* Restart is held this long for a new run, and says so on the way. */
static const double NEW_RUN_SECONDS = 0.9;

typedef enum Choice {
    CHOICE_RESTART,
    CHOICE_NEW_RUN,
    CHOICE_WATCH,
    CHOICE_SHARE,
    CHOICE_HISTORY,
    CHOICE_LEAVE
} Choice;

typedef struct Speedrun {
    Screen screen;
    Pack pack;
    RunTimer timer;
    Rivals rivals;
    Field field; /* the ghosts that the player chose last */
    Session session;
    LastReplay last;
    LiveSplit *livesplit;
    char *address; /* that LiveSplit was last asked for, or "" */

    bool resetting; /* Restart is being held */
    double restart_at, over_at;
    PressGuard guard;
    Menu menu;
    int first_row;
} Speedrun;

static void set_title(const Speedrun *self, Ui *ui) {
    if (run_timer_over(&self->timer))
        display_set_state_title(&ui->display, "Run finished", self->pack.info.title);
    else
        display_set_state_title(&ui->display, "Run", self->session.level->title);
}

/* The options can be changed from the pause menu, in the middle of a run. */
static void follow_livesplit_setting(Speedrun *self, Ui *ui) {
    const char *wanted = ui->options.livesplit          ? ui->options.livesplit
                         : ui->store.settings.livesplit ? ui->store.settings.livesplit_address
                                                        : "";
    if (strcmp(wanted, self->address) == 0) return;
    free(self->address);
    self->address = string_copy(wanted);
    livesplit_close(self->livesplit);
    self->livesplit = NULL;

    LiveSplitAddress address;
    if (*wanted && !livesplit_parse_address(wanted, &address))
        toast_warning(&ui->toasts, "LiveSplit's address should be HOST:PORT");
    else if (*wanted)
        self->livesplit = livesplit_open(&address, &self->pack, self->timer.run.all_presents);
    run_timer_connect(&self->timer, self->livesplit);
}

static void open_level(Speedrun *self, Ui *ui) {
    int level = self->timer.level;
    session_open(&self->session, ui, self->pack.loaded[level], self->pack.levels[level].id.path,
                 &self->last);
    self->session.restarts_are_final = true;
    session_invite(&self->session, &self->rivals, level);
    /* These three are the ghost setting's, which a new session follows by itself. */
    if (self->field != FIELD_NOBODY && self->field != FIELD_BEST && self->field != FIELD_HINT)
        session_race(&self->session, ui, self->field);
}

static void change_level(Speedrun *self, Ui *ui) {
    session_close(&self->session, ui);
    open_level(self, ui);

    set_title(self, ui);
}

static RunStep end_attempt(Speedrun *self) {
    Replay replay = attempt_replay(session_attempt(&self->session));
    RunStep step = run_timer_end_attempt(&self->timer, &replay, session_world(&self->session));
    replay_free(&replay);
    return step;
}

/* The attempt in play is part of a run that is given up. */
static void close_run(Speedrun *self) {
    if (!run_timer_over(&self->timer) && session_ticks(&self->session) > 0) end_attempt(self);
    run_timer_close(&self->timer);
}

static void restart(Speedrun *self, Ui *ui) {
    if (session_ticks(&self->session) > 0) end_attempt(self);
    session_restart(&self->session, ui, (SimSetup){0});
    audio_cue(ui->audio, CUE_RESTART);
}

/* The summary's first row, once it is scrolled to its end. */
static int last_page_row(const Speedrun *self) {
    return clamp_int(self->pack.count - SPLITS_SUMMARY_ROWS, 0, self->pack.count);
}

static void finish_level(Speedrun *self, Ui *ui) {
    int level = self->timer.level;
    session_submit(&self->session, ui);
    RunStep step = end_attempt(self);
    if (step == RUN_SAME_LEVEL) {
        toast(&ui->toasts, "This category needs every present");
        audio_cue(ui->audio, CUE_REFUSE);
        session_restart(&self->session, ui, (SimSetup){0});
        return;
    }
    if (self->timer.new_best)
        audio_cue(ui->audio, CUE_NEW_BEST);
    else if (splits_beat_gold(&self->timer, level))
        audio_cue(ui->audio, CUE_GOLD_SPLIT);
    if (step == RUN_NEXT_LEVEL) {
        change_level(self, ui);
        return;
    }
    self->over_at = ui->now;
    self->guard = press_guard_until(ui->now + SUMMARY_READ_SECONDS);
    self->first_row = last_page_row(self);
    self->menu = (Menu){0};
    menu_add(&self->menu, CHOICE_NEW_RUN, "Run again");
    if (ui->store.saves.folder) menu_add(&self->menu, CHOICE_WATCH, "Watch the run");
    menu_add(&self->menu, CHOICE_SHARE, ui->host.desktop ? "Save video" : "Download or share");
    menu_add(&self->menu, CHOICE_HISTORY, "History");
    menu_add(&self->menu, CHOICE_LEAVE, ui->screens.count > 1 ? "Leave" : "Quit");
    set_title(self, ui);
}

static void choose(Screen *screen, Ui *ui, int id) {
    Speedrun *self = (Speedrun *)screen;
    if (id == CHOICE_RESTART) {
        restart(self, ui);
    } else if (id == CHOICE_NEW_RUN) {
        bool all_presents = self->timer.run.all_presents;
        close_run(self);
        run_timer_open(&self->timer, &self->pack, all_presents, &ui->store, self->livesplit);
        change_level(self, ui);
    } else if (id == CHOICE_WATCH) {
        char *path = saves_path(&ui->store.saves, LAST_RUN_NAME);
        go_to_replay(ui, path);
        free(path);
    } else if (id == CHOICE_HISTORY) {
        go_to_run_history(ui, &self->pack, self->timer.run.all_presents);
    } else if (id == CHOICE_SHARE) {
        go_to_share_run(ui, SHARE_VIDEO, self->pack.name, &self->timer.run);
    } else {
        screen_pop(ui, TRANSITION_DRIFT);
    }
}

static void enter(Screen *screen, Ui *ui) {
    Speedrun *self = (Speedrun *)screen;
    follow_livesplit_setting(self, ui);
    session_follow_settings(&self->session, ui);
    set_title(self, ui);
}

static void update(Screen *screen, Ui *ui) {
    Speedrun *self = (Speedrun *)screen;
    const Attempt *attempt = session_attempt(&self->session);
    self->resetting =
        self->resetting && !screen_is_covered(screen, ui) && input_held(&ui->input, ACTION_RESTART);
    if (self->resetting && ui->now - self->restart_at >= NEW_RUN_SECONDS) {
        self->resetting = false;
        choose(screen, ui, CHOICE_NEW_RUN);
    }
    session_update(&self->session, ui, screen_is_covered(screen, ui));
    char *warning = livesplit_take_warning(self->livesplit);
    if (warning) toast_warning(&ui->toasts, "%s", warning);
    free(warning);
    if (run_timer_over(&self->timer)) return;
    run_timer_update(&self->timer, attempt_ticks(attempt), attempt_assists(attempt));
    if (attempt_world(attempt)->finished) finish_level(self, ui);
    if (!run_timer_over(&self->timer))
        self->session.ticks_before =
            run_timer_total(&self->timer, self->timer.level) - session_ticks(&self->session);
}

static void handle_summary(Speedrun *self, Ui *ui, const Intention *intention) {
    if (!press_guard_lets(&self->guard, intention, ui->now)) return;
    int pages = intention_repeats(intention, ACTION_MENU_RIGHT) -
                intention_repeats(intention, ACTION_MENU_LEFT);
    int rows =
        intention->kind == INTENTION_SCROLL ? -intention->steps : pages * SPLITS_SUMMARY_ROWS;
    if (rows != 0) {
        self->first_row = clamp_int(self->first_row + rows, 0, last_page_row(self));
        return;
    }
    int id = intention_is(intention, ACTION_RESTART) ? CHOICE_NEW_RUN
                                                     : menu_handle(&self->menu, ui, intention);
    if (id == MENU_NOTHING || (id == MENU_BACK && ui->screens.count == 1)) return;
    input_spend(&ui->input);
    choose(&self->screen, ui, id == MENU_BACK ? CHOICE_LEAVE : id);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    static const PauseItem ITEMS[] = {{CHOICE_RESTART, "Restart level"},
                                      {CHOICE_NEW_RUN, "Start a new run"},
                                      {CHOICE_LEAVE, "Give up the run"}};
    Speedrun *self = (Speedrun *)screen;
    if (run_timer_over(&self->timer)) {
        handle_summary(self, ui, intention);
    } else if (intention_is(intention, ACTION_RESTART)) {
        restart(self, ui);
        self->resetting = true;
        self->restart_at = ui->now;
    } else if (intention_is(intention, ACTION_PAUSE) ||
               (intention->kind == INTENTION_INTERRUPT && self->timer.started)) {
        go_to_pause(ui, self->session.level->title, ITEMS, COUNT_OF(ITEMS), choose);
    } else if (session_handle(&self->session, ui, intention) &&
               intention_is(intention, ACTION_GHOST)) {
        self->field = self->session.lineup.field;
    }
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    Speedrun *self = (Speedrun *)screen;
    session_animate(&self->session, ui, seconds);
    if (run_timer_over(&self->timer)) splits_summary_place(&self->menu, ui->canvas, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    const Speedrun *self = (const Speedrun *)screen;
    const RunTimer *timer = &self->timer;
    session_draw(&self->session, ui);
    if (run_timer_over(timer) && ui->now - self->over_at >= SUMMARY_WAIT_SECONDS) {
        if (!screen_is_covered(screen, ui))
            splits_summary_draw(ui, timer, &self->menu, self->first_row);
        return;
    }
    NumberText total = ticks_text(run_timer_total(timer, timer->level));
    session_draw_hud(&self->session, ui, total.chars,
                     timer->assists || attempt_assists(session_attempt(&self->session)));
    splits_panel_draw(ui, timer);
    if (self->resetting && ui->now - self->restart_at >= NEW_RUN_SECONDS / 3)
        notice_status(ui, "Keep holding for a new run", NULL, 0);
}

static void close_screen(Screen *screen, Ui *ui) {
    Speedrun *self = (Speedrun *)screen;
    close_run(self);
    session_close(&self->session, ui);
    last_replay_wait(&self->last, &ui->store.saves);
    livesplit_close(self->livesplit);
    rivals_free(&self->rivals);
    pack_free(&self->pack);
    free(self->address);
    free(self);
}

Screen *speedrun_screen(Ui *ui, Pack pack, bool all_presents, Rivals *rivals) {
    static const ScreenKind KIND = {.name = "speedrun",
                                    .playing = true,
                                    .enter = enter,
                                    .update = update,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = close_screen};
    Speedrun *self = mem_alloc(1, sizeof *self);
    self->screen.kind = &KIND;
    self->pack = pack;
    self->rivals = rivals_take(rivals);
    self->field = self->rivals.count > 0 ? FIELD_RIVALS : FIELD_NOBODY;
    lineup_warn_of_misfits(ui, &self->rivals, (const Level *const *)pack.loaded, pack.count);
    self->address = string_copy("");
    run_timer_open(&self->timer, &self->pack, all_presents, &ui->store, NULL);
    open_level(self, ui);
    return &self->screen;
}
