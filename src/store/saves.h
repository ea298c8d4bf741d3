/* The user's folder, and writing to it without ever losing what was there or what was to be
 * written. A `name` is a path within the folder.
 *
 * A file that cannot be written is kept in memory, read from there, and tried again. Nothing here
 * speaks to the player: whatever goes wrong becomes a Report, for the caller to collect. */
#pragma once

#include "base/document.h"
#include "base/os.h"

#define OWN_LEVELS "levels" /* the folder of those that the player has made or been given */

typedef enum ReportKind {
    REPORT_UNSAVED,      /* it could not be written, for `error`, and is kept */
    REPORT_SAVED_LATE,   /* one that was kept has now been written */
    REPORT_SAVED_BESIDE, /* likewise, but as `other`, since the file had changed meanwhile */
    REPORT_TOO_LARGE,    /* it was not written, since it could not be read again */
    REPORT_SET_ASIDE,    /* it had `faults`, and is now `other` */
    REPORT_IN_THE_WAY,   /* it has `faults`, and could not be moved, for `error` */
    REPORT_NEWER,        /* it is from a newer version, and is left alone */
    REPORT_UNREADABLE,   /* it cannot be opened, and is left alone */
} ReportKind;

typedef struct Report {
    ReportKind kind;
    char *name, *other;
    int error; /* an errno value */
    Diagnostics faults;
} Report;

typedef struct UnsavedFile {
    char *name, *text;
    uint64_t stamp; /* of the file that it is to replace */
} UnsavedFile;

typedef struct Saves {
    char *folder; /* NULL where the system has none to give; then every file stays unsaved */
    FileLock lock;
    bool locked;
    UnsavedFile *unsaved;
    size_t unsaved_count, unsaved_capacity;
    Report *reports; /* oldest first */
    size_t report_count, report_capacity;
} Saves;

/* `data_dir` may be NULL, for the system's usual place. */
void saves_open(Saves *saves, const char *data_dir);
void saves_close(Saves *saves);

/* Release with free(). NULL where there is no folder. */
char *saves_path(const Saves *saves, const char *name);

bool saves_has(const Saves *saves, const char *name);

/* As document_open(), for a file that saves_has(). */
Document *saves_read(const Saves *saves, const char *name, Diagnostics *faults);

/* The same for any path, which may or may not lead into the folder. */
Document *saves_read_path(const Saves *saves, const char *path, Diagnostics *faults);

/* Replaces the file whole or not at all, and makes the folders on its way. False where the text is
 * neither written nor kept, being too large. */
bool saves_write(Saves *saves, const char *name, const char *text);

void saves_remove(Saves *saves, const char *name);

/* Whether a file that could not be used, for these faults, may now be written. A damaged one is set
 * aside; one that cannot be opened, or is from a newer version, is left alone. Takes the faults. */
bool saves_make_way(Saves *saves, const char *name, Diagnostics *faults);

/* Keeps other copies of the game out between reading a file and writing it again. Not nested. */
void saves_lock(Saves *saves);
void saves_unlock(Saves *saves);

/* Tries the unsaved files again, and returns whether none is left. */
bool saves_retry(Saves *saves);

/* Writes the unsaved files under their names in a new folder within `place`, and then forgets them.
 * Returns an errno value, and with 0 the new folder's path, for the caller to free(). */
int saves_rescue(Saves *saves, const char *place, char **folder);

void saves_forget_unsaved(Saves *saves);

void saves_report(Saves *saves, ReportKind kind, const char *name);

/* Takes the oldest report, for report_free(). False where there is none. */
bool saves_next_report(Saves *saves, Report *report);
void report_free(Report *report);
