/* Where the player is in each pack but the campaign, whose place is in progress.txt. They are kept
 * in bookmarks.txt in the user's folder. */
#pragma once

#include "store/pack.h"
#include "store/saves.h"

typedef struct Bookmarks {
    Strings levels;  /* a LevelId.name for each pack */
    char *last_pack; /* its folder, from the user's; NULL where the campaign was played last */
} Bookmarks;

void bookmarks_load(Bookmarks *bookmarks, Saves *saves);
void bookmarks_free(Bookmarks *bookmarks);

/* The index of the pack's marked level, or NOT_IN_PACK. */
int bookmarks_find(const Bookmarks *bookmarks, const Pack *pack);

/* Each saves at once, and leaves what another copy of the game has saved of other packs. */
void bookmarks_set(Bookmarks *bookmarks, Saves *saves, const Pack *pack, int index);
void bookmarks_set_last_pack(Bookmarks *bookmarks, Saves *saves, const char *folder);
