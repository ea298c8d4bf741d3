/* What a level of the campaign must live up to, measured from its file and the replays beside it:
 * NAME.replay and NAME.present.replay. */
#pragma once

#include "base/diagnostics.h"
#include "replay/verify.h"

typedef enum Proof {
    PROOF_MISSING,
    PROOF_FAULTY, /* it cannot be read, or is of another level */
    PROOF_DIVERGES,
    PROOF_UNFINISHED,
    PROOF_NO_PRESENT, /* the level has none, or one is not collected */
    PROOF_GOOD,
} Proof;

typedef struct Audit {
    Level *level; /* for the caller to level_free(); NULL where it cannot be read */
    int warnings;
    Proof route, present;
    bool hops_through; /* holding Right and hopping finishes it */

    /* The rest is of NAME.replay, where that is good. */
    Verdict verdict;
    int lines;
    int idle_ticks; /* with every ball still, that can be cut and leave the route finishing */
    double sloppy_share;
} Audit;

/* Faults in the files are added to the diagnostics. With no tries, sloppy_share is left at 0. */
Audit audit_level(const char *path, int sloppy_tries, Diagnostics *diagnostics);

/* "ok", "missing" and so on. */
const char *proof_name(Proof proof);
