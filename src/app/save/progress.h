/* Which levels the player has finished, by any means, kept in progress.txt in the user's folder.
 * Levels are named by CatalogueLevel.id. Best times are replays, and are kept elsewhere. */
#pragma once

#include "app/save/saves.h"

typedef struct LevelProgress {
    char *id;
    bool finished;
    bool presents; /* finished with every present */
} LevelProgress;

typedef struct Progress {
    LevelProgress *levels;
    size_t count, capacity;
    char *current; /* the level that the title screen continues with, or NULL */
} Progress;

void progress_load(Progress *progress, Saves *saves);
void progress_free(Progress *progress);

/* All false for a level that was never finished. */
LevelProgress progress_of(const Progress *progress, const char *id);

/* Each saves at once, merged with whatever another copy of the game has saved. */
void progress_finish(Progress *progress, Saves *saves, const char *id, bool presents);
void progress_set_current(Progress *progress, Saves *saves, const char *id);
