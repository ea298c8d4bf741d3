/* The levels on offer: the campaign, a folder for each world, and those in the user's folder. It
 * holds what menus show of each level; playing one reads its file afresh. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { NO_WORLD = -1 };

typedef struct CatalogueLevel {
    char *path;
    char *id; /* "1-first-snow/1-a-leg-up", or "user/NAME": what Progress knows it by */
    char *title;
    char *author;
    char *theme;
    int world; /* an index into Catalogue.worlds, or NO_WORLD for one of the user's */
    int par_ticks;
    int presents;
    uint64_t hash;
    bool broken; /* it has errors, and only its path, id and title are known */
} CatalogueLevel;

typedef struct CatalogueWorld {
    char *path;
    char *title;      /* "First Snow", from the folder 1-first-snow */
    int first, count; /* in Catalogue.levels */
} CatalogueWorld;

typedef struct Catalogue {
    char *campaign_folder, *user_folder;
    CatalogueWorld *worlds;
    int world_count;
    CatalogueLevel *levels; /* the campaign, in playing order */
    int level_count;
    CatalogueLevel *user_levels;
    int user_count;
} Catalogue;

/* A folder that is missing counts as empty, and `user_folder` may be NULL. */
void catalogue_load(Catalogue *catalogue, const char *campaign_folder, const char *user_folder);
void catalogue_free(Catalogue *catalogue);

/* Reads the user's folder again. Pointers to the user's levels do not outlive this. */
void catalogue_refresh_user(Catalogue *catalogue);

/* The entry for the file at `path`, or NULL. */
const CatalogueLevel *catalogue_find(const Catalogue *catalogue, const char *path);

/* The level after it in the campaign; NULL after the last, and for one of the user's. */
const CatalogueLevel *catalogue_next(const Catalogue *catalogue, const CatalogueLevel *level);

/* "1-first-snow" gives "First Snow", for the caller to free(). */
char *catalogue_folder_title(const char *name);
