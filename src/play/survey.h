/* Plays a recorded attempt through ahead of whoever watches it, a little in each frame. That fills
 * the attempt's history, so that any tick can be sought, and finds what happens on the way. Start
 * from survey_open(); the recording must outlive it. */
#pragma once

#include "play/attempt.h"
#include "play/milestones.h"
#include "play/recording.h"

typedef struct Survey {
    const RecordedAttempt *recorded;
    int tick; /* how far it has got */
    bool done;
    Milestones milestones;
    size_t next_check;
    int failed_check; /* the tick of the first check that does not hold, or -1 */
} Survey;

Survey survey_open(const RecordedAttempt *recorded);
void survey_close(Survey *survey);

/* Goes on for a few milliseconds. `attempt` has had no inputs but the recorded ones, and is left at
 * its tick. */
void survey_continue(Survey *survey, Attempt *attempt);

/* In ticks. It falls, once, where the level turns out to be finished before the inputs end. */
static inline int survey_length(const Survey *survey) {
    return survey->done ? survey->tick : replay_ticks(survey->recorded->replay);
}
