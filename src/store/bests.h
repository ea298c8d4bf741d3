/* A level's best clean attempts. Each is a self-contained replay in the user's folder, and there is
 * no other record of it to fall out of step: bests/LEVEL/HASH.time.replay and the like. A changed
 * map has a new hash, so the bests of the old one stay where they are. */
#pragma once

#include "replay/replay.h"
#include "store/history.h"
#include "store/store.h"

typedef enum BestKind {
    BEST_TIME,
    BEST_PRESENTS, /* the best time with every present, in a level that has any */
    BEST_BALLS,    /* the fewest balls, and then the best time */
    BEST_KIND_COUNT,
} BestKind;

/* All 0 where there is none. */
typedef struct Score {
    int ticks, balls;
} Score;

/* What an attempt did to the bests. */
typedef struct Bests {
    Score before[BEST_KIND_COUNT];
    bool beaten[BEST_KIND_COUNT];
} Bests;

/* The time of a best, or 0. It reads one small file and simulates nothing, so a menu may ask once
 * for each of its levels. */
int bests_ticks(Store *store, const LevelId *id, BestKind kind);

/* The name of its file in the user's folder, for the caller to free(), or NULL. */
char *bests_file(Store *store, const LevelId *id, BestKind kind);

/* That best and all that it has beaten, for records_free(). Changes no file. */
Records bests_history(Store *store, const LevelId *id, BestKind kind);

/* "Best time" */
const char *best_kind_label(BestKind kind);

/* Saves an attempt, which ended in the finished world `end`, as each best that it beats. An
 * assisted one beats none. */
Bests bests_submit(Store *store, const LevelId *id, const Level *level, const Replay *attempt,
                   const World *end);
