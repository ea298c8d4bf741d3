#include "screens/routes.h"

#include "base/path.h"
#include "level/read.h"
#include "screens/screens.h"
#include "store/imports.h"
#include "store/splits.h"
#include "ui/reports.h"

#include <errno.h>
#include <stdlib.h>

void go_to_title(Ui *ui) { screen_push(ui, title_screen(ui), TRANSITION_CUT); }
void go_to_map(Ui *ui) { screen_push(ui, map_screen(), TRANSITION_DRIFT); }
void go_to_user_levels(Ui *ui) { screen_push(ui, user_levels_screen(), TRANSITION_FADE); }
void go_to_speedrun_menu(Ui *ui) { screen_push(ui, speedrun_menu_screen(), TRANSITION_FADE); }
void go_to_options(Ui *ui) { screen_push(ui, options_screen(), TRANSITION_FADE); }
void go_to_credits(Ui *ui) { screen_push(ui, credits_screen(), TRANSITION_FADE); }
void go_to_unsaved(Ui *ui) { screen_push(ui, unsaved_screen(), TRANSITION_FADE); }
void go_to_ending(Ui *ui) { screen_replace(ui, ending_screen(ui), TRANSITION_DRIFT); }

void go_back_to_title(Ui *ui) {
    for (int i = 1; i < ui->screens.count; i++) screen_pop(ui, TRANSITION_CUT);
}

void go_to_share(Ui *ui, const char *source, const char *extension, const char *text) {
    char *name = path_with_extension(path_name(source), extension);
    screen_push(ui, share_screen(name, text), TRANSITION_FADE);
    free(name);
}

void go_to_share_replay(Ui *ui, const char *source, const Replay *replay, const Level *level) {
    Text text = {0};
    replay_format(replay, level, NULL, &text);
    go_to_share(ui, source, ".replay", text.chars);
    text_free(&text);
}

void go_to_share_run(Ui *ui, const char *source, const Run *run) {
    Text text = {0};
    if (run_format(run, &text))
        go_to_share(ui, source, ".run", text.chars);
    else
        toast_warning(&ui->toasts, "This run is too long for a file.");
    text_free(&text);
}

static Screen *open_level(Ui *ui, const char *path) {
    Diagnostics faults = {0};
    Level *level = level_read_file(path, &faults);
    if (!level) return faults_screen(path, &faults, open_level);
    diagnostics_free(&faults);
    bool campaign = pack_find_file(store_campaign(&ui->store), path) != NOT_IN_PACK;
    return play_screen(ui, level, (PlayOptions){.path = path, .workshop = !campaign});
}

static Screen *open_replay(Ui *ui, const char *path) {
    Diagnostics faults = {0};
    Recording *recording = recording_read(saves_read_path(&ui->store.saves, path, &faults));
    if (!recording) return faults_screen(path, &faults, open_replay);
    diagnostics_free(&faults);
    return watch_screen(ui, recording, path);
}

void go_to_level(Ui *ui, const char *path) {
    screen_change_level(ui, open_level(ui, path), TRANSITION_DRIFT);
}

void go_to_replay(Ui *ui, const char *path) {
    screen_push(ui, open_replay(ui, path), TRANSITION_FADE);
}

/* Returns the copy's path, or NULL after saying why there is none. */
static char *keep(Ui *ui, const char *path) {
    char *copy = NULL;
    int error = imports_keep(&ui->store.saves, path, &copy);
    if (error == ENOENT)
        toast_warning(&ui->toasts, "There are no levels in %s.", path_name(path));
    else if (error)
        toast_warning(&ui->toasts, "Could not keep %s among your levels: %s.", path_name(path),
                      reports_why(ui, error));
    else
        toast(&ui->toasts, "Kept among your levels as %s", path_name(copy));
    store_list_own_levels(&ui->store);
    return copy;
}

/* One with errors is not kept, since it could not be mended there. */
static void keep_level(Ui *ui, const char *path) {
    Diagnostics ignored = {0};
    Level *level = level_read_quietly(path, &ignored);
    char *copy = level ? keep(ui, path) : NULL;
    go_to_level(ui, copy ? copy : path);
    free(copy);
    level_free(level);
    diagnostics_free(&ignored);
}

static void keep_folder(Ui *ui, const char *path) {
    char *copy = keep(ui, path);
    if (!copy) return;
    go_back_to_title(ui);
    go_to_user_levels(ui);
    free(copy);
}

void go_to_file(Ui *ui, const char *path) {
    bool folder = os_file_kind(path) == FILE_FOLDER;
    if (folder && !ui->host.desktop)
        keep_folder(ui, path);
    else if (folder && ui->store.saves.unsaved_count > 0)
        reports_rescue(ui, path);
    else if (path_has_extension(path, ".level") && !ui->host.desktop)
        keep_level(ui, path);
    else if (path_has_extension(path, ".level"))
        go_to_level(ui, path);
    else if (path_has_extension(path, ".replay") || path_has_extension(path, ".run"))
        /* It is read before the old screen closes, which may write last.replay anew. */
        screen_change_level(ui, open_replay(ui, path), TRANSITION_DRIFT);
    else
        toast_warning(&ui->toasts, "%s is neither a .level nor a .replay file.", path_name(path));
}

void go_to_campaign_level(Ui *ui, int index) {
    Store *store = &ui->store;
    const LevelId *id = &store_campaign(store)->levels[index].id;
    progress_set_current(&store->progress, &store->saves, id);
    go_to_level(ui, id->path);
}

void go_to_run(Ui *ui, const char *folder, bool all_presents) {
    Pack pack = pack_open(folder, "");
    Diagnostics faults = {0};
    if (splits_load_course(&pack, &faults)) {
        go_run(ui, pack, all_presents);
    } else {
        toast_warning(&ui->toasts, "Cannot start the run. %s: %s", path_name(faults.items[0].path),
                      faults.items[0].message);
        pack_free(&pack);
    }
    diagnostics_free(&faults);
}

void go_play(Ui *ui, Level *level, PlayOptions options) {
    screen_change_level(ui, play_screen(ui, level, options), TRANSITION_CUT);
}

void go_watch(Ui *ui, Recording *recording, const char *path) {
    screen_change_level(ui, watch_screen(ui, recording, path), TRANSITION_CUT);
}

void go_run(Ui *ui, Pack pack, bool all_presents) {
    screen_push(ui, speedrun_screen(ui, pack, all_presents), TRANSITION_DRIFT);
}

void go_to_pause(Ui *ui, const char *title, const PauseItem *items, int count,
                 PauseChoice *chosen) {
    audio_hush(ui->audio);
    screen_push(ui, pause_screen(screen_top(ui), title, items, count, chosen), TRANSITION_FADE);
}
