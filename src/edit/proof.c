#include "edit/proof.h"

#include "base/path.h"
#include "replay/file.h"
#include "replay/verify.h"

#include <stdlib.h>

static void set_par(Work *work, int ticks) {
    int key = blueprint_key("par"), seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    Blueprint changed = blueprint_copy(&work->text->blueprint);
    blueprint_set_key(&changed, key, number_text(seconds, 0).chars);
    work_change(work, &changed);
    blueprint_free(&changed);
}

static int write_replay(const char *level_path, const Replay *replay, bool keep_old) {
    char *path = path_with_extension(level_path, ".replay"), *old = string_format("%s.old", path);
    int error = 0;
    if (keep_old && os_file_kind(path) == FILE_PLAIN) {
        char *spare = path_free_name(old, "");
        error = os_rename(path, spare);
        free(spare);
    }
    if (!error) error = replay_write_linked(path, replay, level_path);
    free(old);
    free(path);
    return error;
}

Proof proof_keep(Work *work, const Replay *run, bool keep_old) {
    Diagnostics ignored = {0};
    Level *level = level_text_read(work->text, &ignored);
    Replay replay = replay_copy(run);
    replay.setup = (SimSetup){.rules = level ? level->rules : 0};
    replay.check_count = 0;
    Verdict verdict = level ? replay_verify(&replay, level) : (Verdict){0};
    Proof proof = {verdict.finished, verdict.ticks, 0};
    if (proof.finishes) {
        replay_renew_checks(&replay, level);
        if (!(run->assists & ASSIST_SOLVER)) set_par(work, proof.ticks);
        proof.error = work_save(work);
        if (!proof.error) proof.error = write_replay(work_path(work), &replay, keep_old);
    }
    replay_free(&replay);
    level_free(level);
    diagnostics_free(&ignored);
    return proof;
}
