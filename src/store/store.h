/* All that the game keeps between runs, and the levels that it has on offer. Nothing in this folder
 * needs a window, or says anything: see Report in saves.h. */
#pragma once

#include "store/bookmarks.h"
#include "store/namesakes.h"
#include "store/pack.h"
#include "store/progress.h"
#include "store/settings.h"

typedef struct Store {
    Saves saves;
    Namesakes namesakes;

    Settings settings;       /* change these, and call store_save_settings() */
    Settings saved_settings; /* as last read or written */
    ControlExists *control_exists;
    Progress progress;
    Bookmarks bookmarks;

    char *campaign_folder;
    Pack campaign, own_levels; /* empty until they are asked for, below */
    Pack **packs;              /* all others that have been asked for: see library.h */
    size_t pack_count, pack_capacity;
    Pack *formers; /* likewise: see former.h */
    int former_count;
    int presents;  /* of the campaign, as last counted: see wardrobe.h */
    Pack *in_play; /* the one that a level was last chosen from, or NULL */
} Store;

/* Reads no file yet. Either folder may be NULL, for the usual one. */
void store_open(Store *store, const char *data_dir, const char *campaign_folder);
void store_close(Store *store);

/* Reads the settings, the progress and the bookmarks. */
void store_load(Store *store, ControlExists *control_exists);
void store_save_settings(Store *store);

Pack *store_campaign(Store *store);

/* The levels in the user's folder: as last listed, or listed again. Pointers into the pack do not
 * outlive the second. */
Pack *store_own_levels(Store *store);
Pack *store_list_own_levels(Store *store);

/* Who a level is that has just been read from `path`, for level_id_free(). With NULL for a level
 * that a replay carried, it may still be one of the campaign's. */
LevelId store_identify(Store *store, const char *path, const Level *level);

/* The pack that is in play or else the campaign, whichever has that file, and its index there. NULL
 * for a level that stands alone. */
Pack *store_pack_of(Store *store, const char *path, int *index);
