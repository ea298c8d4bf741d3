#include "screens/routes.h"

#include "base/path.h"
#include "level/read.h"
#include "screens/screens.h"
#include "store/splits.h"
#include "ui/reports.h"

void go_to_title(Ui *ui) { screen_push(ui, title_screen(ui), TRANSITION_CUT); }
void go_to_map(Ui *ui) { screen_push(ui, map_screen(), TRANSITION_DRIFT); }
void go_to_user_levels(Ui *ui) { screen_push(ui, user_levels_screen(), TRANSITION_FADE); }
void go_to_speedrun_menu(Ui *ui) { screen_push(ui, speedrun_menu_screen(), TRANSITION_FADE); }
void go_to_options(Ui *ui) { screen_push(ui, options_screen(), TRANSITION_FADE); }
void go_to_credits(Ui *ui) { screen_push(ui, credits_screen(), TRANSITION_FADE); }
void go_to_unsaved(Ui *ui) { screen_push(ui, unsaved_screen(), TRANSITION_FADE); }
void go_to_ending(Ui *ui) { screen_replace(ui, ending_screen(ui), TRANSITION_DRIFT); }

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

void go_to_file(Ui *ui, const char *path) {
    if (os_file_kind(path) == FILE_FOLDER && ui->store.saves.unsaved_count > 0)
        reports_rescue(ui, path);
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
