/* What one thread searches with, and what every route that it finds must do. */
#pragma once

#include "base/rng.h"
#include "solve/improve/trail.h"
#include "solve/move.h"

typedef struct Worker {
    Pilot pilot;
    Rng rng;
    const World *first_finish; /* of the route that was given, with the presents to keep */
    int ball_limit;            /* or 0 */
    bool may_tuck;
    size_t memory;
    int64_t work_limit;             /* on pilot.work */
    bool (*goes_on)(void *context); /* asked often, for all other reasons to stop */
    void *context;
} Worker;

/* A route that a search has come to. */
typedef struct Found {
    Replay replay;
    int from, until; /* the ticks between which it made its gain */
} Found;

static inline bool worker_must_stop(const Worker *worker) {
    return worker->pilot.work >= worker->work_limit || !worker->goes_on(worker->context);
}

/* Whether the pilot's world has finished as it must. */
bool worker_succeeded(const Worker *worker);

/* Those buttons, with a random one pressed or let go, or with another direction. */
Buttons worker_change_buttons(Worker *worker, Buttons buttons);
