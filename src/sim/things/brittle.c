/* A sheet of brittle ice cracks under its weight or more, and then nothing saves it. */
#include "sim/machines/machines.h"
#include "sim/stack.h"
#include "sim/things/things.h"

static bool brittle_step(Sim *sim, int thing) {
    BrittleState *state = &sim->world->things[thing].brittle;
    if (state->broken) return false;
    state->load =
        (uint16_t)(stacks_load_on(sim->world, thing) + crates_load_on_cells(sim, thing, 1));
    if (state->cracked_ticks == 0) {
        if (state->load < sim->level->things[thing].weight) return false;
        emit_thing(sim, EVENT_CRACK, thing);
    }
    if (state->cracked_ticks++ < ticks_in(sim->tuning->crack_time)) return true;
    state->broken = true;
    state->load = 0;
    emit_thing(sim, EVENT_SHATTER, thing);
    rest_disturb(sim);
    return false;
}

static bool brittle_is_changing(const ThingState *state) {
    return state->brittle.cracked_ticks > 0 && !state->brittle.broken;
}

static bool brittle_is_on(const ThingState *state) { return state->brittle.broken; }

static void brittle_hash(Hash *hash, const ThingState *state) {
    hash_thing_numbers(hash, state->brittle.load, state->brittle.cracked_ticks, 0,
                       state->brittle.broken);
}

const ThingRules BRITTLE_RULES = {
    .word_for_met = "stood on",
    .form = FORM_CELLS,
    .supports = SUPPORT_ON_TOP,
    .change = CHANGE_BROKEN,
    .uses_inert_balls = true,
    .is_on = brittle_is_on,
    .is_changing = brittle_is_changing,
    .hash = brittle_hash,
    .step = brittle_step,
};
