#include "play/session.h"

#include "base/mem.h"
#include "play/notices.h"
#include "view/hud.h"

/* A Rewind that begins this soon after a Restart is meant to undo it, though a held button has
 * already begun the next attempt. */
enum { REGRET_TICKS = TICKS_PER_SECOND };

/* Earlier inputs are played at this speed, or faster where they would take longer than this. */
static const double REPLAY_SPEED = 6, REPLAY_SECONDS = 3;

/* A fresh attempt has the level's own rules, even after one that was taken over from an old replay.
 */
static SimSetup fresh_setup(SimSetup setup, const Ui *ui) {
    setup.rules = 0;
    setup.unlimited_balls = ui->store.settings.unlimited_balls;
    return setup;
}

static void race_by_settings(Session *session, Ui *ui) {
    session->ghost_setting = ui->store.settings.ghost;
    race_choice(&session->race, &ui->store, (GhostChoice)session->ghost_setting, &session->id);
}

void session_open(Session *session, Ui *ui, const Level *level, const char *path,
                  LastReplay *last) {
    *session = (Session){.level = level,
                         .id = store_identify(&ui->store, path, level),
                         .slow_motion = 1,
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
    race_close(&session->race);
    transport_close(&session->transport);
    level_id_free(&session->id);
}

void session_refresh_ghost(Session *session, Ui *ui) {
    Race *race = &session->race;
    if (race->rival && race->choice == GHOST_OFF) return;
    GhostChoice choice = race->rival ? race->choice : (GhostChoice)ui->store.settings.ghost;
    int delta = race->delta, delta_tick = race->delta_tick;
    race_choice(race, &ui->store, choice, &session->id);
    race->delta = delta;
    race->delta_tick = delta_tick;
}

void session_change_level(Session *session, Ui *ui, const Level *level) {
    save_attempt(session, ui);
    transport_change_level(&session->transport, ui, level, fresh_setup(session_setup(session), ui),
                           NULL);
    LevelId id = store_identify(&ui->store, session->id.path, level);
    level_id_free(&session->id);
    session->id = id;
    session->level = level;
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
    if (!session_setup(session).practice)
        race_events(&session->race, events, session->level, session_ticks(session));
    if (session_world(session)->finished) save_attempt(session, ui);
}

static double speed_of(const Session *session, const Ui *ui) {
    const Replay *recording = session->transport.recording;
    if (recording)
        return greater(REPLAY_SPEED, replay_ticks(recording) / (REPLAY_SECONDS * TICKS_PER_SECOND));
    return session->slow_motion * ui->store.settings.game_speed / 100;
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

void session_update(Session *session, Ui *ui, bool covered) {
    last_replay_poll(session->last, &ui->store.saves);
    if (covered)
        transport_hold(&session->transport, ui);
    else
        run_ticks(session, ui);
    race_follow(&session->race, session_ticks(session));
}

/* Takes the next ghost that this level has, and remembers the choice for other levels. */
static void next_ghost(Session *session, Ui *ui) {
    static const char *const NEWS[] = {[GHOST_OFF] = "No ghost",
                                       [GHOST_BEST] = "Racing your best time",
                                       [GHOST_HINT] = "Follow the ghost to the pole"};
    GhostChoice choice = session->race.choice;
    bool had_ghost = session->race.rival != NULL;
    do choice = (choice + 1) % GHOST_CHOICE_COUNT;
    while (!race_choice(&session->race, &ui->store, choice, &session->id));

    if (choice == GHOST_OFF && !had_ghost) {
        toast(&ui->toasts, "There is no ghost yet: finish the level to race your best");
        return;
    }
    toast(&ui->toasts, "%s", NEWS[choice]);
    /* A hint is asked for level by level: it would spoil the next one. */
    if (choice == GHOST_HINT) return;
    session->ghost_setting = ui->store.settings.ghost = (int)choice;
    ui_settings_changed(ui);
}

bool session_handle(Session *session, Ui *ui, const Intention *intention) {
    if (intention_is(intention, ACTION_GHOST)) {
        next_ghost(session, ui);
        return true;
    }
    if (!intention_is(intention, ACTION_REWIND)) return false;
    transport_hand_over(&session->transport);
    transport_rewind(&session->transport, ui,
                     !session->restarts_are_final && session_ticks(session) <= REGRET_TICKS);
    session->saved = false;
    return true;
}

void session_restart(Session *session, Ui *ui, SimSetup setup) {
    save_attempt(session, ui);
    transport_restart(&session->transport, fresh_setup(setup, ui), NULL);
    session->race.delta_tick = 0;
    input_flush(&ui->input);
}

void session_replay(Session *session, Ui *ui, const Replay *replay) {
    save_attempt(session, ui);
    transport_restart(&session->transport, replay->setup, replay);
    transport_set_stepping(&session->transport, false);
    mark(session, ASSIST_PLAYBACK);
}

void session_load(Session *session, const Replay *replay, unsigned assist) {
    transport_load(&session->transport, replay, assist);
    session->saved = false;
    session->race.delta_tick = 0;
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

/* Returns `ghost`, filled in, or NULL where none is to be seen. */
static const Ghost *ghost_of(const Session *session, const Ui *ui, Ghost *ghost) {
    bool racing = !session_setup(session).practice && !session_world(session)->finished;
    return racing && race_ghost(&session->race, transport_blend(&session->transport, ui), ghost)
               ? ghost
               : NULL;
}

void session_animate(Session *session, const Ui *ui, double seconds) {
    Ghost ghost;
    transport_animate(&session->transport, ui, ghost_of(session, ui, &ghost), seconds);
}

void session_draw(const Session *session, const Ui *ui) {
    Ghost ghost;
    transport_draw(&session->transport, ui, ghost_of(session, ui, &ghost));
}

static void draw_why_no_ball(const Ui *ui, const World *world) {
    /* Room often comes by itself, as a ball rolls off or a lift goes by. */
    enum { SHORT_WAIT_TICKS = 3 * TICKS_PER_SECOND / 2 };
    static const Prompt WAYS_BACK[] = {{ACTION_REWIND, "Hold to rewind"},
                                       {ACTION_RESTART, "Restart"}};
    static const Prompt WAYS_ON[] = {{ACTION_JUMP, "Next snowball"}, {ACTION_RESTART, "Restart"}};
    if (world->out_of_balls)
        notice_card(ui, "Out of snowballs", WAYS_BACK, COUNT_OF(WAYS_BACK));
    else if (world->wait == WAIT_FOR_ROOM && world->idle_ticks > SHORT_WAIT_TICKS)
        notice_card(ui, "No room for a snowball", WAYS_BACK, COUNT_OF(WAYS_BACK));
    else if (world->wait == WAIT_FOR_PLAYER)
        notice_card(ui, "Ready when you are", WAYS_ON, COUNT_OF(WAYS_ON));
}

void session_draw_hud(const Session *session, const Ui *ui, const char *time, bool assisted) {
    const World *world = session_world(session);
    hud_draw(ui->canvas, &(Hud){
                             .level = session->level,
                             .world = world,
                             .time = time,
                             .has_delta = session->race.delta_tick != 0,
                             .delta_ticks = session->race.delta,
                             .assisted = assisted,
                             .high_contrast = ui->store.settings.high_contrast,
                         });
    if (ui->store.settings.button_display) notice_buttons(ui->canvas, world, 0);
    if (!screen_top(ui)->kind->playing || session->transport.mode == MODE_REWINDING) return;
    notice_title(ui->canvas, session->level, session->transport.presenter.age);
    draw_why_no_ball(ui, world);
}
