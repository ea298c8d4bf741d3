/* How the player stands with one level, or with several together. */
#pragma once

#include "store/medals.h"
#include "store/store.h"

/* What keeps a level shut. One that has been finished is open, and so are all with `open-all`. */
typedef enum Lock { LOCK_NONE, LOCK_ENDING, LOCK_PRESENTS } Lock;

typedef struct Standing {
    bool finished, present;
    int best_ticks; /* 0 for none */
    Medals medals;
    Medal medal; /* the highest, on this map or a former one */
} Standing;

typedef struct Tally {
    int levels, finished, presents, presents_possible;
    int golds, authors; /* an author medal is a gold one too */
} Tally;

/* For a level that has been read. It reads files: ask once, not every frame. */
Standing standing_of(Store *store, const PackLevel *level);

/* How many of the pack's levels have been finished with every present. It reads files too. */
int standing_presents(Store *store, Pack *pack);

Lock standing_lock(Store *store, Pack *pack, int index);

/* A level with errors counts for nothing. */
void tally_add(Tally *tally, const PackLevel *level, Standing standing);
