#include "app/play/watch.h"

#include "app/play/faults.h"
#include "app/play/faults_screen.h"
#include "app/play/file_watch.h"
#include "app/play/notices.h"
#include "app/play/play.h"
#include "app/play/rewinder.h"
#include "app/play/seek_bar.h"
#include "app/play/show.h"
#include "app/screens/pause.h"
#include "base/mem.h"
#include "level/read.h"
#include "view/hud.h"

#include <stdlib.h>

static const double SLOWEST = 0.125, FASTEST = 16;
enum { SEEK_TICKS = TICKS_PER_SECOND };

typedef enum Choice { CHOICE_TAKE_OVER, CHOICE_RACE, CHOICE_LEAVE } Choice;

typedef struct Watch {
    Screen screen;
    Reel *reel;
    Show show;
    FileWatch replay_file, level_file;
    Diagnostics faults; /* of the last save */

    Stepper stepper;
    Rewinder rewinder;
    double speed;
    bool paused, rewinding;
    bool scrubbing; /* the last click was on the timeline */
    double age;
} Watch;

static bool at_end(const Watch *watch) {
    return reel_tick(watch->reel) == reel_length(watch->reel);
}

static bool moving(const Watch *watch) {
    return !watch->paused && !watch->rewinding && !at_end(watch);
}

static void seek(Watch *watch, int tick) {
    reel_seek(watch->reel, tick);
    scene_snap(watch->show.scene);
}

static void step(Watch *watch, App *app) { show_events(&watch->show, app, reel_step(watch->reel)); }

static void take_reel(Watch *watch, App *app, Reel *reel) {
    watch->reel = reel;
    watch->show = show_open(app, reel->file.level);
    watch->level_file = file_watch_open(reel->file.level_path);
    if (reel->failed_check >= 0)
        toast_warning(&app->toasts, "This replay's check at tick %d does not hold",
                      reel->failed_check);
}

static void drop_reel(Watch *watch) {
    file_watch_close(&watch->level_file);
    show_close(&watch->show);
    reel_close(watch->reel);
}

static void set_title(const Watch *watch, App *app) {
    display_set_state_title(&app->display, "Replay", watch->reel->file.level->title);
}

/* Reads the file again, and goes to that tick of that part. A faulty file changes nothing. */
static bool load(Watch *watch, App *app, int part, int tick) {
    diagnostics_free(&watch->faults);
    Reel *reel = reel_open(watch->replay_file.path, part, &watch->faults);
    diagnostics_print(&watch->faults, stderr);
    if (!reel) return false;
    reel_seek(reel, tick);
    bool overlay = watch->show.overlay;
    if (reel->file.level->hash != watch->reel->file.level->hash) watch->age = 0;
    drop_reel(watch);
    take_reel(watch, app, reel);
    watch->show.overlay = overlay;
    stepper_reset(&watch->stepper, app->now);
    set_title(watch, app);
    return true;
}

static void reload(Watch *watch, App *app) {
    bool loaded = load(watch, app, watch->reel->part, reel_tick(watch->reel));
    audio_cue(app->audio, loaded ? CUE_RELOAD_OK : CUE_RELOAD_ERROR);
    if (loaded) toast(&app->toasts, "Reloaded at tick %d", reel_tick(watch->reel));
}

/* In a full run, skipping past either end of an attempt leads to the one beside it. */
static void skip(Watch *watch, App *app, int ticks) {
    const Reel *reel = watch->reel;
    int tick = reel_tick(reel) + ticks;
    if (tick < 0 && reel->part > 0)
        load(watch, app, reel->part - 1, 0);
    else if (tick >= reel_length(reel) && reel->part + 1 < reel->part_count)
        watch->paused |= !load(watch, app, reel->part + 1, 0);
    else
        seek(watch, tick);
}

/* A replay that carries its level may still be of one in the campaign. */
static const char *level_path(const ReplayFile *file, App *app) {
    if (file->level_path) return file->level_path;
    const Catalogue *catalogue = app_catalogue(app);
    for (int i = 0; i < catalogue->level_count; i++)
        if (catalogue->levels[i].hash == file->level->hash) return catalogue->levels[i].path;
    return NULL;
}

static void start_playing(Watch *watch, App *app, PlayOptions options) {
    const ReplayFile *file = &watch->reel->file;
    options.path = level_path(file, app);
    options.workshop = true;
    screen_change_level(app, play_screen_with(app, level_copy(file->level), options),
                        TRANSITION_CUT);
}

static void choose(Screen *screen, App *app, int id) {
    Watch *watch = (Watch *)screen;
    if (id == CHOICE_TAKE_OVER) {
        Replay opening = timeline_replay(watch->reel->timeline);
        opening.assists = watch->reel->file.replay.assists;
        start_playing(watch, app, (PlayOptions){.opening = &opening});
        replay_free(&opening);
    } else if (id == CHOICE_RACE) {
        start_playing(watch, app, (PlayOptions){.ghost = watch->replay_file.path});
    } else {
        screen_pop(app, TRANSITION_FADE);
    }
}

static void enter(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    stepper_reset(&watch->stepper, app->now);
    set_title(watch, app);
}

static void update(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    watch->rewinding = watch->rewinding && input_held(&app->input, ACTION_REWIND);
    if (watch->rewinding)
        reel_seek(watch->reel, reel_tick(watch->reel) - rewinder_due(&watch->rewinder, app->now));
    while (moving(watch) && stepper_next(&watch->stepper, app->now, watch->speed)) step(watch, app);
    bool more = watch->reel->part + 1 < watch->reel->part_count;
    if (more && at_end(watch) && !watch->paused) skip(watch, app, 0);
    if (!moving(watch)) stepper_reset(&watch->stepper, app->now);
}

static void handle_mouse(Watch *watch, App *app, const Intention *intention) {
    if (intention->kind == INTENTION_CLICK) {
        watch->scrubbing = seek_bar_contains(app, intention->at);
        if (!watch->scrubbing) watch->paused = !watch->paused;
    }
    if (intention->kind == INTENTION_SCROLL) {
        watch->paused = true;
        reel_seek(watch->reel, reel_tick(watch->reel) - intention->steps);
    } else if (watch->scrubbing && (intention->kind == INTENTION_CLICK || intention->dragging)) {
        seek(watch, seek_bar_tick(app, watch->reel, intention->at));
    }
}

/* Up is Jump too, so speed and seeking come before the pause. */
static bool handle_transport(Watch *watch, App *app, const Intention *intention) {
    int tick = reel_tick(watch->reel);
    if (intention_is(intention, ACTION_MENU_UP)) {
        watch->speed = lesser(watch->speed * 2, FASTEST);
    } else if (intention_is(intention, ACTION_MENU_DOWN) ||
               intention_is(intention, ACTION_SLOW_MOTION)) {
        watch->speed = greater(watch->speed / 2, SLOWEST);
    } else if (intention_repeats(intention, ACTION_MENU_LEFT)) {
        skip(watch, app, -SEEK_TICKS);
    } else if (intention_repeats(intention, ACTION_MENU_RIGHT)) {
        skip(watch, app, SEEK_TICKS);
    } else if (intention_repeats(intention, ACTION_STEP_BACK)) {
        watch->paused = true;
        reel_seek(watch->reel, tick - 1);
    } else if (intention_repeats(intention, ACTION_STEP_FORWARD)) {
        watch->paused = true;
        step(watch, app);
    } else if (intention_is(intention, ACTION_JUMP) || intention_is(intention, ACTION_CONFIRM) ||
               intention_is(intention, ACTION_FRAME_STEP)) {
        bool over = at_end(watch) && watch->reel->part + 1 == watch->reel->part_count;
        watch->paused = !watch->paused && !over;
        if (over) seek(watch, 0);
    } else {
        return false;
    }
    return true;
}

static void handle(Screen *screen, App *app, const Intention *intention) {
    Watch *watch = (Watch *)screen;
    if (intention_is(intention, ACTION_TAKE_OVER)) {
        choose(screen, app, CHOICE_TAKE_OVER);
    } else if (intention_is(intention, ACTION_PAUSE) || intention_is(intention, ACTION_BACK)) {
        PauseItem items[3] = {{CHOICE_TAKE_OVER, "Take over here"}};
        int count = 1;
        if (watch->reel->part_count == 1)
            items[count++] = (PauseItem){CHOICE_RACE, "Race this replay"};
        if (app->screens.count > 1) items[count++] = (PauseItem){CHOICE_LEAVE, "Stop watching"};
        pause_open(app, watch->reel->file.level->title, items, count, choose);
    } else if (intention_is(intention, ACTION_RESTART)) {
        seek(watch, 0);
    } else if (intention_is(intention, ACTION_REWIND)) {
        watch->rewinding = true;
        rewinder_start(&watch->rewinder, app->now);
    } else if (intention_is(intention, ACTION_OVERLAY)) {
        watch->show.overlay = !watch->show.overlay;
    } else if (!handle_transport(watch, app, intention)) {
        handle_mouse(watch, app, intention);
    }
}

static void draw(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    /* Here rather than in update(), so that a save shows beneath the pause menu too. */
    if (file_watch_saved(&watch->replay_file, app->now) ||
        file_watch_saved(&watch->level_file, app->now))
        reload(watch, app);

    const Reel *reel = watch->reel;
    const World *world = reel_world(reel);
    bool on_top = screen_top(app) == screen;
    double speed = on_top && moving(watch) ? watch->speed : 0;
    double alpha = speed > 0 ? stepper_blend(&watch->stepper, app->now, speed) : 1;
    if (on_top && watch->rewinding && world->tick > 0) speed = -rewinder_speed(&watch->rewinder);
    show_draw(&watch->show, app, (ShowFrame){{reel->before, world, alpha}, NULL, speed});

    NumberText time = ticks_text(reel->ticks_before + reel_tick(reel));
    hud_draw(app->canvas, &(Hud){.level = reel->file.level,
                                 .world = world,
                                 .time = time.chars,
                                 .assisted = replay_assists(&reel->file.replay) != 0,
                                 .high_contrast = app->settings.high_contrast});
    watch->age += app->frame_span;
    if (on_top) {
        if (!watch->rewinding) notice_title(app, reel->file.level, watch->age);
        notice_buttons(app, world->held, SEEK_BAR_HEIGHT - 14);
        seek_bar_draw(app, reel, watch->paused || at_end(watch), watch->speed);
    }
    if (watch->faults.errors)
        faults_draw(app, &watch->faults, "The last good version is on screen");
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    Watch *watch = (Watch *)screen;
    drop_reel(watch);
    file_watch_close(&watch->replay_file);
    diagnostics_free(&watch->faults);
    free(watch);
}

Screen *watch_screen_with(App *app, Reel *reel, const char *path) {
    static const ScreenKind KIND = {.name = "watch",
                                    .playing = true,
                                    .enter = enter,
                                    .update = update,
                                    .handle = handle,
                                    .draw = draw,
                                    .close = close_screen};
    Watch *watch = mem_alloc(1, sizeof *watch);
    *watch = (Watch){.screen = {&KIND}, .replay_file = file_watch_open(path), .speed = 1};
    take_reel(watch, app, reel);
    return &watch->screen;
}

Screen *watch_screen(App *app, const char *path) {
    Diagnostics faults = {0};
    Reel *reel = reel_open(path, 0, &faults);
    if (!reel) return faults_screen(path, &faults, watch_screen);
    diagnostics_free(&faults);
    return watch_screen_with(app, reel, path);
}
