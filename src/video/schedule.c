#include "video/schedule.h"

#include "base/mem.h"
#include "play/survey.h"

#include <stdlib.h>

enum { HOLD_TICKS = 2 * TICKS_PER_SECOND };

static bool measure(Schedule *schedule, int part, const RecordedAttempt *recorded, Attempt *attempt,
                    VideoProgress progress) {
    Survey survey = survey_open(recorded);
    while (!survey.done && progress.report(progress.context, 0)) survey_continue(&survey, attempt);
    schedule->starts[part + 1] = schedule->starts[part] + survey.tick;
    if (schedule->failed_check < 0 && survey.failed_check >= 0)
        schedule->failed_check = schedule->starts[part] + survey.failed_check;
    attempt_seek(attempt, survey.tick);
    schedule->holds = attempt_world(attempt)->finished;
    bool done = survey.done;
    survey_close(&survey);
    return done;
}

/* Setting a level up may take a while, so attempts at the same one share that. */
static bool measure_all(Schedule *schedule, const Recording *recording, VideoProgress progress) {
    const RecordedAttempt *parts = recording->attempts;
    bool going = true;
    for (int part = 0; going && part < recording->count;) {
        const Level *level = parts[part].level;
        Attempt attempt;
        attempt_open(&attempt, level, parts[part].replay->setup);
        for (; going && part < recording->count && parts[part].level == level; part++) {
            attempt_restart(&attempt, parts[part].replay->setup);
            going = measure(schedule, part, &parts[part], &attempt, progress);
        }
        attempt_close(&attempt);
    }
    return going;
}

bool schedule_make(Schedule *schedule, const Recording *recording, const VideoOptions *options,
                   VideoProgress progress) {
    *schedule = (Schedule){.starts = mem_alloc((size_t)recording->count + 1, sizeof(int)),
                           .from = options->from,
                           .failed_check = -1};
    if (!measure_all(schedule, recording, progress)) return false;
    int end = schedule->starts[recording->count];
    schedule->to = SDL_min(options->to, end);
    schedule->holds &= schedule->to == end;
    if (schedule->from >= schedule->to) return true;
    int64_t ticks = schedule->to - schedule->from + (schedule->holds ? HOLD_TICKS : 0);
    schedule->frames = (int)((ticks * options->fps + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    return true;
}

void schedule_free(Schedule *schedule) { free(schedule->starts); }
