/* The books of one full run: every attempt, each level's segment, and what LiveSplit and the user's
 * folder are told. It is given ticks and attempts, and knows no clock or picture. The pack, the
 * store and the client must outlive it. */
#pragma once

#include "play/livesplit.h"
#include "store/splits.h"

typedef struct RunTimer {
    const Pack *pack; /* loaded */
    Store *store;
    LiveSplit *livesplit; /* may be NULL, and may be changed */
    Splits earlier;       /* as they were when this run began */
    Run run;

    int level;        /* in play; the pack's count once the run is over */
    int *segments;    /* each level's ended attempts, in ticks */
    int live_ticks;   /* of the attempt in play */
    unsigned assists; /* used at any time in the run */
    int clean_levels; /* finished before any assist: only those can be golds */
    bool started, new_best;
    bool counted; /* it has been added to the saved count of attempts */
} RunTimer;

typedef enum RunStep {
    RUN_SAME_LEVEL, /* a restart, or a finish without the presents that the category asks for */
    RUN_NEXT_LEVEL,
    RUN_OVER,
} RunStep;

void run_timer_open(RunTimer *timer, const Pack *pack, bool all_presents, Store *store,
                    LiveSplit *livesplit);

/* A run that is given up still counts as an attempt and keeps its golds, and the attempts that
 * were ended are saved as an unfinished run. */
void run_timer_close(RunTimer *timer);

/* How far the attempt in play has got. The first tick starts the run. */
void run_timer_update(RunTimer *timer, int attempt_ticks, unsigned assists);

/* Takes an attempt of at least one tick, which ended in the world `end`. */
RunStep run_timer_end_attempt(RunTimer *timer, const Replay *attempt, const World *end);

/* Tells a new client the run so far, and keeps it informed from then on. */
void run_timer_connect(RunTimer *timer, LiveSplit *livesplit);

static inline bool run_timer_over(const RunTimer *timer) {
    return timer->level == timer->pack->count;
}

/* The total at the end of a level; for the one in play and any after it, the total now. */
int run_timer_total(const RunTimer *timer, int level);

/* Whether that level is done, and faster than in any earlier run. */
bool run_timer_gold(const RunTimer *timer, int level);

/* With this run's golds. 0 until every level has one. */
int run_timer_sum_of_bests(const RunTimer *timer);

/* This run included, once it has started. */
static inline int run_timer_attempts(const RunTimer *timer) {
    return timer->earlier.attempts + timer->started;
}
