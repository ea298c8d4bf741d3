#include "solve/improve/tidy.h"

#include "base/mem.h"

#include <stdlib.h>
#include <string.h>

/* A change is given up once the ball is this far from where it was. */
static const double ASTRAY = 1.5;

typedef struct Tidier {
    Worker *worker;
    const Trail *route;
    Buttons *buttons; /* of each tick */
    int ticks;
    int start, end; /* of the line in hand */
    World *at_start;
} Tidier;

static bool astray(const Tidier *tidier, const World *world) {
    const Ball *lead = newest_active(world);
    const Figure *was = &tidier->route->prints[world->tick].lead;
    return lead && was->size && vec_distance(lead->body.position, was->position) > ASTRAY;
}

/* Gives the line those buttons, if the route then still finishes in time. */
static bool try_buttons(Tidier *tidier, Buttons buttons) {
    Pilot *pilot = &tidier->worker->pilot;
    if (buttons == tidier->buttons[tidier->start] || worker_must_stop(tidier->worker)) return false;
    world_copy(pilot->world, tidier->at_start);
    for (int tick = tidier->start; tick < tidier->ticks && !pilot->world->finished; tick++) {
        pilot_tick(pilot, tick < tidier->end ? buttons : tidier->buttons[tick]);
        if (astray(tidier, pilot->world)) return false;
    }
    if (!worker_succeeded(tidier->worker)) return false;
    memset(tidier->buttons + tidier->start, buttons, (size_t)(tidier->end - tidier->start));
    tidier->ticks = (int)pilot->world->tick;
    return true;
}

/* A neighbour's buttons are taken only where they add nothing but a direction, or the line is too
 * short to mean anything. */
static bool try_neighbour(Tidier *tidier, int tick) {
    enum { FLICKER = 12 };
    if (tick < 0 || tick >= tidier->ticks) return false;
    Buttons added = tidier->buttons[tick] & (Buttons)~tidier->buttons[tidier->start];
    if (added & ~(BUTTON_LEFT | BUTTON_RIGHT) && tidier->end - tidier->start > FLICKER)
        return false;
    return try_buttons(tidier, tidier->buttons[tick]);
}

static bool tidy_line(Tidier *tidier) {
    static const Buttons EXTRAS[] = {BUTTON_DOWN, BUTTON_TUCK, BUTTON_JUMP};
    if (try_neighbour(tidier, tidier->start - 1) || try_neighbour(tidier, tidier->end)) return true;
    for (int i = 0; i < COUNT_OF(EXTRAS); i++)
        if (try_buttons(tidier, tidier->buttons[tidier->start] & (Buttons)~EXTRAS[i])) return true;
    return false;
}

/* Goes through the lines, and tells whether any changed. */
static bool sweep(Tidier *tidier) {
    Sim *sim = tidier->worker->pilot.sim;
    bool changed = false;
    trail_world_at(tidier->route, sim, 0, tidier->at_start);
    for (tidier->start = tidier->end = 0;
         tidier->start < tidier->ticks && !worker_must_stop(tidier->worker);) {
        Buttons own = tidier->buttons[tidier->start];
        while (tidier->end < tidier->ticks && tidier->buttons[tidier->end] == own) tidier->end++;
        changed |= tidy_line(tidier);
        for (; tidier->start < tidier->end; tidier->start++)
            sim_tick(sim, tidier->at_start, tidier->buttons[tidier->start]);
    }
    return changed;
}

Replay tidy_route(Worker *worker, const Trail *route) {
    enum { MOST_SWEEPS = 4 };
    Tidier tidier = {worker, route, mem_alloc((size_t)route->ticks, 1), route->ticks,
                     .at_start = world_new()};
    for (int tick = 0; tick < route->ticks; tick++)
        tidier.buttons[tick] = trail_buttons(route, tick);
    for (int i = 0; i < MOST_SWEEPS && sweep(&tidier); i++) continue;
    Replay tidy = {.setup = route->replay.setup};
    for (int tick = 0; tick < tidier.ticks; tick++) replay_append(&tidy, tidier.buttons[tick], 1);
    free(tidier.buttons);
    free(tidier.at_start);
    return tidy;
}
