#include "app/play/practice.h"

#include "app/play/notices.h"
#include "base/mem.h"

/* The previous attempt is played at this speed, or faster where it would take too long. */
static const double REPLAY_SPEED = 6, REPLAY_SECONDS = 3;
static const double SLOWEST_MOTION = 0.125;

void practice_free(Practice *practice) {
    for (int i = 0; i < PRACTICE_SLOTS; i++) replay_free(&practice->slots[i]);
    replay_free(&practice->previous);
}

void practice_keep(Practice *practice, const Session *session) {
    /* Half of a playback must not take the place of the whole. */
    if (!practice->replaying && attempt_ticks(&session->attempt) > 0) {
        replay_free(&practice->previous);
        practice->previous = attempt_replay(&session->attempt);
    }
    practice->replaying = false;
}

static void refuse(App *app, const char *why) {
    toast(&app->toasts, "%s", why);
    audio_cue(app->audio, CUE_REFUSE);
}

static void save_state(Practice *practice, const Session *session, App *app) {
    int ticks = attempt_ticks(&session->attempt);
    if (ticks == 0) {
        refuse(app, "Nothing to save yet");
        return;
    }
    replay_free(&practice->slots[practice->slot]);
    practice->slots[practice->slot] = attempt_replay(&session->attempt);
    toast(&app->toasts, "Saved %s to slot %d", ticks_text(ticks).chars, practice->slot + 1);
    audio_cue(app->audio, CUE_SAVE_STATE);
}

static void load_state(Practice *practice, Session *session, App *app) {
    const Replay *state = &practice->slots[practice->slot];
    if (replay_ticks(state) == 0) {
        refuse(app, "This slot is empty");
        return;
    }
    practice_keep(practice, session);
    session_load(session, state, ASSIST_SAVE_STATE);
    input_flush(&app->input);
    audio_cue(app->audio, CUE_RESTART);
}

static void next_slot(Practice *practice, App *app) {
    practice->slot = (practice->slot + 1) % PRACTICE_SLOTS;
    int ticks = replay_ticks(&practice->slots[practice->slot]);
    toast(&app->toasts, "Slot %d: %s", practice->slot + 1,
          ticks ? ticks_text(ticks).chars : "empty");
}

static void replay_previous(Practice *practice, Session *session, App *app) {
    if (replay_ticks(&practice->previous) == 0) practice_keep(practice, session);
    if (replay_ticks(&practice->previous) == 0) {
        refuse(app, "There is no earlier attempt to play");
        return;
    }
    session_restart(session, app, practice->previous.setup);
    session_load(session, &(Replay){.setup = practice->previous.setup}, ASSIST_PLAYBACK);
    session->clock = CLOCK_STOPPED;
    practice->replaying = true;
    stepper_reset(&practice->stepper, app->now);
}

static void hand_over(Practice *practice, Session *session) {
    practice->replaying = false;
    session->clock = CLOCK_WAITING;
}

static void step(Practice *practice, Session *session, App *app, bool forwards) {
    practice->replaying = false;
    session->stepping = true;
    session->clock = CLOCK_RUNNING;
    if (forwards) {
        attempt_mark(&session->attempt, ASSIST_SLOW_SPEED);
        session_tick(session, app, input_take_buttons(&app->input));
    } else {
        session_rewind(session, 1);
    }
}

bool practice_handle(Practice *practice, Session *session, App *app, const Intention *intention) {
    bool finished = session_world(session)->finished;
    if (practice->replaying && intention_is(intention, ACTION_REWIND)) hand_over(practice, session);
    if (practice->replaying && intention_is(intention, ACTION_TAKE_OVER)) {
        hand_over(practice, session);
    } else if (intention_is(intention, ACTION_SAVE_STATE) && !finished) {
        save_state(practice, session, app);
    } else if (intention_is(intention, ACTION_LOAD_STATE)) {
        load_state(practice, session, app);
    } else if (intention_is(intention, ACTION_NEXT_SLOT)) {
        next_slot(practice, app);
    } else if (intention_is(intention, ACTION_SLOW_MOTION)) {
        session->speed = session->speed > SLOWEST_MOTION ? session->speed / 2 : 1;
    } else if (intention_is(intention, ACTION_FRAME_STEP)) {
        session->stepping = !session->stepping;
        if (attempt_ticks(&session->attempt) > 0 && !finished)
            attempt_mark(&session->attempt, ASSIST_SLOW_SPEED);
    } else if (intention_repeats(intention, ACTION_STEP_FORWARD) && !finished) {
        step(practice, session, app, true);
    } else if (intention_repeats(intention, ACTION_STEP_BACK)) {
        step(practice, session, app, false);
    } else if (intention_is(intention, ACTION_REPLAY_LAST)) {
        if (finished) practice_keep(practice, session);
        replay_previous(practice, session, app);
    } else {
        return false;
    }
    return true;
}

void practice_start_at(Practice *practice, Session *session, App *app, Vec pixel) {
    Vec at = scene_to_world(session->show.scene, pixel);
    const Level *level = session->level;
    int x = floor_int(at.x);
    for (int y = clamp_int(floor_int(at.y), 0, level->height - 1);
         x >= 0 && x < level->width && y < level->height; y++) {
        if (!sim_has_room(session->attempt.sim, x, y)) continue;
        practice_keep(practice, session);
        session_restart(session, app,
                        (SimSetup){.practice = true, .practice_x = x, .practice_y = y});
        audio_cue(app->audio, CUE_RESTART);
        return;
    }
    refuse(app, "There is no room for a ball there");
}

void practice_update(Practice *practice, Session *session, App *app) {
    int length = replay_ticks(&practice->previous);
    double speed = greater(REPLAY_SPEED, length / (REPLAY_SECONDS * TICKS_PER_SECOND));
    while (practice->replaying && stepper_next(&practice->stepper, app->now, speed)) {
        int tick = attempt_ticks(&session->attempt);
        session_tick(session, app, replay_buttons(&practice->previous, tick));
        if (session_world(session)->finished)
            practice->replaying = false;
        else if (tick + 1 == length)
            hand_over(practice, session);
    }
    stepper_reset(&session->stepper, app->now);
    input_flush(&app->input);
}

bool practice_draw(const Practice *practice, const Session *session, App *app) {
    static const Prompt STEPS[] = {
        {ACTION_STEP_BACK, "Back"}, {ACTION_STEP_FORWARD, "Forward"}, {ACTION_FRAME_STEP, "Run"}};
    int tick = attempt_ticks(&session->attempt);
    char status[64];
    if (practice->replaying) {
        notice_status(app, "Playing your last attempt", &(Prompt){ACTION_TAKE_OVER, "Take over"},
                      1);
    } else if (session->stepping) {
        snprintf(status, sizeof status, "Tick %d", tick);
        notice_status(app, status, STEPS, COUNT_OF(STEPS));
    } else if (session->clock == CLOCK_WAITING && tick > 0) {
        notice_status(app, "Paused: move to play on", NULL, 0);
    } else if (session->speed < 1) {
        snprintf(status, sizeof status, "1/%d speed", (int)(1 / session->speed));
        notice_status(app, status, &(Prompt){ACTION_SLOW_MOTION, "Change"}, 1);
    } else if (session->attempt.take.setup.practice) {
        Prompt restart = {ACTION_RESTART, tick == 0 ? "Back to the start" : "Try again"};
        notice_status(app, "Practice", &restart, 1);
    } else {
        return false;
    }
    return true;
}
