#include "screens/routes.h"

#include "base/path.h"
#include "edit/work.h"
#include "level/read.h"
#include "screens/parts/arrivals.h"
#include "screens/parts/story_script.h"
#include "screens/screens.h"
#include "store/imports.h"
#include "store/library.h"
#include "store/snowpack.h"
#include "store/splits.h"
#include "store/story.h"
#include "ui/reports.h"

#include <stdlib.h>

void go_to_title(Ui *ui) { screen_push(ui, title_screen(ui), TRANSITION_CUT); }
void go_to_map(Ui *ui, Pack *pack) { screen_push(ui, map_screen(pack), TRANSITION_DRIFT); }
void go_to_user_levels(Ui *ui) { screen_push(ui, user_levels_screen(), TRANSITION_FADE); }
void go_to_options(Ui *ui) { screen_push(ui, options_screen(), TRANSITION_FADE); }
void go_to_credits(Ui *ui) { screen_push(ui, credits_screen(), TRANSITION_FADE); }
void go_to_story_menu(Ui *ui) { screen_push(ui, story_menu_screen(), TRANSITION_FADE); }
void go_to_unsaved(Ui *ui) { screen_push(ui, unsaved_screen(), TRANSITION_FADE); }

void go_to_question(Ui *ui, Question question) {
    screen_push(ui, typing_screen(question), TRANSITION_FADE);
}

void go_to_speedrun_menu(Ui *ui, const Pack *pack) {
    screen_push(ui, speedrun_menu_screen(pack), TRANSITION_FADE);
}

void go_to_level_history(Ui *ui, const LevelId *id, const char *title, Medals medals) {
    audio_cue(ui->audio, CUE_CONFIRM);
    HistorySubject subject = {title, .level = id, .medals = medals};
    screen_push(ui, history_screen(&ui->store, subject), TRANSITION_FADE);
}

void go_to_run_history(Ui *ui, const Pack *pack, bool all_presents) {
    HistorySubject subject = {pack->info.title, .pack = pack, .all_presents = all_presents};
    screen_push(ui, history_screen(&ui->store, subject), TRANSITION_FADE);
}

void go_to_story_scene(Ui *ui, const StoryScene *scene) {
    story_note_shown(&ui->store, scene->name);
    screen_push(ui, story_screen(ui, scene), TRANSITION_DRIFT);
}

void go_to_ending(Ui *ui, Pack *pack, int index) {
    int next = pack_next(pack, index + 1);
    if (next != NOT_IN_PACK) library_set_current(&ui->store, pack, next);
    screen_replace(ui, ending_screen(ui, pack, index), TRANSITION_DRIFT);
    const StoryScene *scene = story_scene_at(&ui->store, pack, index, true);
    if (scene) go_to_story_scene(ui, scene);
}

void go_back_to_title(Ui *ui) {
    for (int i = 1; i < ui->screens.count; i++) screen_pop(ui, TRANSITION_CUT);
}

void go_to_share(Ui *ui, const char *source, const char *extension, const char *text) {
    char *name = path_with_extension(path_name(source), extension);
    screen_push(ui, share_screen(name, text), TRANSITION_FADE);
    free(name);
}

static void go_to_save(Ui *ui, Sharing how, const char *title, const char *extension,
                       const char *text) {
    screen_push(ui, save_screen(ui, how, title, extension, text), TRANSITION_FADE);
}

void go_to_share_replay(Ui *ui, Sharing how, const char *source, const Replay *replay,
                        const Level *level) {
    Text text = {0};
    replay_format(replay, level, NULL, &text);
    if (ui->host.desktop)
        go_to_save(ui, how, level->title, ".replay", text.chars);
    else
        go_to_share(ui, source, ".replay", text.chars);
    text_free(&text);
}

void go_to_share_run(Ui *ui, Sharing how, const char *source, const Run *run) {
    Text text = {0};
    if (!run_format(run, &text))
        toast_warning(&ui->toasts, "This run is too long for a file.");
    else if (ui->host.desktop)
        go_to_save(ui, how, run->title ? run->title : "Run", ".run", text.chars);
    else
        go_to_share(ui, source, ".run", text.chars);
    text_free(&text);
}

static Screen *open_level(Ui *ui, const char *path) {
    Diagnostics faults = {0};
    Level *level = level_read_file(path, &faults);
    if (!level) return faults_screen(path, &faults, open_level);
    diagnostics_free(&faults);
    int index = 0;
    const Pack *pack = store_pack_of(&ui->store, path, &index);
    PackHome home = pack ? library_home(&ui->store, pack->folder) : HOME_ELSEWHERE;
    bool workshop = home == HOME_OWN || home == HOME_ELSEWHERE;
    return play_screen(ui, level, (PlayOptions){.path = path, .workshop = workshop});
}

static Screen *open_replay(Ui *ui, const char *path) {
    Diagnostics faults = {0};
    Recording *recording = recording_read(saves_read_path(&ui->store.saves, path, &faults));
    if (!recording) return faults_screen(path, &faults, open_replay);
    diagnostics_free(&faults);
    return watch_screen(ui, recording, path, (WatchOptions){0});
}

void go_to_level(Ui *ui, const char *path) {
    screen_change_level(ui, open_level(ui, path), TRANSITION_DRIFT);
}

void go_to_replay(Ui *ui, const char *path) {
    screen_push(ui, open_replay(ui, path), TRANSITION_FADE);
}

static Screen *open_editor(Ui *ui, const char *path) {
    Diagnostics faults = {0};
    Screen *editor = editor_screen(ui, path, &faults);
    /* It may have been mended between two readings. */
    if (!editor && faults.count == 0) diagnostics_file_error(&faults, path, "it is being changed");
    return editor ? editor : faults_screen(path, &faults, open_editor);
}

void go_to_editor_on_text(Ui *ui, const char *name, const char *text) {
    char *path = NULL;
    int error = imports_add(&ui->store.saves, name, text, &path);
    if (error) {
        toast_warning(&ui->toasts, "Could not make a level among yours: %s.",
                      reports_why(ui, error));
        return;
    }
    toast(&ui->toasts, "This is %s, among Your levels", path_name(path));
    screen_change_level(ui, open_editor(ui, path), TRANSITION_DRIFT);
    free(path);
}

void go_to_editor_on_copy(Ui *ui, const char *path) {
    Diagnostics faults = {0};
    LevelText *level = work_read_file(path, &faults);
    if (level)
        go_to_editor_on_text(ui, path, level_text_plain(level));
    else
        toast_warning(&ui->toasts, "Could not copy %s: it cannot be read, or has no map.",
                      path_name(path));
    level_text_free(level);
    diagnostics_free(&faults);
}

void go_to_editor(Ui *ui, const char *path) {
    if (library_may_edit(&ui->store, path))
        screen_change_level(ui, open_editor(ui, path), TRANSITION_DRIFT);
    else
        go_to_editor_on_copy(ui, path);
}

const char *edit_label(const Ui *ui, const char *path) {
    return library_may_edit(&ui->store, path) ? "Edit" : "Edit a copy";
}

static void keep_level(Ui *ui, const char *path) {
    char *kept = arrivals_keep_level(ui, path);
    go_to_level(ui, kept);
    free(kept);
}

/* The first screen may be a level from the command line, so the title is made anew. */
static void go_over_title(Ui *ui, Screen *screen) {
    Transition transition = ui->screens.count > 0 ? TRANSITION_DRIFT : TRANSITION_CUT;
    for (int i = 0; i < ui->screens.count; i++) screen_pop(ui, transition);
    go_to_title(ui);
    screen_push(ui, screen, transition);
}

void go_to_pack(Ui *ui, const char *folder) {
    go_over_title(ui, map_screen(library_pack(&ui->store, folder)));
}

static Screen *open_installed(Ui *ui, const char *path) {
    char *folder = arrivals_install(ui, path);
    Screen *map = map_screen(library_pack(&ui->store, folder));
    free(folder);
    return map;
}

static Screen *open_snowpack(Ui *ui, const char *path) {
    Diagnostics faults = {0};
    if (!snowpack_mount(path, &faults)) return faults_screen(path, &faults, open_snowpack);
    diagnostics_free(&faults);
    return open_installed(ui, path);
}

static void take_snowpack(Ui *ui, const char *path) { go_over_title(ui, open_snowpack(ui, path)); }

static void take_folder(Ui *ui, const char *path) {
    Strings levels = {0};
    path_find_files(path, ".level", &levels);
    if (levels.count == 0)
        toast_warning(&ui->toasts, "There are no levels in %s.", path_name(path));
    else if (library_home(&ui->store, path) == HOME_ELSEWHERE)
        go_over_title(ui, open_installed(ui, path));
    else
        go_to_pack(ui, path);
    strings_free(&levels);
}

void go_to_file(Ui *ui, const char *path) {
    bool folder = os_file_kind(path) == FILE_FOLDER;
    if (path_has_extension(path, SNOWPACK_EXTENSION) && (!folder || mount_covers(path)))
        take_snowpack(ui, path);
    else if (folder && ui->host.desktop && ui->store.saves.unsaved_count > 0)
        reports_rescue(ui, path);
    else if (folder)
        take_folder(ui, path);
    else if (path_has_extension(path, ".level") && !ui->host.desktop)
        keep_level(ui, path);
    else if (path_has_extension(path, ".level"))
        go_to_level(ui, path);
    else if (path_has_extension(path, ".replay") || path_has_extension(path, ".run"))
        /* It is read before the old screen closes, which may write last.replay anew. */
        screen_change_level(ui, open_replay(ui, path), TRANSITION_DRIFT);
    else
        toast_warning(&ui->toasts, "%s is neither a level, a replay nor a pack.", path_name(path));
}

void go_to_pack_level(Ui *ui, Pack *pack, int index) {
    library_set_current(&ui->store, pack, index);
    go_to_level(ui, pack->levels[index].id.path);
    const StoryScene *scene = story_scene_at(&ui->store, pack, index, false);
    if (scene && !story_has_shown(&ui->store, scene->name)) go_to_story_scene(ui, scene);
}

void go_to_run(Ui *ui, const char *folder, bool all_levels, bool all_presents) {
    Pack pack = pack_open(folder, "");
    if (!all_levels) pack_keep_road(&pack);
    int dropped = pack_drop_broken(&pack);
    Diagnostics faults = {0};
    if (splits_load_course(&pack, &faults)) {
        if (dropped)
            toast_warning(&ui->toasts, "This run leaves out %d level%s with errors.", dropped,
                          plural(dropped));
        go_run(ui, pack, all_presents, NULL);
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

void go_watch(Ui *ui, Recording *recording, const char *path, WatchOptions options) {
    screen_change_level(ui, watch_screen(ui, recording, path, options), TRANSITION_CUT);
}

void go_run(Ui *ui, Pack pack, bool all_presents, Rivals *rivals) {
    screen_push(ui, speedrun_screen(ui, pack, all_presents, rivals), TRANSITION_DRIFT);
}

void go_to_pause(Ui *ui, const char *title, const PauseItem *items, int count,
                 PauseChoice *chosen) {
    audio_hush(ui->audio);
    screen_push(ui, pause_screen(screen_top(ui), title, items, count, chosen), TRANSITION_FADE);
}

void go_to_hints(Ui *ui, Screen *owner, const Level *level, int *shown, const PauseItem *items,
                 int count, PauseChoice *chosen) {
    screen_push(ui, hints_screen(owner, level, shown, items, count, chosen), TRANSITION_CUT);
}
