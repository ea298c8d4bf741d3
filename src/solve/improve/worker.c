#include "solve/improve/worker.h"

#include "base/mem.h"
#include "sim/thing.h"

bool worker_succeeded(const Worker *worker) {
    const World *world = worker->pilot.world;
    if (!world->finished || (worker->ball_limit && world->balls_used > worker->ball_limit))
        return false;
    for (int i = 0; i < world->thing_count; i++)
        if (thing_rules(worker->pilot.level, i)->change == CHANGE_COLLECTED &&
            thing_is_on(&worker->first_finish->things[i]) && !thing_is_on(&world->things[i]))
            return false;
    return true;
}

Buttons worker_change_buttons(Worker *worker, Buttons buttons) {
    enum { WAY = BUTTON_LEFT | BUTTON_RIGHT, JUMP = BUTTON_JUMP, TUCK = BUTTON_TUCK };
    /* Each is here as often as it should be chosen. */
    static const Buttons CHANGES[] = {WAY,  WAY,  WAY,  WAY,  WAY,         WAY,          WAY,
                                      JUMP, JUMP, JUMP, JUMP, JUMP,        JUMP,         JUMP,
                                      TUCK, TUCK, TUCK, TUCK, BUTTON_DOWN, BUTTON_FREEZE};
    Buttons change = CHANGES[rng_int(&worker->rng, 0, COUNT_OF(CHANGES) - 1)];
    buttons &= (Buttons)~BUTTON_FREEZE;
    if (change == TUCK && !worker->may_tuck) change = JUMP;
    if (change != WAY) return buttons ^ change;
    int direction = (buttons_direction(buttons) + 1 + rng_int(&worker->rng, 1, 2)) % 3 - 1;
    return (Buttons)(buttons & ~WAY) | buttons_towards(direction);
}
