/* What `verify` finds in one file, for verdicts.h to print and ranking.h to rank. It borrows from
 * the replay or the run, and from the roster. */
#pragma once

#include "store/identity.h"

/* Of a replay, of one level of a run with its restarts, or of a whole run. */
typedef struct Result {
    Verdict verdict;
    unsigned assists;
    PlaySummary play;
    uint64_t level_hash; /* for a run, its course */
    const Level *level;  /* NULL for a run */
    Identity identity;   /* of that, among the official levels */
} Result;

typedef struct Submission {
    const char *path;
    Result total;

    const Run *run; /* NULL for a replay, which has none of the rest */
    Result *stages;
    const ListedCourse *course; /* the official one that it is of, or NULL */
} Submission;

Submission submission_of_replay(const char *path, const Replay *replay, const Level *level,
                                Verdict verdict, const Roster *official);

/* `stages` has a verdict for each stage of the run. */
Submission submission_of_run(const char *path, const Run *run, const StageVerdict *stages,
                             const Roster *official);
void submission_free(Submission *submission);
