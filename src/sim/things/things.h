/* What the files of the things share. Private to sim/. */
#pragma once

#include "sim/thing.h"
#include "sim/tick.h"

extern const ThingRules BEAM_RULES, BRITTLE_RULES, CHECKPOINT_RULES, CRAWLER_RULES, RAMP_RULES,
    DRIFT_RULES, DOOR_RULES, FIRE_RULES, LIFT_RULES, PLANET_RULES, PLATE_RULES, POLE_RULES,
    PRESENT_RULES, THORNS_RULES, WATER_RULES, WIND_RULES, SEESAW_RULES, BRIDGE_RULES, SWING_RULES,
    CRATE_RULES;

/* For a `hash` hook. Released replays fix the places of these four, with 0 for one not used. */
void hash_thing_numbers(Hash *hash, int amount, int ticks, int direction, bool on);

/* Whether a circle overlaps one of the thing's cells, each made smaller by `inset` all round. */
bool thing_covers(const Sim *sim, int thing, Vec centre, double radius, Vec inset);

/* The same for anywhere on the ball's way in this tick; `where`, if not NULL, gets that place. */
bool thing_meets(const Sim *sim, int thing, int ball, Vec inset, Vec *where);

/* Whether the ball stands on the thing, and did not when the tick began. */
static inline bool thing_boarded(const Sim *sim, int thing, int ball) {
    return sim->world->balls[ball].body.ground.thing == thing &&
           sim->notes[ball].before.body.ground.thing != thing;
}

/* The inset of what hurts: a near miss is a miss. */
static const Vec HAZARD_INSET = {0.25, 0.25};

/* Whether `pressed` of that many plates are all that a door or a lift needs. */
static inline bool enough_plates(const Thing *thing, int pressed, int count) {
    return pressed >= (thing->needs_all ? count : 1);
}
