/* The packs that the player has, and where they are in each. A Pack from here lasts as long as the
 * store, and is as it was last listed: see pack_reopen(). */
#pragma once

#include "store/store.h"

/* Where a pack lies. That gives its levels their names, which progress goes by. */
typedef enum PackHome {
    HOME_CAMPAIGN,  /* "1-first-snow/1-a-leg-up" */
    HOME_INSTALLED, /* "pack/hills/1-up" */
    HOME_OWN,       /* "user/hills/1-up", among the user's own levels */
    HOME_ELSEWHERE, /* "folder/home/me/hills/1-up" */
} PackHome;

PackHome library_home(const Store *store, const char *folder);

/* Whether the editor may write a level there: never among the game's own files, or in a pack that
 * is installed or is one file. */
bool library_may_edit(const Store *store, const char *path);

/* The pack in any folder, which may be the campaign's. */
Pack *library_pack(Store *store, const char *folder);

/* Adds the folders that may hold a pack other than the campaign: those installed, those among the
 * user's own levels, and the one that was played last. */
void library_list(const Store *store, Strings *folders);

/* The one that was played last, listed anew; the campaign, where it has gone. */
Pack *library_last_pack(Store *store);

/* Notes the level that the player has come to. */
void library_set_current(Store *store, Pack *pack, int index);

/* The index of that level, or else 0. */
int library_current_level(const Store *store, const Pack *pack);

/* Of the first that is unfinished, open and sound, from that one on along the main road; with none,
 * of that one. */
int library_next_level(Store *store, Pack *pack);
