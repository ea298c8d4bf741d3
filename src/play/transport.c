#include "play/transport.h"

#include "play/logging.h"

static bool at_end(const Transport *transport) {
    return transport_world(transport)->finished ||
           (transport->recording &&
            transport_tick(transport) >= replay_ticks(transport->recording));
}

/* The mode in which the clock goes on from here by itself. */
static Mode free_mode(const Transport *transport) {
    if (at_end(transport)) return MODE_STOPPED;
    return transport->recording || transport_tick(transport) > 0 ? MODE_RUNNING : MODE_WAITING;
}

static bool is_stepping(const Transport *transport) {
    return (transport->mode == MODE_REWINDING ? transport->rewound_from : transport->mode) ==
           MODE_STEPPING;
}

void transport_set_stepping(Transport *transport, bool stepping) {
    transport->mode = stepping ? MODE_STEPPING : free_mode(transport);
}

void transport_wait(Transport *transport) {
    transport_set_stepping(transport, is_stepping(transport));
    if (transport->mode == MODE_RUNNING && !transport->recording) transport->mode = MODE_WAITING;
}

void transport_open(Transport *transport, const Ui *ui, const Level *level, SimSetup setup,
                    const Replay *recording) {
    *transport =
        (Transport){.presenter = presenter_open(ui, level), .recording = recording, .speed = 1};
    attempt_open(&transport->attempt, level, setup);
    transport_wait(transport);
}

void transport_close(Transport *transport) {
    presenter_close(&transport->presenter);
    attempt_close(&transport->attempt);
}

void transport_change_level(Transport *transport, const Ui *ui, const Level *level, SimSetup setup,
                            const Replay *recording) {
    Transport old = *transport;
    transport_close(transport);
    transport_open(transport, ui, level, setup, recording);
    transport->speed = old.speed;
    transport->presenter.overlay = old.presenter.overlay;
    transport->presenter.age = old.presenter.age;
    transport_set_stepping(transport, is_stepping(&old));
}

/* The world has been put somewhere else in time. */
static void leap(Transport *transport) {
    scene_snap(transport->presenter.scene);
    transport_wait(transport);
}

void transport_restart(Transport *transport, SimSetup setup, const Replay *recording) {
    attempt_restart(&transport->attempt, setup);
    transport->recording = recording;
    leap(transport);
}

void transport_load(Transport *transport, const Replay *replay, unsigned assist) {
    attempt_load(&transport->attempt, replay, assist);
    transport->recording = NULL;
    leap(transport);
}

void transport_seek(Transport *transport, int tick) {
    attempt_seek(&transport->attempt, tick);
    leap(transport);
}

void transport_take_back(Transport *transport) {
    attempt_take_back(&transport->attempt);
    transport->recording = NULL;
    leap(transport);
}

void transport_hand_over(Transport *transport) {
    transport->recording = NULL;
    transport_wait(transport);
}

static void go_back(Transport *transport, int ticks) {
    if (transport->recording)
        attempt_seek(&transport->attempt, transport_tick(transport) - ticks);
    else
        attempt_rewind(&transport->attempt, ticks);
}

static void keep_rewinding(Transport *transport, Ui *ui) {
    go_back(transport, rewinder_due(&transport->rewinder, ui->now));
    if (transport->may_undo_restart && transport_tick(transport) == 0) {
        transport->may_undo_restart = false;
        if (attempt_undo_restart(&transport->attempt)) {
            scene_snap(transport->presenter.scene);
            rewinder_start(&transport->rewinder, ui->now);
        }
    }
    input_flush(&ui->input);
}

void transport_rewind(Transport *transport, Ui *ui, bool may_undo_restart) {
    if (transport->mode != MODE_REWINDING) transport->rewound_from = transport->mode;
    transport->mode = MODE_REWINDING;
    transport->may_undo_restart = may_undo_restart;
    rewinder_start(&transport->rewinder, ui->now);
    keep_rewinding(transport, ui);
}

static void end_rewind(Transport *transport) {
    /* However short the tap, it takes the finish back. */
    if (transport_world(transport)->finished) go_back(transport, 1);
    transport_set_stepping(transport, is_stepping(transport));
}

static const Events *tick(Transport *transport, Ui *ui) {
    const Events *events = transport->recording
                               ? attempt_play(&transport->attempt, transport->recording)
                               : attempt_tick(&transport->attempt, input_take_buttons(&ui->input));
    presenter_events(&transport->presenter, ui, events);
    if (!transport->recording) {
        presenter_rumble(ui, events);
        logging_tick(&transport->attempt, ui, transport->stepper.time);
    }
    if (transport->mode == MODE_RUNNING && at_end(transport)) transport->mode = MODE_STOPPED;
    return events;
}

const Events *transport_step(Transport *transport, Ui *ui) {
    transport->mode = MODE_STEPPING;
    return at_end(transport) ? NULL : tick(transport, ui);
}

void transport_step_back(Transport *transport, int ticks) {
    transport->mode = MODE_STEPPING;
    go_back(transport, ticks);
}

static bool button_is_down(Input *input) {
    /* A release that no tick has taken would hide the press behind it. */
    if (!input_peek_buttons(input)) input_take_buttons(input);
    return input_peek_buttons(input) != 0;
}

static double pace_of(const Transport *transport) {
    if (transport->mode == MODE_REWINDING && transport_tick(transport) > 0)
        return -rewinder_speed(&transport->rewinder);
    return transport->mode == MODE_RUNNING ? transport->speed : 0;
}

/* Rewinding and stepping are pauses too, until they have moved the world and so are assists. */
static bool is_paused(const Transport *transport) {
    bool by_tools = (transport->mode == MODE_REWINDING || transport->mode == MODE_STEPPING) &&
                    attempt_assists(&transport->attempt);
    return !transport->recording && !by_tools && transport_tick(transport) > 0 &&
           !at_end(transport);
}

/* All time that passes without ticks passes here, so there is no way to pause unnoticed. */
static void stand_still(Transport *transport, Ui *ui) {
    if (transport->clock_set && is_paused(transport))
        logging_pause(&transport->attempt, ui, ui->now - transport->stepper.time);
    stepper_reset(&transport->stepper, ui->now);
}

const Events *transport_next(Transport *transport, Ui *ui) {
    if (!transport->clock_set) stepper_reset(&transport->stepper, ui->now);
    transport->clock_set = true;

    if (transport->mode == MODE_REWINDING && !input_held(&ui->input, ACTION_REWIND))
        end_rewind(transport);
    if (transport->mode == MODE_REWINDING) keep_rewinding(transport, ui);
    if (transport->mode == MODE_WAITING && button_is_down(&ui->input))
        transport->mode = MODE_RUNNING;

    if (transport->mode != MODE_RUNNING)
        stand_still(transport, ui);
    else if (stepper_next(&transport->stepper, ui->now, transport->speed))
        return tick(transport, ui);

    transport->pace = pace_of(transport);
    /* A desktop counts neither pads nor watching as activity. */
    ui->in_play |=
        transport->pace != 0 || (transport->mode == MODE_WAITING && display_focused(&ui->display));
    presenter_sound(&transport->presenter, ui, transport_world(transport), transport->pace);
    return NULL;
}

void transport_hold(Transport *transport, Ui *ui) {
    if (transport->mode == MODE_REWINDING) transport_wait(transport);
    stand_still(transport, ui);
    transport->pace = 0;
}

double transport_blend(const Transport *transport, const Ui *ui) {
    return transport->pace > 0 ? stepper_blend(&transport->stepper, ui->now, transport->pace) : 1;
}

static SceneContent content_of(const Transport *transport, const Ui *ui, const Race *race,
                               Ghost ghosts[RACE_MAX]) {
    return (SceneContent){
        .moment = {transport->attempt.before, transport_world(transport),
                   transport_blend(transport, ui)},
        .ghosts = ghosts,
        .ghost_count = race ? race_ghosts(race, transport_blend(transport, ui), ghosts) : 0,
        .rewinding = transport->pace < 0,
    };
}

void transport_animate(Transport *transport, const Ui *ui, const Race *race, double seconds) {
    Ghost ghosts[RACE_MAX];
    presenter_animate(&transport->presenter, ui, content_of(transport, ui, race, ghosts), seconds);
}

void transport_draw(const Transport *transport, const Ui *ui, const Race *race) {
    Ghost ghosts[RACE_MAX];
    presenter_draw(&transport->presenter, ui, content_of(transport, ui, race, ghosts));
}
