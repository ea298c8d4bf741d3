/* Which levels the player has finished, by any means, kept in progress.txt in the user's folder.
 * Best times are replays, and are kept elsewhere. */
#pragma once

#include "store/level_id.h"
#include "store/saves.h"

typedef struct LevelProgress {
    char *name; /* LevelId.name */
    bool finished;
    bool presents; /* finished with every present */
} LevelProgress;

typedef struct Progress {
    LevelProgress *levels;
    size_t count, capacity;
    char *current; /* the name of the campaign's level to continue with, or NULL */
} Progress;

void progress_load(Progress *progress, Saves *saves);
void progress_free(Progress *progress);

/* All false for a level that was never finished. */
LevelProgress progress_of(const Progress *progress, const LevelId *id);

/* Each saves at once, merged with whatever another copy of the game has saved. A level that has no
 * name is passed over. */
void progress_finish(Progress *progress, Saves *saves, const LevelId *id, bool presents);
void progress_set_current(Progress *progress, Saves *saves, const LevelId *id);
