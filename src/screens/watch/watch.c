/* Plays a replay or a full run back, with a timeline to seek in. It reloads the file whenever that
 * or its level is saved. */
#include "screens/screens.h"

#include "base/mem.h"
#include "play/notices.h"
#include "screens/watch/seek_bar.h"
#include "screens/watch/watch.h"
#include "ui/faults.h"
#include "view/hud.h"

static const double SLOWEST = 0.125, FASTEST = 16;

enum { SEEK_TICKS = TICKS_PER_SECOND, NOWHERE = -1 };

static int tick_of(const Watch *watch) {
    return watch->destination == NOWHERE ? transport_tick(&watch->transport) : watch->destination;
}

static bool has_more_parts(const Watch *watch) { return watch->part + 1 < watch->recording->count; }

static void set_title(const Watch *watch, Ui *ui) {
    if (!screen_is_covered(&watch->screen, ui))
        display_set_state_title(&ui->display, "Replay", watch_shown(watch)->level->title);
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
    const RecordedAttempt *next = watch_shown(watch);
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
    else if (watch->scrubbing && intention->kind != INTENTION_RELEASE &&
             intention->button == MOUSE_LEFT)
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

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Watch *watch = (Watch *)screen;
    if (intention_is(intention, ACTION_TAKE_OVER)) {
        watch_take_over(watch, ui);
    } else if (intention_is(intention, ACTION_PAUSE) || intention_is(intention, ACTION_BACK)) {
        watch_open_menu(watch, ui);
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
        company_toggle(&watch->company, ui, watch_shown(watch));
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
    const RecordedAttempt *recorded = watch_shown(watch);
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
