/* What the search needs to know of lifts: of any thing that goes to and fro by the clock. */
#pragma once

#include "sim/thing.h"

static inline bool is_lift(const Thing *thing) { return THING_RULES[thing->kind]->offset; }

/* How far it is from where it starts, if no plate of that world changes before the tick. */
static inline Vec lift_travel(const Level *level, const World *world, const Thing *lift,
                              double tick) {
    return thing_offset(level, world, (int)(lift - level->things), tick);
}

/* Whether the lift ever comes within `reach` of the point. */
bool lift_passes(const Thing *lift, Vec at, double reach);

/* Whether, at that tick, the lift is about as near to the point as it ever gets, and near enough
 * to board. */
bool lift_at_hand(const Level *level, const World *world, const Thing *lift, Vec at, uint32_t tick);

/* Ticks from `now` until some lift next comes to be at hand, or 0 where none soon does. */
int lift_next_call(const Level *level, const World *world, Vec at, uint32_t now);

/* Ticks until the lift is as it was at tick `then`, or 0 where it is not soon. */
int lift_delay(const Level *level, const World *world, const Thing *lift, uint32_t then);
