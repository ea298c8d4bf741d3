#include "play/attempt.h"

#include <stdlib.h>

static SimSetup fit_setup(Sim *sim, SimSetup setup) {
    const Level *level = sim_level(sim);
    if (setup.rules < level->oldest_rules) setup.rules = level->rules;
    if (setup.practice && sim_has_room(sim, setup.practice_x, setup.practice_y)) return setup;
    return (SimSetup){.rules = setup.rules, .unlimited_balls = setup.unlimited_balls};
}

static void remember_world(Attempt *attempt) {
    world_copy(attempt->before, attempt_world(attempt));
}

static void begin_history(Attempt *attempt, SimSetup setup) {
    attempt->history = (History){.setup = fit_setup(attempt->sim, setup)};
    attempt->history.timeline = timeline_new(attempt->sim, &attempt->history.setup);
    remember_world(attempt);
}

static void drop_history(History *history) {
    if (history->timeline) timeline_free(history->timeline);
    play_log_free(&history->log);
    *history = (History){0};
}

void attempt_open(Attempt *attempt, const Level *level, SimSetup setup) {
    *attempt = (Attempt){.sim = sim_new(level), .before = world_new()};
    begin_history(attempt, setup);
}

void attempt_close(Attempt *attempt) {
    drop_history(&attempt->history);
    drop_history(&attempt->restarted);
    sim_free(attempt->sim);
    free(attempt->before);
}

const Events *attempt_tick(Attempt *attempt, Buttons buttons) {
    remember_world(attempt);
    return timeline_record(attempt->history.timeline, buttons);
}

const Events *attempt_play(Attempt *attempt, const Replay *inputs) {
    remember_world(attempt);
    return timeline_play(attempt->history.timeline, inputs);
}

void attempt_seek(Attempt *attempt, int tick) {
    timeline_seek(attempt->history.timeline, tick);
    remember_world(attempt);
}

void attempt_rewind(Attempt *attempt, int ticks) {
    int now = attempt_ticks(attempt);
    if (ticks <= 0 || now == 0) return;
    timeline_seek(attempt->history.timeline, ticks < now ? now - ticks : 0);
    timeline_truncate(attempt->history.timeline);
    play_log_truncate(&attempt->history.log, attempt_ticks(attempt));
    attempt_mark(attempt, ASSIST_REWIND);
    remember_world(attempt);
}

/* The first tick with as many balls made as at `tick`. It leaves the timeline anywhere. */
static int find_arrival(Timeline *timeline, int tick) {
    timeline_seek(timeline, tick);
    int32_t made = timeline_world(timeline)->next_id;
    for (int early = -1; tick - early > 1;) {
        int middle = early + (tick - early) / 2;
        timeline_seek(timeline, middle);
        if (timeline_world(timeline)->next_id < made)
            early = middle;
        else
            tick = middle;
    }
    return tick;
}

/* Buttons that were only still held when the ball came are no play of its own. */
static bool has_press(const Replay *inputs, int from, int to) {
    for (int tick = from; tick < to; tick++)
        if (replay_buttons(inputs, tick) & ~(tick ? replay_buttons(inputs, tick - 1) : 0))
            return true;
    return false;
}

void attempt_take_back(Attempt *attempt) {
    enum { REACTION_TICKS = TICKS_PER_SECOND };
    Timeline *timeline = attempt->history.timeline;
    Replay inputs = attempt_replay(attempt);
    int now = attempt_ticks(attempt), arrival = find_arrival(timeline, now);
    bool steered =
        now - arrival > REACTION_TICKS && replay_buttons(&inputs, arrival + REACTION_TICKS);
    if (arrival > 0 && !steered && !has_press(&inputs, arrival, now))
        arrival = find_arrival(timeline, arrival - 1);
    replay_free(&inputs);
    timeline_seek(timeline, now);
    attempt_rewind(attempt, now - arrival);
}

void attempt_restart(Attempt *attempt, SimSetup setup) {
    /* A second press of Restart must not cost the attempt that the first one ended. */
    if (attempt_ticks(attempt) == 0) {
        drop_history(&attempt->history);
    } else {
        drop_history(&attempt->restarted);
        attempt->restarted = attempt->history;
    }
    begin_history(attempt, setup);
}

bool attempt_undo_restart(Attempt *attempt) {
    if (!attempt->restarted.timeline) return false;
    drop_history(&attempt->history);
    attempt->history = attempt->restarted;
    attempt->restarted = (History){0};
    attempt_mark(attempt, ASSIST_REWIND);
    remember_world(attempt);
    return true;
}

static void take_pauses(Attempt *attempt, const PlayLog *from) {
    PlayLog *log = &attempt->history.log;
    log->pause_count = 0;
    for (size_t i = 0; i < from->pause_count; i++)
        play_log_pause(log, from->pauses[i].tick, from->pauses[i].seconds);
    play_log_truncate(log, attempt_ticks(attempt));
}

void attempt_load(Attempt *attempt, const Replay *replay, unsigned assist) {
    Replay fitted = *replay;
    fitted.setup = fit_setup(attempt->sim, replay->setup);
    timeline_load(attempt->history.timeline, &fitted);
    if (attempt_world(attempt)->finished) {
        timeline_seek(attempt->history.timeline, attempt_ticks(attempt) - 1);
        timeline_truncate(attempt->history.timeline);
    }
    attempt->history.setup = fitted.setup;
    attempt->history.assists = replay->assists | assist;
    take_pauses(attempt, &replay->log);
    remember_world(attempt);
}

unsigned attempt_assists(const Attempt *attempt) {
    return replay_assists(
        &(Replay){.setup = attempt->history.setup, .assists = attempt->history.assists});
}

Replay attempt_replay(const Attempt *attempt) {
    Replay replay = timeline_replay(attempt->history.timeline);
    replay.assists = attempt->history.assists;
    replay.log = play_log_copy(&attempt->history.log);
    return replay;
}
