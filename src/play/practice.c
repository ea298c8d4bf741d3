#include "play/practice.h"

#include "base/mem.h"
#include "play/inspector.h"
#include "play/notices.h"

static const double SLOWEST_MOTION = 0.125;

void practice_free(Practice *practice) {
    for (int i = 0; i < PRACTICE_SLOTS; i++) replay_free(&practice->slots[i]);
    replay_free(&practice->previous);
}

void practice_keep(Practice *practice, const Session *session) {
    /* Half of a playback must not take the place of the whole. */
    if (session->transport.recording || session_ticks(session) == 0) return;
    replay_free(&practice->previous);
    practice->previous = attempt_replay(session_attempt(session));
}

static void refuse(Ui *ui, const char *why) {
    toast(&ui->toasts, "%s", why);
    audio_cue(ui->audio, CUE_REFUSE);
}

static void save_state(Practice *practice, const Session *session, Ui *ui) {
    int ticks = session_ticks(session);
    if (ticks == 0) {
        refuse(ui, "Nothing to save yet");
        return;
    }
    replay_free(&practice->slots[practice->slot]);
    practice->slots[practice->slot] = attempt_replay(session_attempt(session));
    toast(&ui->toasts, "Saved %s to slot %d", ticks_text(ticks).chars, practice->slot + 1);
    audio_cue(ui->audio, CUE_SAVE_STATE);
}

static void load_state(Practice *practice, Session *session, Ui *ui) {
    const Replay *state = &practice->slots[practice->slot];
    if (replay_ticks(state) == 0) {
        refuse(ui, "This slot is empty");
        return;
    }
    practice_keep(practice, session);
    session_load(session, state, ASSIST_SAVE_STATE);
    input_flush(&ui->input);
    audio_cue(ui->audio, CUE_RESTART);
}

static void next_slot(Practice *practice, Ui *ui) {
    practice->slot = (practice->slot + 1) % PRACTICE_SLOTS;
    int ticks = replay_ticks(&practice->slots[practice->slot]);
    toast(&ui->toasts, "Slot %d: %s", practice->slot + 1,
          ticks ? ticks_text(ticks).chars : "empty");
}

static void replay_previous(Practice *practice, Session *session, Ui *ui) {
    if (replay_ticks(&practice->previous) == 0 || session_world(session)->finished)
        practice_keep(practice, session);
    if (replay_ticks(&practice->previous) == 0)
        refuse(ui, "There is no earlier attempt to play");
    else
        session_replay(session, ui, &practice->previous);
}

static void stop_or_start_clock(Session *session) {
    Transport *transport = &session->transport;
    transport_hand_over(transport);
    transport_set_stepping(transport, transport->mode != MODE_STEPPING);
    if (session_ticks(session) > 0 && !session_world(session)->finished)
        attempt_mark(&transport->attempt, ASSIST_SLOW_SPEED);
}

bool practice_handle(Practice *practice, Session *session, Ui *ui, const Intention *intention) {
    bool finished = session_world(session)->finished;
    if (intention_is(intention, ACTION_TAKE_OVER) && session->transport.recording) {
        transport_hand_over(&session->transport);
    } else if (intention_is(intention, ACTION_SAVE_STATE) && !finished) {
        save_state(practice, session, ui);
    } else if (intention_is(intention, ACTION_LOAD_STATE)) {
        load_state(practice, session, ui);
    } else if (intention_is(intention, ACTION_NEXT_SLOT)) {
        next_slot(practice, ui);
    } else if (intention_is(intention, ACTION_SLOW_MOTION)) {
        session->slow_motion = session->slow_motion > SLOWEST_MOTION ? session->slow_motion / 2 : 1;
    } else if (intention_is(intention, ACTION_FRAME_STEP)) {
        stop_or_start_clock(session);
    } else if (intention_repeats(intention, ACTION_STEP_FORWARD) && !finished) {
        session_step(session, ui, true);
    } else if (intention_repeats(intention, ACTION_STEP_BACK)) {
        session_step(session, ui, false);
    } else if (intention_is(intention, ACTION_REPLAY_LAST)) {
        replay_previous(practice, session, ui);
    } else if (intention_is(intention, ACTION_INSPECT)) {
        practice->inspecting = !practice->inspecting;
    } else {
        return false;
    }
    return true;
}

SimSetup practice_setup_at(Sim *sim, int x, int y) {
    int height = sim_level(sim)->height;
    for (y = clamp_int(y, 0, height - 1); y < height; y++)
        if (sim_has_room(sim, x, y))
            return (SimSetup){.practice = true, .practice_x = x, .practice_y = y};
    return (SimSetup){0};
}

void practice_start_at(Practice *practice, Session *session, Ui *ui, Vec pixel) {
    Vec at = scene_to_world(session->transport.presenter.scene, pixel);
    SimSetup setup =
        practice_setup_at(session_attempt(session)->sim, floor_int(at.x), floor_int(at.y));
    if (!setup.practice) {
        refuse(ui, "There is no room for a ball there");
        return;
    }
    practice_keep(practice, session);
    session_restart(session, ui, setup);
    audio_cue(ui->audio, CUE_RESTART);
}

void practice_draw_inspector(const Practice *practice, const Session *session, const Ui *ui) {
    if (!practice->inspecting) return;
    inspector_draw_inputs(ui->canvas, session_world(session), "This attempt",
                          timeline_inputs(session_attempt(session)->history.timeline));
}

bool practice_draw(const Session *session, const Ui *ui, bool offer_save) {
    static const Prompt STEPS[] = {{ACTION_STEP_BACK, "Back"},
                                   {ACTION_STEP_FORWARD, "Forward"},
                                   {ACTION_FRAME_STEP, "Run"},
                                   {ACTION_SAVE_TAKE_OVER, "Save"}};
    const Prompt *save = &STEPS[COUNT_OF(STEPS) - 1];
    int tick = session_ticks(session);
    char status[64];
    if (session->transport.recording) {
        notice_status(ui, "Playing your last attempt", &(Prompt){ACTION_TAKE_OVER, "Take over"}, 1);
    } else if (session->transport.mode == MODE_STEPPING) {
        snprintf(status, sizeof status, "Tick %d", tick);
        notice_status(ui, status, STEPS, COUNT_OF(STEPS) - !offer_save);
    } else if (session->transport.mode == MODE_WAITING && tick > 0) {
        notice_status(ui, "Paused: move to play on", save, offer_save);
    } else if (session->slow_motion < 1) {
        snprintf(status, sizeof status, "1/%d speed", (int)(1 / session->slow_motion));
        notice_status(ui, status, &(Prompt){ACTION_SLOW_MOTION, "Change"}, 1);
    } else if (session_setup(session).practice) {
        Prompt restart = {ACTION_RESTART, tick == 0 ? "Back to the start" : "Try again"};
        notice_status(ui, "Practice", &restart, 1);
    } else {
        return false;
    }
    return true;
}
