#include "solve/improve/wander.h"

#include "base/mem.h"

#include <stdlib.h>
#include <string.h>

enum {
    BATCH_WORK = 120000,
    LENGTHEN_ONE_IN = 6,
    CUT_TOO_ONE_IN = 4,
    CLUTTER_ONE_IN = 2, /* of the edits that only add lines, is kept */
};

/* In ticks. */
enum {
    LONGEST_CUT = 120,
    LONGEST_PRESS = 40,
    LONGEST_STEP = 20,
    MOST_ASTRAY = 40,
    NO_EFFECT = 15,
    NUDGE = 6,
};

static const double ASTRAY = 2.5; /* tiles */

typedef struct Path {
    Buttons *buttons; /* of each tick */
    Vec *places;      /* of the leading ball after it */
    int ticks;
} Path;

/* From tick `from`: hold `buttons` for `ticks`, and go on with the old inputs from `resume`. */
typedef struct Edit {
    int from, ticks, resume;
    Buttons buttons;
} Edit;

static int line_end(const Path *path, int tick) {
    int end = tick;
    while (end < path->ticks && path->buttons[end] == path->buttons[tick]) end++;
    return end;
}

static Edit random_edit(Worker *worker, const Path *path, int from) {
    Rng *rng = &worker->rng;
    Edit edit = {.from = from, .resume = from};
    if (rng_one_in(rng, LENGTHEN_ONE_IN)) { /* this line takes some or all of the next */
        int start = line_end(path, from), end = line_end(path, start);
        edit.buttons = path->buttons[from];
        edit.ticks = (rng_one_in(rng, 2) ? end : start + (int)rng_scale(rng, 1, NUDGE)) - from;
        edit.resume += edit.ticks;
    } else if (rng_one_in(rng, 2)) {
        edit.buttons = worker_change_buttons(worker, path->buttons[from]);
        edit.ticks = (int)rng_scale(rng, 1, LONGEST_PRESS);
        edit.resume += edit.ticks;
    }
    if (!edit.ticks || rng_one_in(rng, CUT_TOO_ONE_IN))
        edit.resume += (int)rng_scale(rng, 1, LONGEST_CUT);
    return edit;
}

static Vec lead_place(const World *world, Vec otherwise) {
    const Ball *lead = newest_active(world);
    return lead ? lead->body.position : otherwise;
}

/* Plays the edit from the pilot's world into `trial`, and tells whether it finishes in time. */
static bool play_edit(Worker *worker, const Path *path, Edit edit, Path *trial) {
    Pilot *pilot = &worker->pilot;
    int astray = 0, tick = edit.from;
    for (; tick < path->ticks && !pilot->world->finished && astray < MOST_ASTRAY; tick++) {
        int since = tick - edit.from - edit.ticks;
        int old = clamp_int(edit.resume + since, 0, path->ticks - 1);
        trial->buttons[tick] = since < 0 ? edit.buttons : path->buttons[old];
        pilot_tick(pilot, trial->buttons[tick]);
        trial->places[tick] = lead_place(pilot->world, path->places[old]);
        double distance = vec_distance(trial->places[tick], path->places[old]);
        astray = distance > ASTRAY ? astray + 1 : 0;
        /* A press that changes nothing would only be clutter. */
        if (since == NO_EFFECT && old == tick && distance == 0) return false;
    }
    trial->ticks = tick;
    return worker_succeeded(worker);
}

static Path path_of(const Trail *route) {
    size_t count = (size_t)route->ticks;
    Path path = {mem_alloc(count, sizeof(Buttons)), mem_alloc(count, sizeof(Vec)), route->ticks};
    Vec place = {0, 0};
    for (int tick = 0; tick < route->ticks; tick++) {
        const Figure *lead = &route->prints[tick + 1].lead;
        path.buttons[tick] = trail_buttons(route, tick);
        path.places[tick] = place = lead->size ? lead->position : place;
    }
    return path;
}

static void path_free(Path *path) {
    free(path->buttons);
    free(path->places);
}

/* For two of one length, which are the same before that tick. */
static bool adds_lines(const Path *trial, const Path *path, int from) {
    int added = trial->buttons[from] != path->buttons[from];
    for (int tick = from + 1; tick < path->ticks; tick++)
        added += (trial->buttons[tick] != trial->buttons[tick - 1]) -
                 (path->buttons[tick] != path->buttons[tick - 1]);
    return added > 0;
}

static void take_trial(Path *path, const Path *trial, int from) {
    size_t count = (size_t)(trial->ticks - from);
    memcpy(path->buttons + from, trial->buttons + from, count * sizeof(Buttons));
    memcpy(path->places + from, trial->places + from, count * sizeof(Vec));
    path->ticks = trial->ticks;
}

bool wander(Worker *worker, const Trail *route, Found *found) {
    Pilot *pilot = &worker->pilot;
    Path path = path_of(route), trial = path_of(route);
    World *here = world_new();
    bool kept = false;
    *found = (Found){.replay.setup = route->replay.setup, .from = route->ticks};
    int from = rng_int(&worker->rng, 0, path.ticks - 1);
    trail_world_at(route, pilot->sim, from, here);
    int64_t until = pilot->work + BATCH_WORK;
    while (pilot->work < until && !worker_must_stop(worker)) {
        /* Going through the route in order, it needs only the one world to start from. */
        int next = (from + rng_int(&worker->rng, 0, LONGEST_STEP)) % path.ticks;
        if (next < from) {
            trail_world_at(route, pilot->sim, 0, here);
            from = 0;
        }
        for (; from < next; from++) sim_tick(pilot->sim, here, path.buttons[from]);
        world_copy(pilot->world, here);
        Edit edit = random_edit(worker, &path, from);
        if (!play_edit(worker, &path, edit, &trial)) continue;
        if (trial.ticks < path.ticks) {
            found->from = clamp_int(from, 0, found->from);
            found->until = clamp_int(from + edit.ticks, found->until, route->ticks);
        } else if (adds_lines(&trial, &path, from) && !rng_one_in(&worker->rng, CLUTTER_ONE_IN)) {
            continue;
        }
        take_trial(&path, &trial, from);
        kept = true;
    }
    for (int tick = 0; kept && tick < path.ticks; tick++)
        replay_append(&found->replay, path.buttons[tick], 1);
    path_free(&path);
    path_free(&trial);
    free(here);
    return kept;
}
