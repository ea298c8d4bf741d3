#include "play/survey.h"

#include "base/mem.h"

#include <stdlib.h>

/* A tick costs a microsecond or two for each ball, and as much again for itself. Counting these,
 * not time, makes a survey go alike on every machine. */
enum { BALL_TICKS_AT_A_TIME = 4000 };

Survey survey_open(const RecordedAttempt *recorded) {
    return (Survey){.recorded = recorded, .failed_check = -1};
}

void survey_close(Survey *survey) { free(survey->milestones); }

/* A thing is known by its place, so that a ghost from an older map still has its checkpoints. */
static Vec place_of(const Event *event, const Level *level) {
    bool anywhere = event->kind == EVENT_FINISH || event->thing == NO_THING;
    return anywhere ? vec(0, 0) : level->things[event->thing].from;
}

static void note_milestones(Survey *survey, const Events *events) {
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        if (event->kind != EVENT_CHECKPOINT && event->kind != EVENT_PRESENT &&
            event->kind != EVENT_FINISH)
            continue;
        survey->milestones = mem_reserve(survey->milestones, &survey->milestone_capacity,
                                         survey->milestone_count + 1, sizeof(Milestone));
        survey->milestones[survey->milestone_count++] =
            (Milestone){event->kind, survey->tick, place_of(event, survey->recorded->level)};
    }
}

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
        note_milestones(survey, timeline_play(timeline, replay));
    }
    timeline_seek(timeline, shown);
}

int survey_tick_of(const Survey *survey, const Event *event, const Level *level) {
    Vec at = place_of(event, level);
    for (size_t i = 0; i < survey->milestone_count; i++) {
        const Milestone *milestone = &survey->milestones[i];
        if (milestone->kind == event->kind && milestone->at.x == at.x && milestone->at.y == at.y)
            return milestone->tick;
    }
    return -1;
}
