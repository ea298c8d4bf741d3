#include "solve/improve/shortcut.h"

#include "solve/improve/match.h"

enum { TRIALS = 300 };

/* In ticks. */
enum {
    LONGEST_CUT = 600,
    LONGEST_PRESS = 60,
    LONGEST_TRIAL = 700,
    LOOK_EVERY = 6,
    MOST_BEHIND = 15,
};

/* Costs of a match: the range of those that count as back on the route, and that of one lost. */
static const double CLOSEST = 3, LOOSEST = 40, LOST = 150;

static int random_ticks(Rng *rng, int most) { return (int)rng_scale(rng, 1, most + 1); }

/* Plays the inputs from `resume` on, and returns the tick of the route at which it is back on that,
 * ahead of time, or else 0. One that `adapts` takes its buttons from where it is, not from when. */
static int play_on(Worker *worker, const Trail *route, int resume, bool adapts, double close) {
    Pilot *pilot = &worker->pilot;
    Weights careful = CAREFUL_WEIGHTS;
    careful.balls_saved = route->prints[resume].balls_used - pilot->world->balls_used;
    Weights lead_alone = careful;
    lead_alone.other = lead_alone.stunted = 0;
    int place = resume;
    for (int played = 0; played < LONGEST_TRIAL; played += LOOK_EVERY) {
        for (int i = 0; i < LOOK_EVERY; i++) pilot_tick(pilot, trail_buttons(route, resume++));
        int tick = (int)pilot->world->tick;
        if (pilot->world->finished)
            return worker_succeeded(worker) && tick < route->ticks ? route->ticks : 0;
        Matcher matcher = matcher_of(pilot->level, route, &lead_alone, pilot->world);
        Match match = match_near(&matcher, place + LOOK_EVERY);
        if (match.cost > LOST || match.tick < tick - MOST_BEHIND) return 0;
        place = match.tick;
        if (adapts) resume = place;
        matcher.weights = &careful;
        if (place > tick && match_at(&matcher, place).cost < close) return place;
    }
    return 0;
}

static Shortcut run_trial(Worker *worker, const Trail *route, double close) {
    Rng *rng = &worker->rng;
    Pilot *pilot = &worker->pilot;
    int resume = rng_int(rng, 1, route->ticks);
    if (rng_one_in(rng, 2)) {
        /* Short lines, such as a press of Freeze, matter as much as long ones. */
        resume = route->replay.holds[rng_int(rng, 0, (int)route->replay.hold_count - 1)].end;
    }
    Shortcut trial = {.from = clamp_int(resume - random_ticks(rng, LONGEST_CUT), 0, resume)};
    trail_world_at(route, pilot->sim, trial.from, pilot->world);
    pilot->record = &trial.inputs;
    Buttons buttons = trail_buttons(route, trial.from);
    for (int presses = rng_int(rng, 0, 2); presses > 0; presses--) {
        buttons = worker_change_buttons(worker, buttons);
        for (int i = random_ticks(rng, LONGEST_PRESS); i > 0; i--) pilot_tick(pilot, buttons);
    }
    trial.joins_at = play_on(worker, route, resume, rng_one_in(rng, 2), close);
    pilot->record = NULL;
    return trial;
}

static int gain(const Shortcut *shortcut) {
    return shortcut->joins_at - shortcut->from - replay_ticks(&shortcut->inputs);
}

bool shortcut_find(Worker *worker, const Trail *route, Shortcut *best) {
    double close = rng_scale(&worker->rng, CLOSEST, LOOSEST);
    *best = (Shortcut){0};
    for (int i = 0; i < TRIALS && !worker_must_stop(worker); i++) {
        Shortcut trial = run_trial(worker, route, close);
        if (gain(&trial) > gain(best)) {
            replay_free(&best->inputs);
            *best = trial;
        } else {
            replay_free(&trial.inputs);
        }
    }
    return gain(best) > 0;
}
