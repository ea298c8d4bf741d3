#include "app/run/speedrun.h"

#include "app/play/notices.h"
#include "app/play/session.h"
#include "app/play/watch.h"
#include "app/run/splits_panel.h"
#include "app/screens/pause.h"
#include "base/mem.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

/* Until the summary comes and takes input, so that a runner's last jump does not dismiss it. */
static const double SUMMARY_WAIT_SECONDS = 0.8;

/* Restart is held this long for a new run, and says so on the way. */
static const double NEW_RUN_SECONDS = 0.9;

typedef enum Choice { CHOICE_RESTART, CHOICE_NEW_RUN, CHOICE_WATCH, CHOICE_LEAVE } Choice;

typedef struct Speedrun {
    Screen screen;
    Course course;
    RunTimer timer;
    Session session;
    bool just_loaded; /* the time that loading took is not to be played */
    LastReplay last;
    LiveSplit *livesplit;
    char *address; /* that LiveSplit was last asked for, or "" */

    bool resetting; /* Restart is being held */
    double restart_at, over_at;
    Menu menu;
    int first_row;
} Speedrun;

static void set_title(const Speedrun *self, App *app) {
    if (run_timer_over(&self->timer))
        display_set_state_title(&app->display, "Run finished", self->course.title);
    else
        display_set_state_title(&app->display, "Run", self->session.level->title);
}

/* The options can be changed from the pause menu, in the middle of a run. */
static void follow_livesplit_setting(Speedrun *self, App *app) {
    const char *wanted = app->options.livesplit    ? app->options.livesplit
                         : app->settings.livesplit ? app->settings.livesplit_address
                                                   : "";
    if (strcmp(wanted, self->address) == 0) return;
    free(self->address);
    self->address = string_copy(wanted);
    livesplit_close(self->livesplit);
    self->livesplit = NULL;

    LiveSplitAddress address;
    if (*wanted && !livesplit_parse_address(wanted, &address))
        toast_warning(&app->toasts, "LiveSplit's address should be HOST:PORT");
    else if (*wanted)
        self->livesplit = livesplit_open(&address);
    run_timer_connect(&self->timer, self->livesplit);
}

static void open_level(Speedrun *self, App *app) {
    int level = self->timer.level;
    session_open(&self->session, app, self->course.levels[level], self->course.paths.items[level],
                 &self->last);
    self->session.restarts_are_final = true;
}

static void change_level(Speedrun *self, App *app) {
    session_close(&self->session, app);
    open_level(self, app);
    self->just_loaded = true;
    set_title(self, app);
}

static RunStep end_attempt(Speedrun *self) {
    Replay replay = attempt_replay(&self->session.attempt);
    RunStep step = run_timer_end_attempt(&self->timer, &replay, session_world(&self->session));
    replay_free(&replay);
    return step;
}

static void restart(Speedrun *self, App *app) {
    if (attempt_ticks(&self->session.attempt) > 0) end_attempt(self);
    session_restart(&self->session, app, (SimSetup){0});
    audio_cue(app->audio, CUE_RESTART);
}

static void finish_level(Speedrun *self, App *app) {
    int level = self->timer.level;
    session_submit(&self->session, app);
    RunStep step = end_attempt(self);
    if (step == RUN_SAME_LEVEL) {
        toast(&app->toasts, "This category needs every present");
        audio_cue(app->audio, CUE_REFUSE);
        session_restart(&self->session, app, (SimSetup){0});
        return;
    }
    if (self->timer.new_best)
        audio_cue(app->audio, CUE_NEW_BEST);
    else if (run_timer_gold(&self->timer, level) && self->timer.earlier.levels[level].gold)
        audio_cue(app->audio, CUE_GOLD_SPLIT);
    if (step == RUN_NEXT_LEVEL) {
        change_level(self, app);
        return;
    }
    self->over_at = app->now;
    self->first_row = clamp_int(self->course.count - SPLITS_SUMMARY_ROWS, 0, self->course.count);
    self->menu = (Menu){0};
    menu_add(&self->menu, CHOICE_NEW_RUN, "Run again");
    if (app->saves.folder) menu_add(&self->menu, CHOICE_WATCH, "Watch the run");
    menu_add(&self->menu, CHOICE_LEAVE, app->screens.count > 1 ? "Leave" : "Quit");
    set_title(self, app);
}

static void choose(Screen *screen, App *app, int id) {
    Speedrun *self = (Speedrun *)screen;
    if (id == CHOICE_RESTART) {
        restart(self, app);
    } else if (id == CHOICE_NEW_RUN) {
        run_timer_close(&self->timer);
        run_timer_open(&self->timer, &self->course, &app->saves, self->livesplit);
        change_level(self, app);
    } else if (id == CHOICE_WATCH) {
        char *path = saves_path(&app->saves, LAST_RUN_NAME);
        screen_push(app, watch_screen(app, path), TRANSITION_FADE);
        free(path);
    } else {
        screen_pop(app, TRANSITION_DRIFT);
    }
}

static void enter(Screen *screen, App *app) {
    Speedrun *self = (Speedrun *)screen;
    follow_livesplit_setting(self, app);
    session_resume(&self->session, app);
    set_title(self, app);
}

static void update(Screen *screen, App *app) {
    Speedrun *self = (Speedrun *)screen;
    const Attempt *attempt = &self->session.attempt;
    self->resetting = self->resetting && input_held(&app->input, ACTION_RESTART);
    if (self->resetting && app->now - self->restart_at >= NEW_RUN_SECONDS) {
        self->resetting = false;
        choose(screen, app, CHOICE_NEW_RUN);
    }
    if (self->just_loaded) session_resume(&self->session, app);
    self->just_loaded = false;
    session_update(&self->session, app);
    if (run_timer_over(&self->timer)) return;
    run_timer_update(&self->timer, attempt_ticks(attempt), attempt_assists(attempt));
    if (attempt_world(attempt)->finished) finish_level(self, app);
}

static void handle_summary(Speedrun *self, App *app, const Intention *intention) {
    if (app->now - self->over_at < SUMMARY_WAIT_SECONDS) return;
    int pages = intention_repeats(intention, ACTION_MENU_RIGHT) -
                intention_repeats(intention, ACTION_MENU_LEFT);
    int rows =
        intention->kind == INTENTION_SCROLL ? -intention->steps : pages * SPLITS_SUMMARY_ROWS;
    int last = self->course.count - SPLITS_SUMMARY_ROWS;
    if (rows != 0) {
        self->first_row = clamp_int(self->first_row + rows, 0, last > 0 ? last : 0);
        return;
    }
    int id = intention_is(intention, ACTION_RESTART) ? CHOICE_NEW_RUN
                                                     : menu_handle(&self->menu, app, intention);
    if (id == MENU_NOTHING || (id == MENU_BACK && app->screens.count == 1)) return;
    input_spend(&app->input);
    choose(&self->screen, app, id == MENU_BACK ? CHOICE_LEAVE : id);
}

static void handle(Screen *screen, App *app, const Intention *intention) {
    static const PauseItem ITEMS[] = {{CHOICE_RESTART, "Restart level"},
                                      {CHOICE_NEW_RUN, "Start a new run"},
                                      {CHOICE_LEAVE, "Give up the run"}};
    Speedrun *self = (Speedrun *)screen;
    if (run_timer_over(&self->timer)) {
        handle_summary(self, app, intention);
    } else if (intention_is(intention, ACTION_RESTART)) {
        restart(self, app);
        self->resetting = true;
        self->restart_at = app->now;
    } else if (intention_is(intention, ACTION_PAUSE) ||
               (intention->kind == INTENTION_INTERRUPT && self->timer.started)) {
        pause_open(app, self->session.level->title, ITEMS, COUNT_OF(ITEMS), choose);
    } else {
        session_handle(&self->session, app, intention);
    }
}

static void draw(Screen *screen, App *app) {
    Speedrun *self = (Speedrun *)screen;
    const RunTimer *timer = &self->timer;
    session_draw(&self->session, app);
    if (run_timer_over(timer) && app->now - self->over_at >= SUMMARY_WAIT_SECONDS) {
        splits_summary_draw(app, timer, &self->menu, self->first_row);
        return;
    }
    NumberText total = ticks_text(run_timer_total(timer, timer->level));
    session_draw_hud(&self->session, app, total.chars,
                     timer->assists || attempt_assists(&self->session.attempt));
    splits_panel_draw(app, timer);
    if (self->resetting && app->now - self->restart_at >= NEW_RUN_SECONDS / 3)
        notice_status(app, "Keep holding for a new run", NULL, 0);
}

static void close_screen(Screen *screen, App *app) {
    Speedrun *self = (Speedrun *)screen;
    session_close(&self->session, app);
    last_replay_wait(&self->last, &app->saves);
    run_timer_close(&self->timer);
    livesplit_close(self->livesplit);
    course_free(&self->course);
    free(self->address);
    free(self);
}

Screen *speedrun_screen_with(App *app, Course course) {
    static const ScreenKind KIND = {.name = "speedrun",
                                    .playing = true,
                                    .enter = enter,
                                    .update = update,
                                    .handle = handle,
                                    .draw = draw,
                                    .close = close_screen};
    Speedrun *self = mem_alloc(1, sizeof *self);
    self->screen.kind = &KIND;
    self->course = course;
    self->address = string_copy("");
    run_timer_open(&self->timer, &self->course, &app->saves, NULL);
    open_level(self, app);
    return &self->screen;
}

Screen *speedrun_screen(App *app, const char *folder, bool all_presents) {
    Course course;
    Diagnostics faults = {0};
    bool loaded = course_load(&course, folder, all_presents, &faults);
    if (!loaded)
        toast_warning(&app->toasts, "Cannot start the run. %s: %s", path_name(faults.items[0].path),
                      faults.items[0].message);
    diagnostics_free(&faults);
    return loaded ? speedrun_screen_with(app, course) : NULL;
}

int speedrun_best_ticks(Saves *saves, const char *folder, bool all_presents) {
    Course course;
    Diagnostics ignored = {0};
    int ticks = 0;
    if (course_load(&course, folder, all_presents, &ignored)) {
        Splits splits = splits_load(saves, &course);
        ticks = splits_best(&splits);
        splits_free(&splits);
        course_free(&course);
    }
    diagnostics_free(&ignored);
    return ticks;
}
