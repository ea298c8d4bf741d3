#include "solve/improve/worker.h"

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
    enum { WAYS = BUTTON_LEFT | BUTTON_RIGHT };
    int choice = rng_int(&worker->rng, 0, 19);
    buttons &= (Buttons)~BUTTON_FREEZE;
    if (choice < 1) return buttons | BUTTON_FREEZE;
    if (choice < 2) return buttons ^ BUTTON_DOWN;
    if (choice < 6 && worker->may_tuck) return buttons ^ BUTTON_TUCK;
    if (choice < 13) return buttons ^ BUTTON_JUMP;
    int direction = (buttons_direction(buttons) + 1 + rng_int(&worker->rng, 1, 2)) % 3 - 1;
    return (Buttons)(buttons & ~WAYS) | buttons_towards(direction);
}
