#include "sim/things/things.h"

static const ThingRules IGLOO_RULES = {.gives_balls = true};
static const ThingRules ONLY_SEEN = {.form = FORM_NONE};

const ThingRules *const THING_RULES[THING_KIND_COUNT] = {
    [THING_IGLOO] = &IGLOO_RULES,
    [THING_POLE] = &POLE_RULES,
    [THING_CHECKPOINT] = &CHECKPOINT_RULES,
    [THING_PRESENT] = &PRESENT_RULES,
    [THING_THORNS] = &THORNS_RULES,
    [THING_FIRE] = &FIRE_RULES,
    [THING_WATER] = &WATER_RULES,
    [THING_WIND] = &WIND_RULES,
    [THING_PLATE] = &PLATE_RULES,
    [THING_DOOR] = &DOOR_RULES,
    [THING_BRITTLE] = &BRITTLE_RULES,
    [THING_LIFT] = &LIFT_RULES,
    [THING_BEAM] = &BEAM_RULES,
    [THING_PLANET] = &PLANET_RULES,
    [THING_CRAWLER] = &CRAWLER_RULES,
    [THING_SIGN] = &ONLY_SEEN,
    [THING_LANDMARK] = &ONLY_SEEN,
    [THING_RAMP] = &RAMP_RULES,
    [THING_DRIFT] = &DRIFT_RULES,
    [THING_SEESAW] = &SEESAW_RULES,
    [THING_BRIDGE] = &BRIDGE_RULES,
    [THING_SWING] = &SWING_RULES,
    [THING_CRATE] = &CRATE_RULES,
};

const ThingRules NO_THING_RULES = {.form = FORM_NONE};

Capsule thing_capsule(const Thing *thing) { return THING_RULES[thing->kind]->capsule(thing); }

void hash_thing_numbers(Hash *hash, int amount, int ticks, int direction, bool on) {
    hash_int(hash, amount);
    hash_int(hash, ticks);
    hash_int(hash, direction);
    hash_int(hash, on);
}

void thing_hash(Hash *hash, const ThingState *state) {
    const ThingRules *rules = THING_RULES[state->kind];
    if (rules->hash)
        rules->hash(hash, state);
    else
        hash_thing_numbers(hash, 0, 0, 0, false);
    hash_int(hash, state->awake);
}
