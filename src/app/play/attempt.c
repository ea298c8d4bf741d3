#include "app/play/attempt.h"

#include <stdlib.h>

static SimSetup fit_setup(Sim *sim, SimSetup setup) {
    if (setup.practice && sim_has_room(sim, setup.practice_x, setup.practice_y)) return setup;
    return (SimSetup){.unlimited_balls = setup.unlimited_balls};
}

static void remember_world(Attempt *attempt) {
    world_copy(attempt->before, attempt_world(attempt));
}

static void begin_take(Attempt *attempt, SimSetup setup) {
    attempt->take = (Take){.setup = fit_setup(attempt->sim, setup)};
    attempt->take.timeline = timeline_new(attempt->sim, &attempt->take.setup);
    remember_world(attempt);
}

static void drop_take(Take *take) {
    if (take->timeline) timeline_free(take->timeline);
    *take = (Take){0};
}

void attempt_open(Attempt *attempt, const Level *level, SimSetup setup) {
    *attempt = (Attempt){.sim = sim_new(level), .before = world_new()};
    begin_take(attempt, setup);
}

void attempt_close(Attempt *attempt) {
    drop_take(&attempt->take);
    drop_take(&attempt->restarted);
    sim_free(attempt->sim);
    free(attempt->before);
}

const Events *attempt_tick(Attempt *attempt, Buttons buttons) {
    remember_world(attempt);
    return timeline_record(attempt->take.timeline, buttons);
}

void attempt_rewind(Attempt *attempt, int ticks) {
    int now = attempt_ticks(attempt);
    if (ticks <= 0 || now == 0) return;
    timeline_seek(attempt->take.timeline, ticks < now ? now - ticks : 0);
    timeline_truncate(attempt->take.timeline);
    attempt_mark(attempt, ASSIST_REWIND);
    remember_world(attempt);
}

void attempt_restart(Attempt *attempt, SimSetup setup) {
    /* A second press of Restart must not cost the attempt that the first one ended. */
    if (attempt_ticks(attempt) == 0) {
        drop_take(&attempt->take);
    } else {
        drop_take(&attempt->restarted);
        attempt->restarted = attempt->take;
    }
    begin_take(attempt, setup);
}

bool attempt_undo_restart(Attempt *attempt) {
    if (!attempt->restarted.timeline) return false;
    drop_take(&attempt->take);
    attempt->take = attempt->restarted;
    attempt->restarted = (Take){0};
    attempt_mark(attempt, ASSIST_REWIND);
    remember_world(attempt);
    return true;
}

void attempt_load(Attempt *attempt, const Replay *replay, unsigned assist) {
    Replay fitted = *replay;
    fitted.setup = fit_setup(attempt->sim, replay->setup);
    timeline_load(attempt->take.timeline, &fitted);
    if (attempt_world(attempt)->finished) {
        timeline_seek(attempt->take.timeline, attempt_ticks(attempt) - 1);
        timeline_truncate(attempt->take.timeline);
    }
    attempt->take.setup = fitted.setup;
    attempt->take.assists = replay->assists | assist;
    remember_world(attempt);
}

unsigned attempt_assists(const Attempt *attempt) {
    return replay_assists(
        &(Replay){.setup = attempt->take.setup, .assists = attempt->take.assists});
}

Replay attempt_replay(const Attempt *attempt) {
    Replay replay = timeline_replay(attempt->take.timeline);
    replay.assists = attempt->take.assists;
    return replay;
}
