/* The level is played here straight from the editor, with the practice tools. It wins nothing. */
#include "screens/editor/editor.h"

#include "base/mem.h"
#include "play/notices.h"
#include "play/practice.h"

#include <stdlib.h>

typedef struct Trial {
    Screen screen;
    Level *level;
    bool has_trial_balls;
    Session session;
    Practice practice;
    LastReplay last;
    LastRun *run; /* the editor's, which gets this one */
} Trial;

static void update(Screen *screen, Ui *ui) {
    Trial *trial = (Trial *)screen;
    session_update(&trial->session, ui, screen_is_covered(screen, ui));
    display_set_state_title(&ui->display,
                            session_world(&trial->session)->finished ? "Finished" : "Trying",
                            trial->level->title);
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    Trial *trial = (Trial *)screen;
    Session *session = &trial->session;
    /* Enter, unless it has been given to something in play. */
    bool enter =
        intention->kind == INTENTION_PRESS && intention->actions == action_bit(ACTION_CONFIRM);
    if (intention->kind == INTENTION_INTERRUPT) {
        if (!session_world(session)->finished) transport_wait(&session->transport);
    } else if (intention_is(intention, ACTION_PAUSE) || enter) {
        screen_pop(ui, TRANSITION_CUT);
    } else if (intention_is(intention, ACTION_RESTART)) {
        practice_keep(&trial->practice, session);
        session_restart(session, ui, session_setup(session));
        audio_cue(ui->audio, CUE_RESTART);
    } else if (intention_is(intention, ACTION_OVERLAY)) {
        session->transport.presenter.overlay = !session->transport.presenter.overlay;
    } else if (!practice_handle(&trial->practice, session, ui, intention)) {
        session_handle(session, ui, intention);
    }
}

static void animate(Screen *screen, const Ui *ui, double seconds) {
    session_animate(&((Trial *)screen)->session, ui, seconds);
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_PAUSE, "Back to the editor"},
                                     {ACTION_RESTART, "Again"}};
    const Trial *trial = (const Trial *)screen;
    const Session *session = &trial->session;
    NumberText time = ticks_text(session_ticks(session));
    session_draw(session, ui);
    session_draw_hud(session, ui, time.chars, attempt_assists(session_attempt(session)) != 0);
    practice_draw_inspector(&trial->practice, session, ui);
    if (session_world(session)->finished) {
        char *heading = string_format("Finished in %s", time.chars);
        notice_card(ui, heading, PROMPTS, COUNT_OF(PROMPTS));
        free(heading);
    } else if (session_setup(session).practice || !practice_draw(session, ui, false)) {
        notice_status(ui, "Trying", PROMPTS, COUNT_OF(PROMPTS));
    }
}

/* After a restart, the attempt before it is the one that was just played. */
static void hand_over_run(Trial *trial) {
    practice_keep(&trial->practice, &trial->session);
    if (replay_ticks(&trial->practice.previous) == 0) return;
    LastRun *run = trial->run;
    last_run_take(run, trial->level, replay_copy(&trial->practice.previous));
    run->keepable &= !trial->has_trial_balls;
    if (run->finished)
        run->caption =
            string_format("You finished it in %s.", ticks_text(replay_ticks(&run->replay)).chars);
}

static void close_screen(Screen *screen, Ui *ui) {
    Trial *trial = (Trial *)screen;
    hand_over_run(trial);
    session_close(&trial->session, ui);
    last_replay_wait(&trial->last, &ui->store.saves);
    practice_free(&trial->practice);
    level_free(trial->level);
    audio_hush(ui->audio);
    free(trial);
}

Screen *trial_screen(Ui *ui, Level *level, SimSetup setup, bool has_trial_balls, LastRun *run) {
    static const ScreenKind KIND = {.name = "trial",
                                    .playing = true,
                                    .update = update,
                                    .handle = handle,
                                    .animate = animate,
                                    .draw = draw,
                                    .close = close_screen};
    Trial *trial = mem_alloc(1, sizeof *trial);
    *trial = (Trial){{&KIND}, level, has_trial_balls, .run = run};
    session_open(&trial->session, ui, level, NULL, &trial->last);
    if (setup.practice) session_restart(&trial->session, ui, setup);
    trial->session.transport.presenter.age = INFINITY; /* past its title */
    return &trial->screen;
}
