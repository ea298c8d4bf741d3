/* A level's best clean attempts. Each is a self-contained replay in the user's folder, and there is
 * no other record of it to fall out of step: bests/LEVEL/HASH.time.replay and the like. A changed
 * map has a new hash, so the bests of the old one stay where they are. */
#pragma once

#include "app/save/saves.h"
#include "level/level.h"
#include "replay/replay.h"

typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

typedef enum RecordKind {
    RECORD_TIME,
    RECORD_PRESENTS, /* the best time with every present, in a level that has any */
    RECORD_BALLS,    /* the fewest balls, and then the best time */
    RECORD_COUNT,
} RecordKind;

/* All 0 where there is none. */
typedef struct Score {
    int ticks, balls;
} Score;

/* What an attempt did to the records. */
typedef struct Records {
    Score before[RECORD_COUNT];
    bool beaten[RECORD_COUNT];
} Records;

/* "Gold". Empty for MEDAL_NONE. */
const char *medal_name(Medal medal);

/* The time to beat for a medal: par for gold. 0 for a level with no par. */
int medal_ticks(Medal medal, int par_ticks);

/* MEDAL_NONE where either is 0. */
Medal medal_for(int ticks, int par_ticks);

/* A record's time, or 0. It reads one small file and simulates nothing, so a menu may ask once for
 * each of its levels. */
int records_ticks(const Saves *saves, const char *level_path, uint64_t level_hash, RecordKind kind);

/* Where that record is or would be, for the caller to free(). NULL with no user's folder. */
char *records_path(const Saves *saves, const char *level_path, uint64_t level_hash,
                   RecordKind kind);

/* Saves an attempt, which ended in the finished world `end`, as each record that it beats. An
 * assisted one beats none. */
Records records_submit(Saves *saves, const char *level_path, const Level *level,
                       const Replay *attempt, const World *end);

/* A best time as screens show it: a dash for none. */
static inline NumberText best_time_text(int ticks) {
    return ticks ? ticks_text(ticks) : (NumberText){"–"};
}
