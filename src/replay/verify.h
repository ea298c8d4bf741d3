/* Playing a replay from its start to its end, at full speed. */
#pragma once

#include "replay/replay.h"

typedef struct Verdict {
    int rules; /* under which it was played */
    bool finished;
    int ticks;     /* to the finish, or else to the end of the inputs */
    uint64_t hash; /* of the world then */
    int balls_used, presents;
    bool all_presents;

    bool diverged;   /* a check failed, and these three tell of the first that did: */
    Check failed;    /* what it asks for */
    uint64_t found;  /* what the world had */
    int last_agreed; /* the tick of the last check before it, or 0 */
} Verdict;

/* Plays on to the end even where a check fails. */
Verdict replay_verify(const Replay *replay, const Level *level);

/* The same, on a level that is set up already. */
Verdict replay_verify_on(const Replay *replay, Sim *sim);

static inline bool verdict_passed(Verdict verdict) { return verdict.finished && !verdict.diverged; }

/* Drops any inputs after the finish, and replaces the checks with true ones: one every second,
 * and one at the end. */
void replay_renew_checks(Replay *replay, const Level *level);
