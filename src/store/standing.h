/* How the player stands with one level, or with several together. */
#pragma once

#include "store/store.h"

typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

typedef struct Standing {
    bool finished, present;
    int best_ticks; /* 0 for none */
    Medal medal;
} Standing;

typedef struct Tally {
    int levels, finished, presents, presents_possible, golds;
} Tally;

/* "Gold". Empty for MEDAL_NONE. */
const char *medal_name(Medal medal);

/* The time to beat for a medal: par for gold. 0 for a level with no par. */
int medal_ticks(Medal medal, int par_ticks);

/* MEDAL_NONE where either is 0. */
Medal medal_for(int ticks, int par_ticks);

/* For a level that has been read. It reads files: ask once, not every frame. */
Standing standing_of(Store *store, const PackLevel *level);

/* A level with errors counts for nothing. */
void tally_add(Tally *tally, const PackLevel *level, Standing standing);
