/* A line for every full run of a pack, finished or not, from which the exported splits get their
 * history: runs/PACK/HASH.any.attempts. 1.0 kept only their count. */
#pragma once

#include "replay/run.h"
#include "store/store.h"

/* A time by both clocks. Either is 0 where it is not known. */
typedef struct RunTime {
    int ticks;
    double seconds; /* of real time */
} RunTime;

typedef struct LoggedRun {
    int64_t date;    /* of its start, or 0 */
    double seconds;  /* that it lasted */
    RunTime *totals; /* at the end of each level that was finished before any assist */
    int count;
} LoggedRun;

typedef struct RunLog {
    LoggedRun *runs; /* oldest first */
    size_t count, capacity;
} RunLog;

/* Changes no file, and passes over lines that are damaged. */
RunLog run_log_load(Store *store, const Pack *pack, bool all_presents);
void run_log_free(RunLog *log);

/* For a run of at least one attempt, with the totals of its first `clean_levels`. */
void run_log_add(Store *store, const Pack *pack, const Run *run, int clean_levels);
