#include "screens/play/hand_back.h"

#include "base/path.h"
#include "screens/routes.h"

#include <stdlib.h>

void hand_back_announce(const TakeOver *take_over, Ui *ui) {
    ControlName key = input_label(&ui->input, ACTION_SAVE_TAKE_OVER);
    if (take_over->recording && *key.text)
        toast(&ui->toasts, "You have taken over. %s saves what you play", key.text);
}

static void tell(Ui *ui, const char *name, Saved saved) {
    Toasts *toasts = &ui->toasts;
    switch (saved.as) {
    case SAVED_IN_PLACE: toast(toasts, "Saved into %s", name); break;
    case SAVED_AS_CHANGED:
        toast_warning(toasts, "%s or its level has changed, so this is saved as %s", name,
                      saved.path);
        break;
    case SAVED_AS_OTHER_START:
        toast_warning(toasts, "%s has other rules or another start, so this is saved as %s", name,
                      saved.path);
        break;
    case SAVED_AS_PROTECTED:
        toast_warning(toasts, "%s is left as it is, and this is saved as %s", name, saved.path);
        break;
    case SAVED_AS_UNWRITABLE:
        toast_warning(toasts, "Cannot write %s: %s. This is saved as %s", name,
                      os_error_text(saved.error), saved.path);
        break;
    case SAVED_NOWHERE:
        toast_warning(toasts, "Cannot save the take-over: %s", os_error_text(saved.error));
        break;
    }
}

/* Returns the file's path for the caller to free(), or NULL. */
static char *save(const TakeOver *take_over, bool keep_rest, const Session *session, Ui *ui) {
    Replay played = attempt_replay(session_attempt(session));
    const Replay *old = take_over->recording->attempts[take_over->part].replay;
    int ticks = replay_ticks(&played);
    bool is_new =
        replay_shared_ticks(&played, old) < ticks || (!keep_rest && ticks < replay_ticks(old));
    Saved saved = {0};
    if (ticks > 0 && is_new) {
        saved = take_over_save(take_over, &ui->store, session->level, &played, keep_rest);
        tell(ui, path_name(take_over->path), saved);
    } else {
        toast(&ui->toasts, "Nothing new to save yet");
    }
    audio_cue(ui->audio, saved.path ? CUE_SAVE_STATE : CUE_REFUSE);
    replay_free(&played);
    return saved.path;
}

void hand_back(TakeOver *take_over, HandBack how, const Session *session, const Practice *practice,
               Rivals *rivals, Ui *ui) {
    if (!take_over->recording) return;
    bool keep_rest = how == HAND_BACK_WITH_REST && !session_world(session)->finished;
    bool unsaved = how == HAND_BACK_UNSAVED;
    char *path = unsaved ? string_copy(take_over->path) : save(take_over, keep_rest, session, ui);
    if (!path) return;
    Diagnostics faults = {0};
    Recording *recording = recording_read(saves_read_path(&ui->store.saves, path, &faults));
    Recording *earlier = recording && practice->inspecting ? take_over->recording : NULL;
    if (earlier) take_over->recording = NULL;
    if (recording)
        go_watch(ui, recording, path,
                 (WatchOptions){.rivals = rivals,
                                .earlier = earlier,
                                .part = take_over->part,
                                .tick = unsaved ? take_over->tick : session_ticks(session),
                                .stopped = true,
                                .inspecting = practice->inspecting,
                                .overlay = session->transport.presenter.overlay});
    else
        toast_warning(&ui->toasts, "Cannot open %s: %s", path_name(path), faults.items[0].message);
    diagnostics_free(&faults);
    free(path);
}
