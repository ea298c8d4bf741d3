/* Bests and runs are filed as SHELF/FOLDER/FILE. The file is named by a hash, which is what counts;
 * the folder is named after the level or the pack only so that people can find it. This finds a
 * file in whichever folders it lies, so that times follow a level that is renamed. */
#pragma once

#include "store/saves.h"

/* Start from (Namesakes){0}. */
typedef struct Namesakes {
    Strings names; /* all on both shelves, listed when first asked for */
    bool listed;
} Namesakes;

/* Adds the names of all that the user's folder has of that shelf and file, `name` first. */
void namesakes_find(Namesakes *index, const Saves *saves, const char *name, Strings *found);

/* Adds the name of every file on any one shelf, as it is now. One that is unsaved may come twice.
 */
void namesakes_list_shelf(const Saves *saves, const char *shelf, Strings *names);

/* Notes a file that has been written. */
void namesakes_add(Namesakes *index, const char *name);

void namesakes_free(Namesakes *index);
