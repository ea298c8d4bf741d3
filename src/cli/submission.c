#include "cli/submission.h"

#include "base/hash.h"
#include "base/mem.h"

#include <stdlib.h>

Submission submission_of_replay(const char *path, const Replay *replay, const Level *level,
                                Verdict verdict, const Roster *official) {
    return (Submission){.path = path,
                        .total = {verdict, replay_assists(replay), play_summary(&replay->log),
                                  level->hash, level, identify_level(official, level)}};
}

static Result add_up(const Run *run, const StageVerdict *stages) {
    Result total = {.verdict.finished = !run->unfinished,
                    .play = run_summary(run, 0, run->stage_count),
                    .level_hash = run_course_hash(run)};
    Verdict *sum = &total.verdict;
    Hash hash = {0};
    for (const StageVerdict *stage = stages; stage < stages + run->stage_count; stage++) {
        if (stage->verdict.diverged && !sum->diverged) {
            sum->diverged = true;
            sum->failed.tick = sum->ticks + stage->ticks_before + stage->verdict.failed.tick;
        }
        if (stage->verdict.rules > sum->rules) sum->rules = stage->verdict.rules;
        total.assists |= stage->assists;
        sum->ticks += stage->ticks;
        sum->finished = sum->finished && stage->passed;
        sum->balls_used += stage->verdict.balls_used;
        sum->presents += stage->verdict.presents;
        hash_int(&hash, (int64_t)stage->verdict.hash);
    }
    sum->hash = hash.value;
    return total;
}

Submission submission_of_run(const char *path, const Run *run, const StageVerdict *stages,
                             const Roster *official) {
    Result *results = mem_alloc(run->stage_count, sizeof *results);
    for (size_t i = 0; i < run->stage_count; i++) {
        const Level *level = run->stages[i].level;
        results[i] = (Result){stages[i].verdict,
                              stages[i].assists,
                              run_summary(run, i, 1),
                              level->hash,
                              level,
                              identify_level(official, level)};
        results[i].verdict.ticks = stages[i].ticks;
    }
    return (Submission){path, add_up(run, stages), run, results, identify_course(official, run)};
}

void submission_free(Submission *submission) {
    for (size_t i = 0; submission->run && i < submission->run->stage_count; i++)
        identity_free(&submission->stages[i].identity);
    free(submission->stages);
    identity_free(&submission->total.identity);
}
