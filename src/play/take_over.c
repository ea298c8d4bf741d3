#include "play/take_over.h"

#include "base/mount.h"
#include "base/path.h"
#include "play/last_replay.h"
#include "replay/rewrite.h"
#include "store/library.h"

#include <errno.h>
#include <stdlib.h>

void take_over_free(TakeOver *take_over) {
    recording_free(take_over->recording);
    free(take_over->path);
    *take_over = (TakeOver){0};
}

static Replay wanted_replay(const Replay *old, const Replay *played, bool keep_rest) {
    Replay wanted = replay_copy(played);
    wanted.assists |= ASSIST_PLAYBACK | (replay_assists(old) & ~(unsigned)ASSISTS_OF_SETUP);
    play_log_free(&wanted.log);
    for (int tick = replay_ticks(&wanted); keep_rest && tick < replay_ticks(old);
         tick = replay_ticks(&wanted))
        replay_append(&wanted, replay_buttons(old, tick), replay_hold_end(old, tick) - tick);
    return wanted;
}

/* Bests and their like, which the game writes and relies on. */
static bool is_kept_by_the_game(const Saves *saves, const char *real) {
    char *data = saves->folder ? os_real_path(saves->folder) : NULL;
    char *name = data ? path_relative(data, real) : NULL;
    bool inside = name && !os_is_absolute(name) && !span_starts_with(span_of(name), "../");
    bool kept =
        inside && (strcmp(name, LAST_REPLAY_NAME) == 0 ||
                   (strchr(name, '/') && !span_starts_with(span_of(name), TAKE_OVERS_FOLDER "/")));
    free(name);
    free(data);
    return kept;
}

static bool is_the_users_own(const Store *store, const char *path) {
    if (mount_covers(path) || os_file_kind(path) == FILE_SPECIAL) return false;
    char *real = os_real_path(path);
    if (!real) real = string_copy(path);
    char *folder = path_folder(real);
    PackHome home = library_home(store, folder);
    bool own =
        home == HOME_OWN || (home == HOME_ELSEWHERE && !is_kept_by_the_game(&store->saves, real));
    free(folder);
    free(real);
    return own;
}

/* Under the first name that is free. */
static Saved create_copy(SavedAs as, const char *folder, const char *original, const Text *text) {
    Saved saved = {as, NULL, text->length > REPLAY_MAX_BYTES ? EFBIG : EEXIST};
    char *stem = path_stem(original);
    for (int number = 1; saved.error == EEXIST; number++) {
        char *name = string_format("%s-take-%d.replay", stem, number);
        free(saved.path);
        saved.path = path_join(folder, name);
        saved.error = os_create_file(saved.path, text->chars, text->length);
        free(name);
    }
    free(stem);
    if (!saved.error) return saved;
    free(saved.path);
    return (Saved){SAVED_NOWHERE, NULL, saved.error};
}

/* It carries its level, and so depends on no other file. */
static Saved copy_to_saves(SavedAs as, const TakeOver *take_over, const Saves *saves,
                           const Level *level, Replay *wanted) {
    char *folder = saves_path(saves, TAKE_OVERS_FOLDER);
    Saved saved = {SAVED_NOWHERE, NULL, folder ? os_make_folders(folder) : ENOENT};
    if (!saved.error) {
        Text text = {0};
        replay_renew_checks(wanted, level);
        replay_format(wanted, level, NULL, &text);
        saved = create_copy(as, folder, take_over->path, &text);
        text_free(&text);
    }
    free(folder);
    return saved;
}

/* With the comments that it had when it was taken over. */
static Saved copy_beside(const TakeOver *take_over, const Level *level, const Replay *wanted) {
    Recording *old = take_over->recording;
    Saved saved = {SAVED_NOWHERE, NULL, EFBIG};
    Text text = {0};
    char *folder = path_folder(take_over->path);
    if (replay_rewrite(old->document, &old->file.replay, wanted, level, &text))
        saved = create_copy(SAVED_AS_CHANGED, folder, take_over->path, &text);
    free(folder);
    text_free(&text);
    return saved;
}

static bool plays_alike(const Recording *now, const Recording *then, const Level *level) {
    return now->file.level && now->file.level->hash == level->hash &&
           replay_same_play(&now->file.replay, &then->file.replay);
}

/* Into the text that the file has now, so that comments which were typed meanwhile stay. */
static Saved save_in_place(const TakeOver *take_over, Saves *saves, const Level *level,
                           const Replay *wanted) {
    const char *path = take_over->path;
    uint64_t stamp = os_file_stamp(path);
    Diagnostics ignored = {0};
    Recording *now = recording_read(document_open(path, REPLAY_MAX_BYTES, &ignored));
    Saved saved = {SAVED_AS_CHANGED, NULL, 0};
    Text text = {0};
    if (now && plays_alike(now, take_over->recording, level)) {
        bool fits = replay_rewrite(now->document, &now->file.replay, wanted, level, &text);
        saves_write(saves, REPLACED_NAME, now->document->text);
        if (os_file_stamp(path) == stamp) {
            saved.error = fits ? replay_write_text(path, &text) : EFBIG;
            saved.as = saved.error ? SAVED_AS_UNWRITABLE : SAVED_IN_PLACE;
        }
    }
    if (saved.as == SAVED_IN_PLACE) saved.path = string_copy(path);
    text_free(&text);
    recording_free(now);
    diagnostics_free(&ignored);
    return saved;
}

Saved take_over_save(const TakeOver *take_over, Store *store, const Level *level,
                     const Replay *played, bool keep_rest) {
    const Recording *old = take_over->recording;
    const Replay *before = old->attempts[take_over->part].replay;
    bool same_start = sim_setup_equal(before->setup, played->setup);
    Replay wanted = wanted_replay(before, played, keep_rest && same_start);
    Saved saved = {same_start ? SAVED_AS_PROTECTED : SAVED_AS_OTHER_START, NULL, 0};
    if (same_start && old->file.level && is_the_users_own(store, take_over->path))
        saved = save_in_place(take_over, &store->saves, level, &wanted);

    Saved refused = saved;
    if (refused.as == SAVED_AS_CHANGED && old->file.level->hash == level->hash)
        saved = copy_beside(take_over, level, &wanted);
    if (!saved.path) saved = copy_to_saves(refused.as, take_over, &store->saves, level, &wanted);
    if (saved.path) saved.error = refused.error;
    replay_free(&wanted);
    return saved;
}
