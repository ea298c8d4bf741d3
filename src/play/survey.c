#include "play/survey.h"

/* A tick costs a microsecond or two for each ball, and as much again for itself. Counting these,
 * not time, makes a survey go alike on every machine. */
enum { BALL_TICKS_AT_A_TIME = 4000 };

Survey survey_open(const RecordedAttempt *recorded) {
    return (Survey){.recorded = recorded, .failed_check = -1};
}

void survey_close(Survey *survey) { milestones_free(&survey->milestones); }

static void try_checks(Survey *survey, const World *world) {
    const Replay *replay = survey->recorded->replay;
    for (; survey->next_check < replay->check_count; survey->next_check++) {
        const Check *check = &replay->checks[survey->next_check];
        if (check->tick > survey->tick && !survey->done) break;
        if (survey->failed_check < 0 && check->hash != world_hash(world))
            survey->failed_check = survey->tick;
    }
}

void survey_continue(Survey *survey, Attempt *attempt) {
    if (survey->done) return;
    const Replay *replay = survey->recorded->replay;
    Timeline *timeline = attempt->history.timeline;
    const World *world = timeline_world(timeline);
    int shown = timeline_tick(timeline);
    timeline_seek(timeline, survey->tick);
    for (int work = 0; work < BALL_TICKS_AT_A_TIME; work += world->ball_count + 1) {
        survey->done = world->finished || survey->tick == replay_ticks(replay);
        try_checks(survey, world);
        if (survey->done) break;
        survey->tick++;
        milestones_note(&survey->milestones, timeline_play(timeline, replay), world);
    }
    timeline_seek(timeline, shown);
}
