#include "edit/work.h"

#include "base/endings.h"
#include "base/path.h"
#include "edit/backup.h"
#include "edit/merge.h"
#include "level/read.h"

#include <errno.h>
#include <stdlib.h>

static const double BACKUP_DELAY = 0.5; /* seconds: the most work that a crash can cost */

static LevelText *text_of(const char *path, const Text *bytes) {
    return level_text_new(path, text_string(bytes), bytes->length);
}

static void put_text(Work *work, LevelText *text) {
    level_text_free(work->text);
    work->text = text;
    work->version++;
}

/* Takes the text. */
static void step_to(Work *work, LevelText *text) {
    if (level_text_equal(text, work->text)) {
        level_text_free(text);
        return;
    }
    if (work->undo.done < work->steps_taken_in) work->steps_taken_in = SIZE_MAX;
    undo_record(&work->undo, &work->text->bytes, &text->bytes);
    put_text(work, text);
}

/* Copies the file's bytes to a new one beside it. Returns an errno value. */
static int set_aside(Work *work, const Text *bytes) {
    char *wanted = string_format("%s.other", work_path(work));
    free(work->aside);
    work->aside = path_free_name(wanted, "");
    free(wanted);
    int error = os_write_file(work->aside, text_string(bytes), bytes->length);
    if (!error) work->news = NEWS_CLASHED;
    return error;
}

/* Where the file is as it was, the work comes back whole, with the file's line ends. */
static LevelText *rejoin(const LevelText *base, LevelText *edited, const LevelText *file,
                         bool *clashed) {
    LevelText *text = NULL;
    if (strcmp(level_text_plain(base), level_text_plain(file)) == 0) {
        Text bytes = {0};
        endings_restore(&file->bytes, level_text_plain(file), level_text_plain(edited), &bytes);
        text = text_of(file->path, &bytes);
        text_free(&bytes);
    }
    return text ? text : merge_levels(base, edited, file, clashed);
}

static void restore_backup(Work *work) {
    LevelText *base = NULL, *edited = NULL;
    work->has_backup = backup_read(work->saves, work_path(work), &base, &edited);
    work->backup_is_foreign = !work->has_backup && backup_exists(work->saves, work_path(work));
    if (!work->has_backup) return;
    bool clashed = false;
    bool missing = os_file_kind(work_path(work)) == FILE_MISSING;
    step_to(work, missing ? level_text_share(edited) : rejoin(base, edited, work->saved, &clashed));
    if (work_is_unsaved(work)) work->news = NEWS_RESTORED;
    if (clashed && set_aside(work, &work->saved->bytes) != 0) work->steps_taken_in = SIZE_MAX;
    level_text_free(base);
    level_text_free(edited);
}

LevelText *work_read_file(const char *path, Diagnostics *faults) {
    Text bytes = {0};
    int error = os_read_file(path, LEVEL_MAX_BYTES, &bytes);
    if (error == ENOENT || (!error && bytes.length == 0)) text_add(&bytes, LEVEL_STARTER);
    LevelText *text = !error || error == ENOENT ? text_of(path, &bytes) : NULL;
    text_free(&bytes);
    if (!text) level_free(level_read_quietly(path, faults));
    return text;
}

bool work_open(Work *work, Saves *saves, const char *path, Diagnostics *faults) {
    *work = (Work){saves, .watch = file_watch_open(path), .version = 1};
    work->saved = work_read_file(path, faults);
    if (!work->saved) {
        file_watch_close(&work->watch);
        return false;
    }
    work->text = level_text_share(work->saved);
    restore_backup(work);
    return true;
}

bool work_is_unsaved(const Work *work) {
    return work->deleted || !level_text_equal(work->text, work->saved);
}

static void back_up(Work *work) {
    bool wanted = work_is_unsaved(work) && !work->backup_is_foreign;
    if (wanted) backup_write(work->saves, work->saved, work->text);
    if (!wanted && work->has_backup) backup_remove(work->saves, work_path(work));
    work->has_backup = wanted;
    work->backed_up = work->version;
    work->backup_time = 0;
}

void work_close(Work *work) {
    if (work->backed_up != work->version) back_up(work);
    level_text_free(work->text);
    level_text_free(work->saved);
    undo_free(&work->undo);
    file_watch_close(&work->watch);
    free(work->aside);
}

bool work_change(Work *work, const Blueprint *changed) {
    LevelText *text = level_text_edit(work->text, changed);
    if (text) step_to(work, text);
    return text != NULL;
}

bool work_undo(Work *work, bool forwards) {
    Text bytes = {0};
    bool stepped = undo_step(&work->undo, forwards, &work->text->bytes, &bytes);
    if (stepped) put_text(work, text_of(work_path(work), &bytes));
    text_free(&bytes);
    return stepped;
}

void work_revert(Work *work) {
    step_to(work, level_text_share(work->saved));
    if (work->steps_taken_in > 0) work->steps_taken_in = work->undo.done;
    back_up(work);
}

/* Takes the file. Returns an errno value, and then nothing has changed. */
static int take_in(Work *work, LevelText *file) {
    bool edited = !level_text_equal(work->text, work->saved), clashed = false;
    LevelText *text =
        edited ? merge_levels(work->saved, work->text, file, &clashed) : level_text_share(file);
    int error = clashed ? set_aside(work, &file->bytes) : 0;
    if (error) {
        level_text_free(text);
        level_text_free(file);
        return error;
    }
    if (!clashed) work->news = edited ? NEWS_MERGED : NEWS_RELOADED;
    step_to(work, text);
    if (work->steps_taken_in < work->undo.done) work->steps_taken_in = work->undo.done;
    level_text_free(work->saved);
    work->saved = file;
    back_up(work);
    return 0;
}

/* Returns an errno value where the file may hold something that a save would destroy. */
static int follow_file(Work *work, bool saving) {
    Text bytes = {0};
    int error = os_read_file(work_path(work), LEVEL_MAX_BYTES, &bytes);
    if (!saving) work->deleted = error == ENOENT;
    if (error == ENOENT) {
        error = 0;
    } else if (!error && bytes.length > 0 && !text_equal(&bytes, &work->saved->bytes)) {
        LevelText *file = text_of(work_path(work), &bytes);
        error = file ? take_in(work, file) : saving ? set_aside(work, &bytes) : EILSEQ;
    }
    text_free(&bytes);
    return error;
}

int work_save(Work *work) {
    int error = follow_file(work, true);
    if (!error && work->undo.done < work->steps_taken_in) {
        error = set_aside(work, &work->saved->bytes);
        if (!error) work->steps_taken_in = 0;
    }
    const Text *bytes = &work->text->bytes;
    if (!error) error = os_write_file(work_path(work), bytes->chars, bytes->length);
    if (!error) {
        level_text_free(work->saved);
        work->saved = level_text_share(work->text);
        work->deleted = false;
    }
    back_up(work);
    return error;
}

void work_update(Work *work, double now) {
    if (file_watch_saved(&work->watch, now)) {
        if (follow_file(work, false) != 0) work->news = NEWS_UNUSABLE;
        if (work->deleted) back_up(work);
    }
    if (work->backed_up == work->version) return;
    if (work->backup_time == 0) work->backup_time = now + BACKUP_DELAY;
    /* On a large map, an edit is work enough for one frame. */
    if (now >= work->backup_time && work->seen == work->version) back_up(work);
    work->seen = work->version;
}
