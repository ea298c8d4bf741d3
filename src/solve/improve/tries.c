#include "solve/improve/tries.h"

#include "solve/improve/beam.h"
#include "solve/improve/shortcut.h"
#include "solve/improve/wander.h"

enum {
    SHORTEST_STRETCH = 120, /* ticks */
    SHORTEST_STRIDE = 3,
    NARROWEST = 24,
    WIDEST = 1000,
    FIRST_WIDTHS = 64, /* the widest while gains come easily */
    WIDENING = 4,      /* for each failure since the last gain */
    WANDER_ONE_IN = 3,
    SHORTCUT_ONE_IN = 2,
    LEAVE_OUT_ONE_IN = 8,
    CUT_LOOPS_ONE_IN = 3,
    JOINING_WIDTH = 48,
    JOINING_STRIDE = 4,
};

static const double FINEST_GRAIN = 0.2, COARSEST_GRAIN = 1;

static BeamOptions random_beam(Rng *rng, const Trail *route, int failures) {
    BeamOptions options = {.free_until = route->ticks, .deadline = route->ticks - 1};
    options.width =
        (int)rng_scale(rng, NARROWEST, lesser(FIRST_WIDTHS + (double)WIDENING * failures, WIDEST));
    options.stride = rng_int(rng, SHORTEST_STRIDE, BEAM_MAX_STRIDE);
    options.grain = rng_scale(rng, FINEST_GRAIN, COARSEST_GRAIN);
    options.weights = weights_random(rng);
    options.cuts_loops = rng_one_in(rng, CUT_LOOPS_ONE_IN);
    return options;
}

/* Keeps the inputs of `first` up to that tick, and searches on along `route`. */
static bool search_from(Worker *worker, const Trail *first, int tick, const Trail *route,
                        BeamOptions options, Found *found) {
    *found = (Found){replay_copy(&first->replay), tick, options.free_until};
    replay_truncate(&found->replay, tick);
    trail_world_at(first, worker->pilot.sim, tick, worker->pilot.world);
    worker->pilot.work++; /* even a search that cannot start uses up the budget */
    if (beam_search(worker, route, options, &found->replay)) return true;
    replay_free(&found->replay);
    return false;
}

/* The first tick from that one on at which a newer ball leads, or the route's end. */
static int next_ball_at(const Trail *route, int tick, int32_t id) {
    while (tick < route->ticks && route->prints[tick].lead.ball <= id) tick++;
    return tick;
}

/* Has a random ball do the next one's work in place of its own. False where there is no next. */
static bool leave_out_a_ball(Rng *rng, const Trail *route, BeamOptions *options, int *start) {
    int32_t id = route->prints[rng_int(rng, 0, route->ticks - 1)].lead.ball;
    int first = next_ball_at(route, 0, id - 1), next = next_ball_at(route, first, id);
    if (!id || next == route->ticks) return false;
    *start = first;
    options->joins_at = next;
    options->weights.left_out = id;
    return true;
}

static BeamOptions careful_beam(int tick, int joins_at, int deadline) {
    return (BeamOptions){.width = JOINING_WIDTH,
                         .stride = JOINING_STRIDE,
                         .grain = COARSEST_GRAIN / 2,
                         .weights = CAREFUL_WEIGHTS,
                         .free_until = tick + SHORTEST_STRETCH,
                         .joins_at = joins_at,
                         .deadline = deadline};
}

static bool try_shortcut(Worker *worker, const Trail *route, Found *found) {
    Shortcut shortcut;
    if (!shortcut_find(worker, route, &shortcut)) return false;
    Pilot *pilot = &worker->pilot;
    int until = shortcut.from + replay_ticks(&shortcut.inputs);
    *found = (Found){replay_copy(&route->replay), shortcut.from, until};
    replay_truncate(&found->replay, shortcut.from);
    trail_world_at(route, pilot->sim, shortcut.from, pilot->world);
    pilot->record = &found->replay;
    for (int tick = 0; tick < replay_ticks(&shortcut.inputs); tick++)
        pilot_tick(pilot, replay_buttons(&shortcut.inputs, tick));
    pilot->record = NULL;
    replay_free(&shortcut.inputs);
    if (pilot->world->finished ||
        beam_search(worker, route, careful_beam(until, shortcut.joins_at, route->ticks - 1),
                    &found->replay))
        return true;
    replay_free(&found->replay);
    return false;
}

bool try_faster(Worker *worker, const Trail *route, int failures, Found *found) {
    Rng *rng = &worker->rng;
    if (rng_one_in(rng, WANDER_ONE_IN)) return wander(worker, route, found);
    if (rng_one_in(rng, SHORTCUT_ONE_IN)) return try_shortcut(worker, route, found);
    BeamOptions options = random_beam(rng, route, failures);
    int start = 0;
    if (!rng_one_in(rng, LEAVE_OUT_ONE_IN) || !leave_out_a_ball(rng, route, &options, &start)) {
        /* It may overhang either end, so that the ends get their share. */
        int length = (int)rng_scale(rng, SHORTEST_STRETCH, SHORTEST_STRETCH + 1.5 * route->ticks);
        int middle = rng_int(rng, 0, route->ticks - 1);
        start = options.joins_at = clamp_int(middle - length / 2, 0, middle);
        options.free_until = middle + length / 2;
    }
    return search_from(worker, route, start, route, options, found);
}

/* Plays the route's inputs on the pilot's world, and adds them to `replay` if they succeed. */
static bool same_inputs_succeed(Worker *worker, const Trail *route, Replay *replay) {
    Pilot *pilot = &worker->pilot;
    pilot->record = replay;
    for (int tick = 0; tick < route->ticks; tick++)
        pilot_tick(pilot, buttons_under(trail_buttons(route, tick), pilot->world->rules));
    pilot->record = NULL;
    if (worker_succeeded(worker)) return true;
    replay_truncate(replay, 0);
    return false;
}

bool try_other_rules(Worker *worker, const Trail *route, int rules, int failures, Found *found) {
    BeamOptions options = random_beam(&worker->rng, route, failures);
    options.deadline = route->ticks;
    if (rng_one_in(&worker->rng, 2)) options.weights = CAREFUL_WEIGHTS;
    *found = (Found){.replay.setup = route->replay.setup, .until = route->ticks};
    found->replay.setup.rules = rules;
    sim_start(worker->pilot.sim, worker->pilot.world, &found->replay.setup);
    if (same_inputs_succeed(worker, route, &found->replay)) return true;
    sim_start(worker->pilot.sim, worker->pilot.world, &found->replay.setup);
    if (beam_search(worker, route, options, &found->replay)) return true;
    replay_free(&found->replay);
    return false;
}

bool try_joined(Worker *worker, const Trail *first, int tick, const Trail *second, Found *found) {
    if (tick >= first->ticks) return false;
    trail_world_at(first, worker->pilot.sim, tick, worker->pilot.world);
    Matcher matcher =
        matcher_of(worker->pilot.level, second, &CAREFUL_WEIGHTS, worker->pilot.world);
    int deadline = (first->ticks < second->ticks ? first->ticks : second->ticks) - 1;
    BeamOptions options =
        careful_beam(tick, match_between(&matcher, 0, second->ticks).tick, deadline);
    return search_from(worker, first, tick, second, options, found);
}
