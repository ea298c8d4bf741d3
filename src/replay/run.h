/* A full run: every attempt at every level, in order, restarts included. On disk it is one text
 * file, NAME.run, that carries its levels. Start from (Run){0}; it owns all that it holds until
 * run_free(). */
#pragma once

#include "base/document.h"
#include "replay/verify.h"

typedef struct RunStage {
    Level *level;
    Replay *attempts; /* the last one finishes the level, unless the run is given up in it */
    size_t attempt_count, attempt_capacity;
} RunStage;

typedef struct Run {
    char *title;       /* of the campaign, world or folder; may be NULL; freed with the run */
    bool all_presents; /* the category: otherwise any% */
    bool unfinished;   /* it was given up, so it lacks the rest of its course and never passes */
    RunStage *stages;
    size_t stage_count, stage_capacity;
} Run;

/* As files and `verify` spell them, by `all_presents`. */
extern const char *const RUN_CATEGORIES[2];

/* Both take a copy. An attempt belongs to the stage that was added last. */
void run_add_stage(Run *run, const Level *level);
void run_add_attempt(Run *run, const Replay *attempt);
void run_free(Run *run);

/* Whether it is a run rather than a replay. */
bool run_is_document(const Document *document);

/* The first [replay] from that section on, or the count of sections. */
int run_next_attempt(const Document *document, int section);

/* As the readers in replay/file.h. */
bool run_read_file(const char *path, Run *run, Diagnostics *diagnostics);
bool run_read_document(Document *document, Run *run);

/* Why no run file could hold a course of these levels, in words that follow "cannot be run: ", or
 * NULL where one can. Ask before the start. With no `levels`, only their count is judged. */
const char *run_limit_passed(Level *const *levels, int count);

/* Adds the run as text. Every stage must have an attempt. False means that no reader would take the
 * text, so it must not be saved: the run is empty, or has outgrown a file in time or in size. */
bool run_format(const Run *run, Text *out);

typedef struct StageVerdict {
    Verdict verdict;  /* of the first attempt that diverged, or else of the last */
    int ticks_before; /* of the attempts before that one */
    int ticks;        /* of all its attempts */
    unsigned assists; /* likewise */
    bool passed;      /* nothing diverged, and the last attempt finished as the category asks */
} StageVerdict;

StageVerdict run_verify_stage(const Run *run, size_t stage);

/* The log of its first attempt, whose date, version and player are the run's. */
static inline const PlayLog *run_first_log(const Run *run) {
    return &run->stages[0].attempts[0].log;
}

/* Of all the attempts at those stages, of which there is at least one. */
PlaySummary run_summary(const Run *run, size_t first_stage, size_t stage_count);

/* In seconds from the run's first tick to the end of that stage, with every pause and every wait
 * between attempts. 0 where its attempts do not say. */
double run_real_time(const Run *run, size_t stage);

/* Of its levels' hashes in order: two runs with the same one are of the same course. */
uint64_t run_course_hash(const Run *run);
