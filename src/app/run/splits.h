/* What is known of earlier runs of a course. In the user's folder, runs/COURSE/HASH.any.run is the
 * best run itself, from which its times are read, and HASH.any.splits beside it holds the count of
 * attempts and the best segments. A changed level gives a new hash, and the old files stay. */
#pragma once

#include "app/run/course.h"
#include "app/save/saves.h"
#include "replay/run.h"

#define LAST_RUN_NAME "last.run" /* in the user's folder */

/* In ticks; 0 where there is none. */
typedef struct Split {
    int best; /* the best run's total at the end of this level */
    int gold; /* the least that this level has taken in any run */
} Split;

typedef struct Splits {
    Split *levels;
    int count;
    int attempts;
} Splits;

/* Changes no file. Whatever is missing or damaged counts as no time. */
Splits splits_load(const Saves *saves, const Course *course);
void splits_free(Splits *splits);

static inline int splits_best(const Splits *splits) {
    return splits->levels[splits->count - 1].best;
}

/* Adds to the count of attempts, and keeps each of the first `count` segments that is a gold. */
void splits_save_segments(Saves *saves, const Course *course, int new_attempts, const int *segments,
                          int count);

/* Saves a finished run as last.run, and as the best where it is clean and faster. Returns whether
 * it became the best. */
bool splits_save_run(Saves *saves, const Course *course, const Run *run);
