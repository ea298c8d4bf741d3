#include "play/session.h"

#include <stdlib.h>

/* A Rewind that begins this soon after a Restart is meant to undo it, though a held button has
 * already begun the next attempt. */
enum { REGRET_TICKS = TICKS_PER_SECOND };

/* Earlier inputs are played at this speed, or faster where they would take longer than this. */
static const double REPLAY_SPEED = 6, REPLAY_SECONDS = 3;

static const double FAST_FORWARD = 4;

/* A fresh attempt has the level's own rules, even after one that was taken over from an old replay.
 */
static SimSetup fresh_setup(SimSetup setup, const Ui *ui) {
    setup.rules = 0;
    setup.unlimited_balls = ui->store.settings.unlimited_balls;
    return setup;
}

static Venue venue_of(const Session *session) {
    return (Venue){session->level, &session->id, session->rivals, session->stage,
                   session->has_finished};
}

static void race_by_settings(Session *session, Ui *ui) {
    static const Field FIELDS[GHOST_CHOICE_COUNT] = {
        [GHOST_OFF] = FIELD_NOBODY, [GHOST_BEST] = FIELD_BEST, [GHOST_HINT] = FIELD_HINT};
    session->ghost_setting = ui->store.settings.ghost;
    lineup_choose(&session->lineup, &ui->store, venue_of(session), FIELDS[session->ghost_setting]);
}

void session_invite(Session *session, const Rivals *rivals, int stage) {
    session->rivals = rivals;
    session->stage = stage;
}

bool session_race(Session *session, Ui *ui, Field field) {
    if (lineup_choose(&session->lineup, &ui->store, venue_of(session), field)) return true;
    if (field == FIELD_RIVALS_AND_BEST &&
        lineup_choose(&session->lineup, &ui->store, venue_of(session), FIELD_RIVALS))
        return true;
    race_by_settings(session, ui);
    return false;
}

void session_open(Session *session, Ui *ui, const Level *level, const char *path,
                  LastReplay *last) {
    *session = (Session){.level = level,
                         .id = store_identify(&ui->store, path, level),
                         .slow_motion = 1,
                         .stage = NO_STAGE,
                         .last = last};
    transport_open(&session->transport, ui, level, fresh_setup((SimSetup){0}, ui), NULL);
    input_flush(&ui->input);
    race_by_settings(session, ui);
}

static void save_attempt(Session *session, Ui *ui) {
    if (session->saved || session_ticks(session) == 0) return;
    Replay replay = attempt_replay(session_attempt(session));
    last_replay_save(session->last, &ui->store.saves, &replay, session->level);
    replay_free(&replay);
    session->saved = true;
}

void session_close(Session *session, Ui *ui) {
    save_attempt(session, ui);
    lineup_close(&session->lineup);
    milestones_free(&session->milestones);
    transport_close(&session->transport);
    level_id_free(&session->id);
}

void session_refresh_ghost(Session *session, Ui *ui) {
    if (session->lineup.field == FIELD_NOBODY)
        race_by_settings(session, ui);
    else
        session_race(session, ui, session->lineup.field);
}

void session_change_level(Session *session, Ui *ui, const Level *level) {
    save_attempt(session, ui);
    transport_change_level(&session->transport, ui, level, fresh_setup(session_setup(session), ui),
                           NULL);
    LevelId id = store_identify(&ui->store, session->id.path, level);
    level_id_free(&session->id);
    session->id = id;
    session->level = level;
    session->warned_tick = 0;
    session_refresh_ghost(session, ui);
    input_flush(&ui->input);
}

void session_follow_settings(Session *session, Ui *ui) {
    if (session->ghost_setting != ui->store.settings.ghost) race_by_settings(session, ui);
    SimSetup setup = session_setup(session);
    if (session_ticks(session) == 0 && setup.unlimited_balls != ui->store.settings.unlimited_balls)
        session_restart(session, ui, setup);
}

static void mark(Session *session, unsigned assist) {
    attempt_mark(&session->transport.attempt, assist);
}

static void after_tick(Session *session, Ui *ui, const Events *events) {
    session->saved = false;
    milestones_truncate(&session->milestones, session_ticks(session) - 1);
    milestones_note(&session->milestones, events, session_world(session));
    session->noted_ticks = session_ticks(session);
    if (!session_world(session)->finished) return;
    session->has_finished = true;
    save_attempt(session, ui);
}

static double speed_of(const Session *session, const Ui *ui) {
    const Replay *recording = session->transport.recording;
    if (recording)
        return greater(REPLAY_SPEED, replay_ticks(recording) / (REPLAY_SECONDS * TICKS_PER_SECOND));
    double haste = input_held(&ui->input, ACTION_FAST_FORWARD) ? FAST_FORWARD : 1;
    return haste * session->slow_motion * ui->store.settings.game_speed / 100;
}

static void run_ticks(Session *session, Ui *ui) {
    Transport *transport = &session->transport;
    transport->speed = speed_of(session, ui);
    for (const Events *events; (events = transport_next(transport, ui));) {
        if (transport->speed < 1) mark(session, ASSIST_SLOW_SPEED);
        after_tick(session, ui, events);
    }
    if (!transport->recording) return;
    input_flush(&ui->input);
    if (transport->mode == MODE_STOPPED) transport_hand_over(transport);
}

/* After a leap, which plays no events. */
static void retrace(Session *session) {
    Replay replay = attempt_replay(session_attempt(session));
    Playback playback = playback_start(session_attempt(session)->sim, &replay);
    milestones_free(&session->milestones);
    while (!playback_is_over(&playback))
        milestones_note(&session->milestones, playback_step(&playback), playback.world);
    playback_end(&playback);
    replay_free(&replay);
    session->milestones_stale = false;
}

static void follow_race(Session *session) {
    Race *race = &session->lineup.race;
    int tick = session_ticks(session);
    /* Only the undoing of a restart goes forwards with neither a tick nor a load. */
    session->milestones_stale |= tick > session->noted_ticks;
    session->noted_ticks = tick;
    if (session->milestones_stale && race->count > 0) retrace(session);
    race_follow(race, tick);
}

void session_update(Session *session, Ui *ui, bool covered) {
    last_replay_poll(session->last, &ui->store.saves);
    if (covered)
        transport_hold(&session->transport, ui);
    else
        run_ticks(session, ui);
    follow_race(session);
}

static void next_ghost(Session *session, Ui *ui) {
    Lineup *lineup = &session->lineup;
    Field before = lineup->field;
    lineup_next(lineup, &ui->store, venue_of(session));
    if (lineup->field == before && before == FIELD_NOBODY) {
        toast(&ui->toasts, "There is no ghost yet: finish the level to race your best");
        return;
    }
    char *news = lineup_news(lineup);
    toast(&ui->toasts, "%s", news);
    free(news);
    /* Only these are remembered for other levels. A hint would spoil the next one. */
    if (lineup->field != FIELD_NOBODY && lineup->field != FIELD_BEST) return;
    session->ghost_setting = ui->store.settings.ghost =
        lineup->field == FIELD_BEST ? GHOST_BEST : GHOST_OFF;
    ui_settings_changed(ui);
}

/* Returns whether it has stopped the level to say what going back costs. */
static bool warn_of_rewind(Session *session, Ui *ui) {
    bool due = session->explains_rewind && ui->store.settings.rewind_warning &&
               session_ticks(session) > REGRET_TICKS && !session_world(session)->finished &&
               !attempt_assists(session_attempt(session));
    session->warned_tick = due ? session_ticks(session) : 0;
    if (!due) return false;
    ui->store.settings.rewind_warning = false;
    ui_settings_changed(ui);
    transport_wait(&session->transport);
    return true;
}

static void take_back(Session *session, Ui *ui) {
    transport_take_back(&session->transport);
    input_flush(&ui->input);
    audio_cue(ui->audio, CUE_RESTART);
}

bool session_handle(Session *session, Ui *ui, const Intention *intention) {
    if (intention_is(intention, ACTION_GHOST)) {
        next_ghost(session, ui);
        return true;
    }
    bool rewind = intention_is(intention, ACTION_REWIND);
    if (!rewind && !intention_is(intention, ACTION_TAKE_BACK)) return false;
    if (warn_of_rewind(session, ui)) return true;
    if (rewind) {
        transport_hand_over(&session->transport);
        transport_rewind(&session->transport, ui,
                         !session->restarts_are_final && session_ticks(session) <= REGRET_TICKS);
    } else {
        take_back(session, ui);
    }
    session->saved = false;
    return true;
}

void session_restart(Session *session, Ui *ui, SimSetup setup) {
    save_attempt(session, ui);
    session->warned_tick = 0;
    transport_restart(&session->transport, fresh_setup(setup, ui), NULL);
    session->noted_ticks = 0;
    input_flush(&ui->input);
}

void session_replay(Session *session, Ui *ui, const Replay *replay) {
    save_attempt(session, ui);
    session->warned_tick = 0;
    transport_restart(&session->transport, replay->setup, replay);
    transport_set_stepping(&session->transport, false);
    mark(session, ASSIST_PLAYBACK);
}

void session_load(Session *session, const Replay *replay, unsigned assist) {
    session->warned_tick = 0;
    transport_load(&session->transport, replay, assist);
    session->saved = false;
    session->milestones_stale = true;
}

void session_step(Session *session, Ui *ui, bool forwards) {
    transport_hand_over(&session->transport);
    if (!forwards) {
        transport_step_back(&session->transport, 1);
        session->saved = false;
        return;
    }
    const Events *events = transport_step(&session->transport, ui);
    if (!events) return;
    mark(session, ASSIST_SLOW_SPEED);
    after_tick(session, ui, events);
}

Bests session_submit(Session *session, Ui *ui) {
    Store *store = &ui->store;
    const World *world = session_world(session);
    Replay replay = attempt_replay(session_attempt(session));
    Bests bests = bests_submit(store, &session->id, session->level, &replay, world);
    replay_free(&replay);
    progress_finish(&store->progress, &store->saves, &session->id,
                    world_has_all_presents(world, session->level));
    return bests;
}
