#include "app/play/session.h"

#include "app/play/notices.h"
#include "base/mem.h"
#include "view/hud.h"

/* A Rewind that begins this soon after a Restart is meant to undo it, though a held button has
 * already begun the next attempt. */
enum { REGRET_TICKS = TICKS_PER_SECOND };

static SimSetup with_assists(SimSetup setup, const App *app) {
    setup.unlimited_balls = app->settings.unlimited_balls;
    return setup;
}

void session_open(Session *session, App *app, const Level *level, const char *path,
                  LastReplay *last) {
    *session = (Session){.level = level,
                         .path = path,
                         .last = last,
                         .speed = 1,
                         .ghost_setting = app->settings.ghost};
    attempt_open(&session->attempt, level, with_assists((SimSetup){0}, app));
    session->show = show_open(app, level);
    input_flush(&app->input);
    race_choice(&session->race, app, (GhostChoice)app->settings.ghost, path, level);
}

static void save_attempt(Session *session, App *app) {
    if (session->saved || attempt_ticks(&session->attempt) == 0) return;
    Replay replay = attempt_replay(&session->attempt);
    last_replay_save(session->last, &app->saves, &replay, session->level);
    replay_free(&replay);
    session->saved = true;
}

void session_close(Session *session, App *app) {
    save_attempt(session, app);
    race_close(&session->race);
    show_close(&session->show);
    attempt_close(&session->attempt);
}

void session_refresh_ghost(Session *session, App *app) {
    Race *race = &session->race;
    if (race->rival && race->choice == GHOST_OFF) return;
    GhostChoice choice = race->rival ? race->choice : (GhostChoice)app->settings.ghost;
    Race before = *race;
    race_choice(race, app, choice, session->path, session->level);
    race->delta = before.delta;
    race->delta_tick = before.delta_tick;
}

void session_change_level(Session *session, App *app, const Level *level) {
    save_attempt(session, app);
    SimSetup setup = session->attempt.take.setup;
    attempt_close(&session->attempt);
    attempt_open(&session->attempt, level, with_assists(setup, app));
    bool overlay = session->show.overlay;
    show_close(&session->show);
    session->show = show_open(app, level);
    session->show.overlay = overlay;
    session->level = level;
    session->clock = CLOCK_WAITING;
    session->race.delta_tick = 0;
    session_refresh_ghost(session, app);
    input_flush(&app->input);
}

static double speed_of(const Session *session, const App *app) {
    return session->speed * app->settings.game_speed / 100;
}

static void wait_for_button(Session *session) {
    session->clock = session_world(session)->finished ? CLOCK_STOPPED : CLOCK_WAITING;
}

void session_resume(Session *session, App *app) {
    stepper_reset(&session->stepper, app->now);
    if (session->clock == CLOCK_REWINDING) wait_for_button(session);
    if (session->ghost_setting != app->settings.ghost) {
        session->ghost_setting = app->settings.ghost;
        race_choice(&session->race, app, (GhostChoice)app->settings.ghost, session->path,
                    session->level);
    }
    SimSetup setup = session->attempt.take.setup;
    if (attempt_ticks(&session->attempt) == 0 &&
        setup.unlimited_balls != app->settings.unlimited_balls)
        attempt_restart(&session->attempt, with_assists(setup, app));
}

void session_tick(Session *session, App *app, Buttons buttons) {
    const Events *events = attempt_tick(&session->attempt, buttons);
    session->saved = false;
    show_events(&session->show, app, events);
    show_rumble(app, events);
    if (!session->attempt.take.setup.practice)
        race_events(&session->race, events, session->level, attempt_ticks(&session->attempt));
    if (!session_world(session)->finished) return;
    session->clock = CLOCK_STOPPED;
    save_attempt(session, app);
}

void session_rewind(Session *session, int ticks) {
    attempt_rewind(&session->attempt, ticks);
    session->saved = false;
}

static void update_rewind(Session *session, App *app) {
    Attempt *attempt = &session->attempt;
    session_rewind(session, rewinder_due(&session->rewinder, app->now));
    if (session->may_undo_restart && attempt_ticks(attempt) == 0) {
        session->may_undo_restart = false;
        if (attempt_undo_restart(attempt)) {
            scene_snap(session->show.scene);
            rewinder_start(&session->rewinder, app->now);
        }
    }
    /* Play takes up from this moment, should the button turn out to be released at it. */
    stepper_reset(&session->stepper, app->now);
    input_flush(&app->input);
}

static void end_rewind(Session *session) {
    /* A tap too short to take anything back must not leave a finished world running. */
    if (session_world(session)->finished) session_rewind(session, 1);
    session->clock = attempt_ticks(&session->attempt) == 0 ? CLOCK_WAITING : CLOCK_RUNNING;
}

void session_update(Session *session, App *app) {
    last_replay_poll(session->last, &app->saves);
    if (session->clock == CLOCK_REWINDING) {
        if (input_held(&app->input, ACTION_REWIND))
            update_rewind(session, app);
        else
            end_rewind(session);
    }
    if (session->clock == CLOCK_WAITING) {
        /* A release that no tick has taken would hide the press behind it. */
        if (!input_peek_buttons(&app->input)) input_take_buttons(&app->input);
        if (input_peek_buttons(&app->input)) session->clock = CLOCK_RUNNING;
    }
    if (session->clock != CLOCK_RUNNING || session->stepping) {
        stepper_reset(&session->stepper, app->now);
        return;
    }
    double speed = speed_of(session, app);
    while (session->clock == CLOCK_RUNNING && stepper_next(&session->stepper, app->now, speed)) {
        if (speed < 1) attempt_mark(&session->attempt, ASSIST_SLOW_SPEED);
        session_tick(session, app, input_take_buttons(&app->input));
    }
}

/* Takes the next ghost that this level has, and remembers the choice for other levels. */
static void next_ghost(Session *session, App *app) {
    static const char *const NEWS[] = {[GHOST_OFF] = "No ghost",
                                       [GHOST_BEST] = "Racing your best time",
                                       [GHOST_HINT] = "Follow the ghost to the pole"};
    GhostChoice choice = session->race.choice;
    bool had_ghost = session->race.rival != NULL;
    do choice = (choice + 1) % GHOST_CHOICE_COUNT;
    while (!race_choice(&session->race, app, choice, session->path, session->level));
    if (choice == GHOST_OFF && !had_ghost) {
        toast(&app->toasts, "There is no ghost yet: finish the level to race your best");
        return;
    }
    toast(&app->toasts, "%s", NEWS[choice]);
    /* A hint is asked for level by level: it would spoil the next one. */
    if (choice == GHOST_HINT) return;
    session->ghost_setting = app->settings.ghost = (int)choice;
    app_settings_changed(app);
}

bool session_handle(Session *session, App *app, const Intention *intention) {
    if (intention_is(intention, ACTION_GHOST)) {
        next_ghost(session, app);
        return true;
    }
    if (!intention_is(intention, ACTION_REWIND)) return false;
    session->clock = CLOCK_REWINDING;
    session->may_undo_restart =
        !session->restarts_are_final && attempt_ticks(&session->attempt) <= REGRET_TICKS;
    rewinder_start(&session->rewinder, app->now);
    update_rewind(session, app);
    return true;
}

void session_restart(Session *session, App *app, SimSetup setup) {
    save_attempt(session, app);
    attempt_restart(&session->attempt, with_assists(setup, app));
    session->clock = CLOCK_WAITING;
    session->race.delta_tick = 0;
    stepper_reset(&session->stepper, app->now);
    input_flush(&app->input);
    scene_snap(session->show.scene);
}

void session_load(Session *session, const Replay *replay, unsigned assist) {
    attempt_load(&session->attempt, replay, assist);
    session->clock = CLOCK_WAITING;
    session->saved = false;
    session->race.delta_tick = 0;
    scene_snap(session->show.scene);
}

Records session_submit(Session *session, App *app) {
    const World *world = session_world(session);
    const char *path = session->path ? session->path : "from-replays";
    Replay replay = attempt_replay(&session->attempt);
    Records records = records_submit(&app->saves, path, session->level, &replay, world);
    replay_free(&replay);

    const CatalogueLevel *entry = session->path ? catalogue_find(app_catalogue(app), path) : NULL;
    bool presents = world->presents == level_count(session->level, THING_PRESENT);
    if (entry) progress_finish(&app->progress, &app->saves, entry->id, presents);
    return records;
}

static double shown_speed(const Session *session, const App *app) {
    if (!screen_top(app)->kind->playing) return 0;
    if (session->clock == CLOCK_REWINDING && attempt_ticks(&session->attempt) > 0)
        return -rewinder_speed(&session->rewinder);
    return session->clock == CLOCK_RUNNING && !session->stepping ? speed_of(session, app) : 0;
}

void session_draw(Session *session, App *app) {
    double speed = shown_speed(session, app);
    double alpha = speed > 0 ? stepper_blend(&session->stepper, app->now, speed) : 1;
    Ghost ghost;
    bool has_ghost = !session->attempt.take.setup.practice && !session_world(session)->finished &&
                     race_ghost(&session->race, attempt_ticks(&session->attempt), alpha, &ghost);
    Moment moment = {session->attempt.before, session_world(session), alpha};
    show_draw(&session->show, app, (ShowFrame){moment, has_ghost ? &ghost : NULL, speed});
    session->age += app->frame_span;
}

void session_draw_hud(Session *session, App *app, const char *time, bool assisted) {
    const World *world = session_world(session);
    hud_draw(app->canvas, &(Hud){
                              .level = session->level,
                              .world = world,
                              .time = time,
                              .has_delta = race_has_delta(&session->race, (int)world->tick),
                              .delta_ticks = session->race.delta,
                              .assisted = assisted,
                              .high_contrast = app->settings.high_contrast,
                          });
    if (app->settings.button_display) notice_buttons(app, world->held, 0);
    if (!screen_top(app)->kind->playing) return;
    if (session->clock != CLOCK_REWINDING) notice_title(app, session->level, session->age);
    if (world->out_of_balls && session->clock != CLOCK_REWINDING) {
        static const Prompt WAYS_ON[] = {{ACTION_REWIND, "Hold to rewind"},
                                         {ACTION_RESTART, "Restart"}};
        notice_card(app, "Out of snowballs", WAYS_ON, COUNT_OF(WAYS_ON));
    }
}
