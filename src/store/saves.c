#include "store/saves.h"

#include "base/mem.h"
#include "base/path.h"
#include "replay/file.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { SAVE_MAX_BYTES = REPLAY_MAX_BYTES };

void saves_open(Saves *saves, const char *data_dir) {
    *saves = (Saves){.folder = data_dir ? string_copy(data_dir) : os_data_folder()};
}

void saves_close(Saves *saves) {
    saves_forget_unsaved(saves);
    for (Report report; saves_next_report(saves, &report);) report_free(&report);
    free(saves->reports);
    free(saves->unsaved);
    free(saves->folder);
    *saves = (Saves){0};
}

char *saves_path(const Saves *saves, const char *name) {
    return saves->folder ? path_join(saves->folder, name) : NULL;
}

static Report *add_report(Saves *saves, ReportKind kind, const char *name) {
    saves->reports = mem_reserve(saves->reports, &saves->report_capacity, saves->report_count + 1,
                                 sizeof(Report));
    Report *report = &saves->reports[saves->report_count++];
    *report = (Report){.kind = kind, .name = string_copy(name)};
    return report;
}

void saves_report(Saves *saves, ReportKind kind, const char *name) {
    add_report(saves, kind, name);
}

bool saves_next_report(Saves *saves, Report *report) {
    if (saves->report_count == 0) return false;
    *report = saves->reports[0];
    memmove(saves->reports, saves->reports + 1, --saves->report_count * sizeof(Report));
    return true;
}

void report_free(Report *report) {
    free(report->name);
    free(report->other);
    diagnostics_free(&report->faults);
}

static UnsavedFile *find_unsaved(const Saves *saves, const char *name) {
    for (size_t i = 0; i < saves->unsaved_count; i++)
        if (strcmp(saves->unsaved[i].name, name) == 0) return &saves->unsaved[i];
    return NULL;
}

static void forget(Saves *saves, UnsavedFile *file) {
    free(file->name);
    free(file->text);
    *file = saves->unsaved[--saves->unsaved_count];
}

void saves_forget_unsaved(Saves *saves) {
    while (saves->unsaved_count > 0) forget(saves, &saves->unsaved[saves->unsaved_count - 1]);
}

/* 0 where there is no such file. */
static uint64_t stamp_of(const Saves *saves, const char *name) {
    char *path = saves_path(saves, name);
    uint64_t stamp = path ? os_file_stamp(path) : 0;
    free(path);
    return stamp;
}

bool saves_has(const Saves *saves, const char *name) {
    return find_unsaved(saves, name) || stamp_of(saves, name);
}

Document *saves_read(const Saves *saves, const char *name, Diagnostics *faults) {
    const UnsavedFile *file = find_unsaved(saves, name);
    if (file) return document_parse(name, file->text, strlen(file->text), faults);
    char *path = saves_path(saves, name);
    assert(path);
    Document *document = document_open(path, SAVE_MAX_BYTES, faults);
    free(path);
    return document;
}

Document *saves_read_path(const Saves *saves, const char *path, Diagnostics *faults) {
    for (size_t i = 0; saves->folder && i < saves->unsaved_count; i++) {
        char *place = saves_path(saves, saves->unsaved[i].name);
        bool same = strcmp(place, path) == 0;
        free(place);
        if (same) return saves_read(saves, saves->unsaved[i].name, faults);
    }
    return document_open(path, SAVE_MAX_BYTES, faults);
}

/* Returns an errno value. `folder` may be NULL. */
static int write_within(const char *folder, const char *name, const char *text) {
    if (!folder) return ENOENT;
    char *path = path_join(folder, name), *parent = path_folder(path);
    int error = os_make_folders(parent);
    if (!error) error = os_write_file(path, text, strlen(text));
    free(parent);
    free(path);
    return error;
}

static char *name_beside(const Saves *saves, const char *name, const char *suffix) {
    char *wanted = string_format("%s/%s.%s", saves->folder, name, suffix);
    char *path = path_free_name(wanted, ""),
         *beside = string_copy(path + strlen(saves->folder) + 1);
    free(path);
    free(wanted);
    return beside;
}

/* Writes a file that was kept. What someone else has written there meanwhile is not ours to judge,
 * so then both stay. */
static int write_unsaved(Saves *saves, UnsavedFile *file) {
    uint64_t stamp = stamp_of(saves, file->name);
    char *other = stamp && stamp != file->stamp ? name_beside(saves, file->name, "unsaved") : NULL;
    int error = write_within(saves->folder, other ? other : file->name, file->text);
    if (error) {
        free(other);
        return error;
    }
    add_report(saves, other ? REPORT_SAVED_BESIDE : REPORT_SAVED_LATE, file->name)->other = other;
    forget(saves, file);
    return 0;
}

bool saves_write(Saves *saves, const char *name, const char *text) {
    if (strlen(text) > SAVE_MAX_BYTES) {
        add_report(saves, REPORT_TOO_LARGE, name);
        return false;
    }
    UnsavedFile *file = find_unsaved(saves, name);
    if (file) {
        free(file->text);
        file->text = string_copy(text);
        write_unsaved(saves, file);
        return true;
    }
    int error = write_within(saves->folder, name, text);
    if (!error) return true;
    add_report(saves, REPORT_UNSAVED, name)->error = error;
    saves->unsaved = mem_reserve(saves->unsaved, &saves->unsaved_capacity, saves->unsaved_count + 1,
                                 sizeof(UnsavedFile));
    saves->unsaved[saves->unsaved_count++] =
        (UnsavedFile){string_copy(name), string_copy(text), stamp_of(saves, name)};
    return true;
}

void saves_remove(Saves *saves, const char *name) {
    UnsavedFile *file = find_unsaved(saves, name);
    if (file) forget(saves, file);
    char *path = saves_path(saves, name);
    if (path) os_remove(path);
    free(path);
}

bool saves_retry(Saves *saves) {
    if (saves->unsaved_count == 0) return true;
    saves_lock(saves);
    for (size_t i = saves->unsaved_count; i-- > 0;) write_unsaved(saves, &saves->unsaved[i]);
    saves_unlock(saves);
    return saves->unsaved_count == 0;
}

int saves_rescue(Saves *saves, const char *place, char **folder) {
    char *wanted = path_join(place, "snowstack-unsaved"), *path = path_free_name(wanted, "");
    free(wanted);
    int error = 0;
    for (size_t i = 0; i < saves->unsaved_count && !error; i++)
        error = write_within(path, saves->unsaved[i].name, saves->unsaved[i].text);
    if (error) {
        free(path);
        return error;
    }
    saves_forget_unsaved(saves);
    *folder = path;
    return 0;
}

/* Returns an errno value. */
static int set_aside(const Saves *saves, const char *name, char **other) {
    *other = name_beside(saves, name, "damaged");
    char *from = saves_path(saves, name), *to = saves_path(saves, *other);
    int error = os_rename(from, to);
    free(from);
    free(to);
    return error;
}

bool saves_make_way(Saves *saves, const char *name, Diagnostics *faults) {
    if (faults->newer || faults->unreadable) {
        add_report(saves, faults->newer ? REPORT_NEWER : REPORT_UNREADABLE, name);
        diagnostics_free(faults);
        return false;
    }
    Report *report = add_report(saves, REPORT_SET_ASIDE, name);
    report->faults = *faults;
    *faults = (Diagnostics){0};
    report->error = set_aside(saves, name, &report->other);
    if (report->error) report->kind = REPORT_IN_THE_WAY;
    return !report->error;
}

/* A folder that takes no lock takes no save either, and the write will say so. */
void saves_lock(Saves *saves) {
    assert(!saves->locked);
    char *path = saves_path(saves, ".lock");
    saves->locked = path && !os_make_folders(saves->folder) && !os_lock(path, &saves->lock);
    free(path);
}

void saves_unlock(Saves *saves) {
    if (saves->locked) os_unlock(saves->lock);
    saves->locked = false;
}
