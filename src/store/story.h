/* What the campaign's story needs to know, kept in story.txt in the user's folder: which scenes
 * have been shown, and how many sleepers (balls left behind at the finish) each level has. Every
 * call reads the file. */
#pragma once

#include "store/store.h"

bool story_has_shown(Store *store, const char *scene);
void story_note_shown(Store *store, const char *scene);

/* For a finish of one of the campaign's levels, in place of the one before. */
void story_note_sleepers(Store *store, const LevelId *id, int count);

/* In all of the campaign. A finish from before this file was kept goes by its fewest balls. */
int story_count_sleepers(Store *store);
