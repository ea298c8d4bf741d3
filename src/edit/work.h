/* The work on one level's file: its text as edited, all that can be undone, and keeping in step
 * with the file, which a text editor may be changing too. Nothing here speaks to the player. */
#pragma once

#include "edit/undo.h"
#include "level/text.h"
#include "store/file_watch.h"
#include "store/saves.h"

/* What has happened to the work by itself. */
typedef enum News {
    NEWS_NONE,
    NEWS_RESTORED, /* unsaved work from before is back */
    NEWS_RELOADED, /* the file has changed, and the text with it */
    NEWS_MERGED,   /* both had changed, and the text has the changes of both */
    NEWS_CLASHED,  /* not all of the file's could be taken, so it has been copied to Work.aside */
    NEWS_UNUSABLE, /* the file can no longer be read, or has no map. The text stays as it is */
} News;

typedef struct Work {
    Saves *saves;
    LevelText *text;
    LevelText *saved; /* the file as it was last read or written */
    bool deleted;     /* it has gone since */
    Undo undo;
    /* The steps of that which hold what a text editor has saved. Where the text has gone back on
     * them, a save first sets the file aside. */
    size_t steps_taken_in;
    FileWatch watch;
    unsigned version; /* rises with each change of the text */

    unsigned backed_up; /* the version that needs no new backup */
    unsigned seen;      /* and the one at the last update */
    double backup_time; /* at which one is due, or 0 */
    bool has_backup;
    bool backup_is_foreign; /* one is there that cannot be read, and must be left alone */

    News news; /* for the owner to tell, and to clear */
    char *aside;
} Work;

/* A file that is missing or empty gives the starter level. NULL where it cannot be read or has no
 * map, and the diagnostics then say why. */
LevelText *work_read_file(const char *path, Diagnostics *faults);

/* False, with nothing to close, where that fails. */
bool work_open(Work *work, Saves *saves, const char *path, Diagnostics *faults);

/* What is unsaved stays in the backup, for the next opening. */
void work_close(Work *work);

static inline const char *work_path(const Work *work) { return work->watch.path; }
bool work_is_unsaved(const Work *work);

/* Makes the text hold that blueprint, which stems from its own, as one step that can be undone.
 * False where it cannot be written. */
bool work_change(Work *work, const Blueprint *changed);

/* False where there is nothing to undo, or to do again. */
bool work_undo(Work *work, bool forwards);

/* Goes back to the file as it is, in a step that can be undone. */
void work_revert(Work *work);

/* Takes in any change to the file first. Returns an errno value. */
int work_save(Work *work);

/* Follows the file, and keeps the backup. Cheap enough for every frame; `now` is in seconds. */
void work_update(Work *work, double now);
