/* What is known of earlier runs of a pack. In the user's folder, runs/PACK/HASH.any.run is the best
 * run itself, from which its times are read, and HASH.any.splits beside it holds the count of
 * attempts and the best segments. A changed level gives a new hash, and the old files stay.
 *
 * Every level of a pack that is given here must have been read. */
#pragma once

#include "replay/run.h"
#include "store/history.h"
#include "store/store.h"

/* In the user's folder. */
#define LAST_RUN_NAME "last.run"
#define UNFINISHED_RUN_NAME "unfinished.run"

/* In ticks; 0 where there is none. */
typedef struct Split {
    int best;            /* the best run's total at the end of this level */
    int gold;            /* the least that this level has taken in any run */
    double best_seconds; /* `best` in real time, which a run from 1.0 lacks */
} Split;

typedef struct Splits {
    Split *levels;
    int count;
    int attempts;
} Splits;

static inline const char *category_label(bool all_presents) {
    return all_presents ? "All presents" : "Any%";
}

/* As pack_load(), but it also refuses a pack whose run would be too large to read back. */
bool splits_load_course(Pack *pack, Diagnostics *diagnostics);

/* Changes no file. Whatever is missing or damaged counts as no time. */
Splits splits_load(Store *store, const Pack *pack, bool all_presents);
void splits_free(Splits *splits);

static inline int splits_best(const Splits *splits) {
    return splits->levels[splits->count - 1].best;
}

/* The best run and all that it has beaten, for records_free(). Changes no file. */
Records splits_history(Store *store, const Pack *pack, bool all_presents);

/* Of that pack's file of one kind, in the user's folder. For the caller to free(). */
char *splits_file_name(const Pack *pack, bool all_presents, const char *extension);

/* The time of all of a stage's attempts together. */
int splits_stage_ticks(const RunStage *stage);

/* Adds to the count of attempts, and keeps each of the first `count` segments that is a gold. */
void splits_save_segments(Store *store, const Pack *pack, bool all_presents, int new_attempts,
                          const int *segments, int count);

/* Saves a run as the last one, or the last unfinished one, and as the best where it is finished,
 * clean and faster. Returns whether it became the best. */
bool splits_save_run(Store *store, const Pack *pack, const Run *run);
