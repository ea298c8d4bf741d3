/* A door opens and closes as its plates say, and waits rather than close on a body. */
#include "sim/things/things.h"

#include "sim/machines/machines.h"

/* A body that only rests against the doorway is not in it. */
static const Vec DOORWAY_INSET = {0.005, 0.005};

static bool in_doorway(const Sim *sim, int thing, const Body *body) {
    return thing_covers(sim, thing, body->position, body->radius, DOORWAY_INSET);
}

static bool obstructed(const Sim *sim, int thing) {
    const World *world = sim->world;
    for (int i = 0; i < world->ball_count; i++)
        if (in_doorway(sim, thing, &world->balls[i].body)) return true;
    if (world->rules >= 2) {
        for (int i = 0; i < world->thing_count; i++)
            if (thing_body(world, i) && in_doorway(sim, thing, thing_body(world, i))) return true;
        return machines_cover(sim, thing);
    }
    /* Under rules 1, even a flattened crawler holds it open. */
    for (int i = 0; i < world->thing_body_count; i++)
        if (in_doorway(sim, thing, &world->thing_bodies[i])) return true;
    return false;
}

/* One that has only plates to close it is open until they do. */
static bool is_wanted_open(const Thing *door, DoorState state) {
    if (door->plates.working > 0)
        return enough_plates(door, state.opening, door->plates.working) && state.closing == 0;
    return door->plates.closing > 0 && !enough_plates(door, state.closing, door->plates.closing);
}

static void door_start(Sim *sim, int thing) {
    DoorState *state = &sim->world->things[thing].door;
    state->open = is_wanted_open(&sim->level->things[thing], *state);
}

static void door_signal(Sim *sim, int thing, Wire wire, bool pressed) {
    ThingState *state = &sim->world->things[thing];
    uint16_t *count = wire.closes ? &state->door.closing : &state->door.opening;
    *count = (uint16_t)(*count + (pressed ? 1 : -1));
    state->awake = true;
}

static bool door_step(Sim *sim, int thing) {
    DoorState *state = &sim->world->things[thing].door;
    bool wanted_open = is_wanted_open(&sim->level->things[thing], *state);
    if (wanted_open == state->open) return false;
    if (!wanted_open && obstructed(sim, thing)) return true;
    state->open = wanted_open;
    emit_thing(sim, wanted_open ? EVENT_DOOR_OPEN : EVENT_DOOR_CLOSE, thing);
    rest_disturb(sim);
    return false;
}

static bool door_is_on(const ThingState *state) { return state->door.open; }

static void door_hash(Hash *hash, const ThingState *state) {
    hash_thing_numbers(hash, state->door.opening, state->door.closing, 0, state->door.open);
}

const ThingRules DOOR_RULES = {
    .word_for_on = "opened",
    .word_for_met = "passed",
    .form = FORM_CELLS,
    .change = CHANGE_OPENED,
    .is_on = door_is_on,
    .hash = door_hash,
    .start = door_start,
    .signal = door_signal,
    .step = door_step,
};
