/* A pack is the levels of a folder and of those below it, in name order: the campaign, the user's
 * own levels, one that is installed, or whatever a full run is run on. Opening one only lists its
 * files. A level is read when it is first asked about, so a pack of thousands opens at once. */
#pragma once

#include "base/diagnostics.h"
#include "level/level.h"
#include "store/level_id.h"
#include "store/pack_info.h"

enum { NOT_IN_PACK = -1 };

typedef struct PackLevel {
    LevelId id;
    int world; /* an index into Pack.worlds */

    /* What menus show. These and the id's hash are known once it has been read. */
    char *title; /* NULL until then */
    char *author, *theme;
    const char *landmark; /* see level_chief_landmark() */
    int par_ticks, presents, snowman;
    int unlock;  /* the presents that open it, as a side level; 0 on the main road */
    bool broken; /* it has errors, so its title is its file's name, and no more is known */
} PackLevel;

/* The levels in one of the pack's folders, or a row of those that lie loose in it. */
typedef struct PackWorld {
    char *path;
    char *title;      /* "First Snow", from the folder 1-first-snow */
    int first, count; /* in Pack.levels */
} PackWorld;

typedef struct Pack {
    char *folder;
    char *name;    /* "campaign", or else the folder's own: "1-first-snow" */
    char *prefix;  /* of each level's name */
    PackInfo info; /* with a title even where it gives none: "First Snow" */
    int error;     /* an errno value, where not all of the folder could be listed */
    PackLevel *levels;
    int count;
    PackWorld *worlds;
    int world_count;
    int ending;     /* the level that pack.txt names as the main road's last, or NOT_IN_PACK */
    Level **loaded; /* as `levels`, after pack_load() */
} Pack;

/* A folder that is missing counts as empty. Each level's name starts with `prefix`. */
Pack pack_open(const char *folder, const char *prefix);
void pack_free(Pack *pack);

/* Lists its folder again, and forgets what was read. */
void pack_reopen(Pack *pack);

/* The level, which is read now if it has not been. */
const PackLevel *pack_level(Pack *pack, int index);

/* Reads those of `count` levels from `first` that have not been read, but no more than a frame has
 * time for. Returns whether they all now are. */
bool pack_read_some(Pack *pack, int first, int count);

/* Takes what menus show from a fresh reading of that level's file: NULL for one with errors. */
void pack_describe(Pack *pack, int index, const Level *level);

/* Reads every level and keeps it, so that no edit can change a run that is under way. False, with
 * errors in `diagnostics`, where the pack has no level or a faulty one. */
bool pack_load(Pack *pack, Diagnostics *diagnostics);

/* Reads every level, and takes out those with errors, so that the rest can be run. Returns how many
 * went. Where all have errors they stay, for pack_load() to report. */
int pack_drop_broken(Pack *pack);

/* Reads every level, and takes out the side levels and all that follow the ending. Returns how many
 * went: none, where that would leave nothing. */
int pack_keep_road(Pack *pack);

/* The first level from `first` on that has no errors and is no side level, or NOT_IN_PACK. */
int pack_next(Pack *pack, int first);

static inline bool pack_is_past_ending(const Pack *pack, int index) {
    return pack->ending != NOT_IN_PACK && index > pack->ending;
}

/* Of the levels' hashes in order. All must have been read. */
uint64_t pack_hash(const Pack *pack);

/* What follows the pack's folder in the path of a file that was found there. */
const char *pack_path_within(const Pack *pack, const char *path);

/* Each gives an index, or NOT_IN_PACK. */
int pack_find_file(const Pack *pack, const char *path);
int pack_find_name(const Pack *pack, const char *name);
