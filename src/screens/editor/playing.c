/* Trying the level out: by playing it, by asking the solver, and keeping the run as its proof. */
#include "screens/editor/editor.h"

#include "base/path.h"
#include "edit/proof.h"
#include "play/practice.h"

#include <stdlib.h>

void playing_place_ball(Editor *editor, Spot cell, bool removes) {
    const Blueprint *blueprint = editor_blueprint(editor);
    while (blueprint_at(blueprint, cell) != AIR_MARK) cell.y++; /* as onto a plate */
    TrialBall *ball = editor->trial_balls, *end = ball + editor->trial_ball_count;
    while (ball < end && !spot_equal(ball->cell, cell)) ball++;
    if (ball < end && (removes || ++ball->size > SIZE_COUNT))
        *ball = editor->trial_balls[--editor->trial_ball_count];
    else if (ball == end && !removes && editor->trial_ball_count < TRIAL_BALLS_MAX &&
             blueprint_has(blueprint, cell))
        editor->trial_balls[editor->trial_ball_count++] = (TrialBall){cell, 1};
}

/* NULL, having said why, where it has errors. */
static Level *read_level(const LevelText *text, Ui *ui) {
    Diagnostics faults = {0};
    Level *level = level_text_read(text, &faults);
    const Diagnostic *error = diagnostics_first_error(&faults);
    if (error) toast(&ui->toasts, "It cannot be played yet: %s", error->message);
    if (!level) audio_cue(ui->audio, CUE_REFUSE);
    diagnostics_free(&faults);
    return level;
}

static Level *read_with_trial_balls(const Editor *editor, Ui *ui) {
    const LevelText *text = editor->work.text;
    Blueprint blueprint = blueprint_copy(&text->blueprint);
    for (int i = 0; i < editor->trial_ball_count; i++) {
        TrialBall ball = editor->trial_balls[i];
        if (blueprint_at(&blueprint, ball.cell) == AIR_MARK)
            blueprint_put(&blueprint, ball.cell, (uint32_t)('0' + ball.size));
    }
    LevelText *with_balls = level_text_edit(text, &blueprint);
    Level *level = read_level(with_balls ? with_balls : text, ui);
    level_text_free(with_balls);
    blueprint_free(&blueprint);
    return level;
}

void playing_try(Editor *editor, Ui *ui, bool from_pointer) {
    Level *level = read_with_trial_balls(editor, ui);
    if (!level) return;
    SimSetup setup = {0};
    Spot cell;
    if (from_pointer && editor_pointed_cell(editor, ui, &cell)) {
        Sim *sim = sim_new(level);
        setup = practice_setup_at(sim, cell.x, cell.y);
        sim_free(sim);
    }
    if (from_pointer && !setup.practice) {
        editor_refuse(ui, "Point at a place in the map that has room for a ball");
        level_free(level);
        return;
    }
    editor->inquiry_version = 0; /* its answer would take this run's place */
    screen_push(ui, trial_screen(ui, level, setup, editor->trial_ball_count > 0, &editor->run),
                TRANSITION_CUT);
}

void playing_keep(Editor *editor, Ui *ui) {
    const LastRun *run = &editor->run;
    if (!run->keepable) {
        editor_refuse(ui, run->finished
                              ? "Only a run from the start, with no trial balls, can be kept"
                              : "First play the level to its pole");
        return;
    }
    bool by_solver = run->replay.assists & ASSIST_SOLVER;
    Proof proof =
        proof_keep(&editor->work, &run->replay, !editor->has_kept || (by_solver && !run->kept));
    if (!proof.finishes) {
        editor_refuse(ui, "That run does not finish the level as it is now");
    } else if (editor_report_save(editor, ui, proof.error)) {
        char *name = path_with_extension(path_name(work_path(&editor->work)), ".replay");
        editor->has_kept = editor->run.kept = true;
        free(editor->run.caption);
        const char *par = editor->work.text->blueprint.keys[blueprint_key("par")];
        editor->run.caption =
            string_format("Kept %s as %s, and saved the level. Its par is %s.",
                          ticks_text(proof.ticks).chars, name, par ? par : "not set");
        editor->caption_version = editor->work.version;
        free(name);
    }
}

void playing_ask_solver(Editor *editor, Ui *ui) {
    if (editor->inquiry) {
        inquiry_stop(editor->inquiry);
        return;
    }
    Level *level = read_level(editor->work.text, ui);
    if (!level) return;
    last_run_free(&editor->run);
    editor->inquiry = inquiry_start(level, ui->host.desktop);
    editor->inquiry_version = editor->work.version;
}

void playing_update(Editor *editor, Ui *ui) {
    if (editor->caption_version != editor->work.version) {
        editor->caption_version = editor->work.version;
        free(editor->run.caption);
        editor->run.caption = NULL;
    }
    if (!editor->inquiry) return;
    bool wanted = editor->inquiry_version == editor->work.version;
    if (!wanted) inquiry_stop(editor->inquiry);
    if (!inquiry_update(editor->inquiry)) return;
    inquiry_finish(editor->inquiry, wanted ? &editor->run : NULL);
    editor->inquiry = NULL;
    if (wanted) audio_cue(ui->audio, editor->run.finished ? CUE_RELOAD_OK : CUE_RELOAD_ERROR);
}
