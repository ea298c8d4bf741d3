/* Plays a replay or a full run back, with a timeline to seek in. It reloads the file whenever that
 * or its level is saved. */
#include "screens/screens.h"

#include "base/mem.h"
#include "level/read.h"
#include "play/notices.h"
#include "screens/watch/caption.h"
#include "screens/watch/company.h"
#include "screens/watch/script.h"
#include "screens/watch/seek_bar.h"
#include "store/file_watch.h"
#include "ui/faults.h"
#include "view/hud.h"

static const double SLOWEST = 0.125, FASTEST = 16;

enum { SEEK_TICKS = TICKS_PER_SECOND, NOWHERE = -1 };

typedef enum Choice {
    CHOICE_TAKE_OVER,
    CHOICE_RACE,
    CHOICE_SHARE,
    CHOICE_VIDEO,
    CHOICE_LEAVE
} Choice;

typedef struct Watch {
    Screen screen;
    Recording *recording;
    bool gave_recording; /* to the screen that takes this one's place */
    int part;            /* which of its attempts is showing */
    Transport transport;
    Survey survey;
    Caption caption;
    int destination; /* of a seek that waits for the survey to get there, or NOWHERE */
    bool failure_told;
    Company company;
    Script script;

    FileWatch replay_file, level_file;
    Diagnostics faults; /* of the last save */
    bool scrubbing;     /* the last click was on the timeline */
} Watch;

static const RecordedAttempt *shown(const Watch *watch) {
    return &watch->recording->attempts[watch->part];
}

static int tick_of(const Watch *watch) {
    return watch->destination == NOWHERE ? transport_tick(&watch->transport) : watch->destination;
}

static bool has_more_parts(const Watch *watch) { return watch->part + 1 < watch->recording->count; }

static void set_title(const Watch *watch, Ui *ui) {
    if (!screen_is_covered(&watch->screen, ui))
        display_set_state_title(&ui->display, "Replay", shown(watch)->level->title);
}

static void survey_ahead(Watch *watch, Ui *ui) {
    Survey *survey = &watch->survey;
    survey_continue(survey, &watch->transport.attempt);
    /* Every edit leaves the checks stale, and the timeline's mark is enough for the editor. */
    if (survey->failed_check >= 0 && !watch->failure_told && !watch->script.inspecting)
        toast_warning(&ui->toasts, "This replay's check at tick %d does not hold",
                      survey->failed_check);
    watch->failure_told = survey->failed_check >= 0;

    if (watch->destination == NOWHERE) return;
    transport_seek(&watch->transport, watch->destination);
    if (survey->done || survey->tick >= watch->destination) watch->destination = NOWHERE;
}

static void seek(Watch *watch, Ui *ui, int tick) {
    watch->destination = clamp_int(tick, 0, survey_length(&watch->survey));
    survey_ahead(watch, ui);
}

/* Setting a level up may take a while, so attempts at the same one share that. */
static void show_part(Watch *watch, Ui *ui, int part, int tick) {
    Transport *transport = &watch->transport;
    const Level *before = transport->presenter.level;
    watch->part = part;
    const RecordedAttempt *next = shown(watch);
    if (next->level == before)
        transport_restart(transport, next->replay->setup, next->replay);
    else
        transport_change_level(transport, ui, next->level, next->replay->setup, next->replay);
    if (next->level != before) company_join(&watch->company, next);
    if (next->level->hash != before->hash) transport->presenter.age = 0;
    survey_close(&watch->survey);
    watch->survey = survey_open(next);
    caption_set(&watch->caption, watch->recording, next);
    watch->failure_told = false;
    seek(watch, ui, tick);
    set_title(watch, ui);
}

/* Returns to the same tick, or to the last breakpoint. A faulty file changes nothing. */
static void reload(Watch *watch, Ui *ui) {
    diagnostics_free(&watch->faults);
    Recording *old = watch->recording;
    Recording *fresh =
        recording_read(saves_read_path(&ui->store.saves, watch->replay_file.path, &watch->faults));
    diagnostics_print(&watch->faults, stderr);
    audio_cue(ui->audio, fresh ? CUE_RELOAD_OK : CUE_RELOAD_ERROR);
    if (!fresh) return;
    watch->recording = fresh;
    script_read(&watch->script, fresh);
    const Breakpoint *stop = script_last_breakpoint(&watch->script);
    if (stop) script_break(&watch->script, &watch->transport);
    show_part(watch, ui, stop ? stop->attempt : clamp_int(watch->part, 0, fresh->count - 1),
              stop ? stop->tick : tick_of(watch));
    if (watch->script.inspecting)
        company_keep_earlier(&watch->company, old, fresh);
    else
        recording_free(old);
    file_watch_close(&watch->level_file);
    watch->level_file = file_watch_open(fresh->file.level_path);
    if (stop)
        toast(&ui->toasts, "Reloaded at the breakpoint in line %d", stop->line);
    else
        toast(&ui->toasts, "Reloaded at tick %d", tick_of(watch));
}

/* In a full run, skipping past either end of an attempt leads to the one beside it. */
static void skip(Watch *watch, Ui *ui, int ticks) {
    int tick = tick_of(watch) + ticks;
    if (tick < 0 && watch->part > 0)
        show_part(watch, ui, watch->part - 1, 0);
    else if (tick >= survey_length(&watch->survey) && has_more_parts(watch))
        show_part(watch, ui, watch->part + 1, 0);
    else
        seek(watch, ui, tick);
}

/* The ghosts and the overlay come along. */
static void start_playing(Watch *watch, Ui *ui, PlayOptions options) {
    options.path = watch->recording->file.level_path;
    options.rivals = &watch->company.rivals;
    options.workshop = true;
    options.overlay = watch->transport.presenter.overlay;
    go_play(ui, level_copy(shown(watch)->level), options);
}

static void take_over(Watch *watch, Ui *ui) {
    Replay opening = attempt_replay(&watch->transport.attempt);
    opening.assists = shown(watch)->replay->assists;
    PlayOptions options = {.opening = &opening, .inspecting = watch->script.inspecting};
    watch->gave_recording = ui->host.desktop;
    if (watch->gave_recording)
        options.take_over = (TakeOver){watch->recording, watch->part, replay_ticks(&opening),
                                       string_copy(watch->replay_file.path)};
    start_playing(watch, ui, options);
    replay_free(&opening);
}

static void race_it(Watch *watch, Ui *ui) {
    rivals_add(&watch->company.rivals, watch->recording, watch->replay_file.path);
    watch->gave_recording = true;
    start_playing(watch, ui, (PlayOptions){0});
}

static void share(const Watch *watch, Ui *ui, Sharing how) {
    const Recording *recording = watch->recording;
    if (recording->run.stage_count > 0)
        go_to_share_run(ui, how, watch->replay_file.path, &recording->run);
    else
        go_to_share_replay(ui, how, watch->replay_file.path, shown(watch)->replay,
                           shown(watch)->level);
}

static void choose(Screen *screen, Ui *ui, int id) {
    Watch *watch = (Watch *)screen;
    if (id == CHOICE_TAKE_OVER) {
        take_over(watch, ui);
    } else if (id == CHOICE_RACE) {
        race_it(watch, ui);
    } else if (id == CHOICE_SHARE || id == CHOICE_VIDEO) {
        share(watch, ui, id == CHOICE_VIDEO ? SHARE_VIDEO : SHARE_FILE);
    } else {
        screen_pop(ui, TRANSITION_FADE);
    }
}

static void enter(Screen *screen, Ui *ui) { set_title((Watch *)screen, ui); }

static void stop_at_breakpoint(Watch *watch, Ui *ui) {
    const Breakpoint *stop = breakpoint_at(&watch->script.breakpoints, watch->part, tick_of(watch));
    if (!stop) return;
    script_break(&watch->script, &watch->transport);
    toast(&ui->toasts, "Stopped at the breakpoint in line %d", stop->line);
}

static void update(Screen *screen, Ui *ui) {
    Watch *watch = (Watch *)screen;
    if (file_watch_saved(&watch->replay_file, ui->now) ||
        file_watch_saved(&watch->level_file, ui->now))
        reload(watch, ui);
    survey_ahead(watch, ui);
    if (screen_is_covered(screen, ui) || watch->destination != NOWHERE) {
        transport_hold(&watch->transport, ui);
        return;
    }
    while (transport_next(&watch->transport, ui)) stop_at_breakpoint(watch, ui);
    if (watch->transport.mode == MODE_STOPPED && has_more_parts(watch))
        show_part(watch, ui, watch->part + 1, 0);
}

static void pause_or_play(Watch *watch, Ui *ui) {
    bool over = tick_of(watch) == survey_length(&watch->survey) && !has_more_parts(watch);
    transport_set_stepping(&watch->transport, watch->transport.mode != MODE_STEPPING && !over);
    if (over) seek(watch, ui, 0);
}

/* Negative steps go back. */
static void step(Watch *watch, Ui *ui, int steps) {
    watch->destination = NOWHERE;
    if (steps < 0) transport_step_back(&watch->transport, -steps);
    for (int i = 0; i < steps; i++) transport_step(&watch->transport, ui);
}

static void handle_mouse(Watch *watch, Ui *ui, const Intention *intention) {
    if (intention->kind == INTENTION_CLICK) {
        watch->scrubbing = seek_bar_contains(ui->canvas, intention->at);
        if (!watch->scrubbing) pause_or_play(watch, ui);
    }
    if (intention->kind == INTENTION_SCROLL)
        step(watch, ui, -intention->steps);
    else if (watch->scrubbing && (intention->kind == INTENTION_CLICK || intention->dragging))
        seek(watch, ui, seek_bar_tick(ui->canvas, &watch->survey, intention->at));
}

/* Up is Jump too, so speed and seeking come before the pause. */
static bool handle_controls(Watch *watch, Ui *ui, const Intention *intention) {
    Transport *transport = &watch->transport;
    if (intention_is(intention, ACTION_MENU_UP))
        transport->speed = lesser(transport->speed * 2, FASTEST);
    else if (intention_is(intention, ACTION_MENU_DOWN) ||
             intention_is(intention, ACTION_SLOW_MOTION))
        transport->speed = greater(transport->speed / 2, SLOWEST);
    else if (intention_repeats(intention, ACTION_MENU_LEFT))
        skip(watch, ui, -SEEK_TICKS);
    else if (intention_repeats(intention, ACTION_MENU_RIGHT))
        skip(watch, ui, SEEK_TICKS);
    else if (intention_repeats(intention, ACTION_STEP_BACK))
        step(watch, ui, -1);
    else if (intention_repeats(intention, ACTION_STEP_FORWARD))
        step(watch, ui, 1);
    else if (intention_is(intention, ACTION_JUMP) || intention_is(intention, ACTION_CONFIRM) ||
             intention_is(intention, ACTION_FRAME_STEP))
        pause_or_play(watch, ui);
    else
        return false;
    return true;
}

static void open_pause(const Watch *watch, Ui *ui) {
    PauseItem items[5] = {{CHOICE_TAKE_OVER, "Take over here"}};
    int count = 1;
    const char *race = watch->recording->count == 1 ? "Race this replay" : "Race this level";
    if (watch->company.rivals.count < RIVALS_MAX) items[count++] = (PauseItem){CHOICE_RACE, race};
    items[count++] = (PauseItem){CHOICE_SHARE, share_label(ui)};
    if (ui->host.desktop) items[count++] = (PauseItem){CHOICE_VIDEO, "Save video"};
    if (ui->screens.count > 1) items[count++] = (PauseItem){CHOICE_LEAVE, "Stop watching"};
    go_to_pause(ui, shown(watch)->level->title, items, count, choose);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Watch *watch = (Watch *)screen;
    if (intention_is(intention, ACTION_TAKE_OVER)) {
        choose(screen, ui, CHOICE_TAKE_OVER);
    } else if (intention_is(intention, ACTION_PAUSE) || intention_is(intention, ACTION_BACK)) {
        open_pause(watch, ui);
    } else if (intention_is(intention, ACTION_RESTART)) {
        seek(watch, ui, 0);
    } else if (intention_is(intention, ACTION_REWIND)) {
        watch->destination = NOWHERE;
        transport_rewind(&watch->transport, ui, false);
    } else if (intention_is(intention, ACTION_OVERLAY)) {
        watch->transport.presenter.overlay = !watch->transport.presenter.overlay;
    } else if (intention_is(intention, ACTION_INSPECT)) {
        watch->script.inspecting = !watch->script.inspecting;
    } else if (intention_is(intention, ACTION_GHOST)) {
        company_toggle(&watch->company, ui, shown(watch));
    } else if (!handle_controls(watch, ui, intention)) {
        handle_mouse(watch, ui, intention);
    }
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    Watch *watch = (Watch *)screen;
    script_animate(&watch->script, watch->part, transport_tick(&watch->transport));
    race_follow(&watch->company.race, transport_tick(&watch->transport));
    transport_animate(&watch->transport, ui, &watch->company.race, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    const Watch *watch = (const Watch *)screen;
    const Transport *transport = &watch->transport;
    const RecordedAttempt *recorded = shown(watch);
    const World *world = transport_world(transport);
    transport_draw(transport, ui, &watch->company.race);

    Gap gaps[RACE_MAX];
    int gap_count =
        race_gaps(&watch->company.race, &watch->survey.milestones, recorded->ticks_before, gaps);
    NumberText time = ticks_text(recorded->ticks_before + transport_tick(transport));
    hud_draw(ui->canvas, &(Hud){.level = recorded->level,
                                .world = world,
                                .time = time.chars,
                                .gaps = gaps,
                                .gap_count = gap_count,
                                .assisted = replay_assists(recorded->replay) != 0,
                                .high_contrast = ui->store.settings.high_contrast});
    if (!screen_is_covered(screen, ui)) {
        if (transport->mode != MODE_REWINDING)
            notice_title(ui->canvas, recorded->level, transport->presenter.age);
        script_draw(&watch->script, ui->canvas, world);
        notice_buttons(ui->canvas, world, SEEK_BAR_HEIGHT - 14);
        caption_draw(&watch->caption, ui->canvas, transport_tick(transport));
        seek_bar_draw(ui, transport, &watch->survey);
    }
    if (watch->faults.errors) faults_draw(ui, &watch->faults, "The last good version is on screen");
}

static void close_screen(Screen *screen, Ui *ui) {
    Watch *watch = (Watch *)screen;
    company_close(&watch->company);
    script_close(&watch->script);
    survey_close(&watch->survey);
    caption_free(&watch->caption);
    transport_close(&watch->transport);
    if (!watch->gave_recording) recording_free(watch->recording);
    file_watch_close(&watch->level_file);
    file_watch_close(&watch->replay_file);
    diagnostics_free(&watch->faults);
    screen_free(screen, ui);
}

Screen *watch_screen(Ui *ui, Recording *recording, const char *path, WatchOptions options) {
    static const ScreenKind KIND = {.name = "watch",
                                    .playing = true,
                                    .enter = enter,
                                    .update = update,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = close_screen};
    const RecordedAttempt *first = &recording->attempts[0];
    Watch *watch = mem_alloc(1, sizeof *watch);
    *watch = (Watch){.screen = {&KIND},
                     .recording = recording,
                     .survey = survey_open(first),
                     .destination = NOWHERE,
                     .replay_file = file_watch_open(path),
                     .level_file = file_watch_open(recording->file.level_path)};
    caption_set(&watch->caption, recording, first);
    transport_open(&watch->transport, ui, first->level, first->replay->setup, first->replay);
    company_open(&watch->company, ui, options.rivals, recording);
    if (options.earlier) company_keep_earlier(&watch->company, options.earlier, recording);
    script_read(&watch->script, recording);
    watch->script.inspecting = options.inspecting;
    watch->transport.presenter.overlay = options.overlay;
    if (options.stopped) {
        transport_set_stepping(&watch->transport, true);
        show_part(watch, ui, clamp_int(options.part, 0, recording->count - 1), options.tick);
        watch->transport.presenter.age = INFINITY; /* the title has been seen */
    }
    return &watch->screen;
}
