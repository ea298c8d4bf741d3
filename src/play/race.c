#include "play/race.h"

#include <assert.h>
#include <stdlib.h>

/* What all the ghosts together may do in one call, counted as in survey.c. */
enum { BALL_TICKS_TO_CATCH_UP = 3000, BALL_TICKS_TO_SCOUT = 1500 };

/* However many balls it has, a ghost may go this far in one call, or it would never catch up. */
enum { LEAST_TICKS_TO_CATCH_UP = TICKS_PER_SECOND / 10 };

/* Setting a level up is costly, and one Sim serves any number of its worlds. */
static Sim *sim_to_share(const Race *race, const Level *level) {
    for (int i = 0; i < race->count; i++)
        if (sim_level(race->runners[i].sim)->hash == level->hash) return race->runners[i].sim;
    return NULL;
}

void race_enter(Race *race, Showing showing, const char *name, Colour colour) {
    assert(race->count < RACE_MAX);
    const RecordedAttempt *recorded = showing.recorded;
    Sim *shared = sim_to_share(race, recorded->level);
    Sim *sim = shared ? shared : sim_new(recorded->level);
    race->runners[race->count++] = (Runner){.showing = showing,
                                            .name = name,
                                            .colour = colour,
                                            .sim = sim,
                                            .owns_sim = !shared,
                                            .timeline = timeline_new(sim, &recorded->replay->setup),
                                            .before = world_new(),
                                            .scout = playback_start(sim, recorded->replay)};
}

void race_enter_rivals(Race *race, const Rivals *rivals, const Level *level, int stage) {
    for (const Rival *rival = rivals->list; rival < rivals->list + rivals->count; rival++) {
        Showing showing = rival_showing(rival, level, stage);
        if (showing.recorded) race_enter(race, showing, rival->name, rival->colour);
    }
}

void race_close(Race *race) {
    for (Runner *runner = race->runners; runner < race->runners + race->count; runner++) {
        timeline_free(runner->timeline);
        free(runner->before);
        playback_end(&runner->scout);
        milestones_free(&runner->milestones);
        way_free(&runner->way);
        if (runner->owns_sim) sim_free(runner->sim);
    }
    *race = (Race){0};
}

/* Whether it plays the same level from the same start. */
static bool is_comparable(const Runner *runner) {
    return !runner->showing.other_version && !runner->showing.recorded->replay->setup.practice;
}

/* Returns whether it has seen all. */
static bool scout(Runner *runner, int allowance) {
    Playback *playback = &runner->scout;
    if (!is_comparable(runner)) return true;
    for (int work = 0; work < allowance && !playback_is_over(playback);
         work += playback->world->ball_count + 1) {
        const Events *events = playback_step(playback);
        milestones_note(&runner->milestones, events, playback->world);
        if (runner->guides) way_note(&runner->way, events, playback->world);
    }
    return playback_is_over(playback);
}

static void follow(Runner *runner, int tick, int allowance) {
    Timeline *timeline = runner->timeline;
    const Replay *replay = runner->showing.recorded->replay;
    const World *world = timeline_world(timeline);

    /* It arrives from the tick before, so that it can be drawn between the two. */
    timeline_seek(timeline, tick - 1);
    int goal = clamp_int(tick, 0, replay_ticks(replay));
    int steps = clamp_int(allowance / (world->ball_count + 1), LEAST_TICKS_TO_CATCH_UP, allowance);
    for (; steps > 0 && timeline_tick(timeline) < goal && !world->finished; steps--) {
        if (timeline_tick(timeline) == tick - 1) world_copy(runner->before, world);
        timeline_play(timeline, replay);
    }
    runner->keeps_up = timeline_tick(timeline) == goal || world->finished;
}

bool race_follow(Race *race, int tick) {
    bool done = true;
    for (Runner *runner = race->runners; runner < race->runners + race->count; runner++) {
        if (tick != race->tick || !runner->keeps_up)
            follow(runner, tick, BALL_TICKS_TO_CATCH_UP / race->count);
        bool scouted = scout(runner, BALL_TICKS_TO_SCOUT / race->count);
        done = done && scouted && runner->keeps_up;
    }
    race->tick = tick;
    return done;
}

int race_ghosts(const Race *race, double blend, Ghost ghosts[RACE_MAX]) {
    int count = 0;
    for (const Runner *runner = race->runners; runner < race->runners + race->count; runner++) {
        if (!runner->keeps_up || (race->tick == 0 && !runner->guides)) continue;
        const World *world = timeline_world(runner->timeline);
        bool moving = race->tick > 0 && timeline_tick(runner->timeline) == race->tick;
        ghosts[count++] = (Ghost){{moving ? runner->before : world, world, blend},
                                  runner->name,
                                  runner->colour,
                                  runner->way.marks,
                                  runner->way.count};
    }
    return count;
}

static const char *place_name(EventKind kind) {
    return kind == EVENT_SPAWN        ? "New ball"
           : kind == EVENT_DOOR_OPEN  ? "Door"
           : kind == EVENT_CHECKPOINT ? "Checkpoint"
                                      : "Pole";
}

static Gap gap_to(const Runner *runner, const Milestones *own, int tick, int ticks_before) {
    const Showing *showing = &runner->showing;
    Gap gap = {.name = runner->name, .colour = runner->colour};
    Meeting meeting;
    if (milestones_meet(own, tick, &runner->milestones, &meeting)) {
        gap.place = place_name(meeting.kind);
        gap.age = tick - meeting.tick;
        gap.ticks = meeting.tick - meeting.their_tick;
        if (showing->same_stage) gap.ticks += ticks_before - showing->recorded->ticks_before;
    } else if (showing->same_stage && ticks_before > 0) {
        gap.place = "So far";
        gap.age = tick;
        gap.ticks = ticks_before - showing->ticks_before_stage;
    }
    return gap;
}

int race_gaps(const Race *race, const Milestones *own, int ticks_before, Gap gaps[RACE_MAX]) {
    for (int i = 0; i < race->count; i++)
        gaps[i] = gap_to(&race->runners[i], own, race->tick, ticks_before);
    return race->count;
}
