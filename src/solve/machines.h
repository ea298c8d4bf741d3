/* What the search needs to know of machines: of any thing whose parts balls can move. */
#pragma once

#include "sim/thing.h"

/* The rules of the thing that the ball itself stands on, or empty ones. */
static inline const ThingRules *ground_rules(const Level *level, const Ball *ball) {
    const Ground *ground = &ball->body.ground;
    return ground->solid && ground->thing != NO_THING ? thing_rules(level, ground->thing)
                                                      : &NO_THING_RULES;
}

/* A key for the cell of a machine that can be pushed about, or 0 for any other. */
uint64_t loose_key(const Level *level, const Machine *machine);

/* The sum of those keys, for the machines within `reach` of a point. */
uint64_t loose_keys_near(const Level *level, const World *world, Vec at, double reach);

/* Whether one that can be pushed about is within `reach` in front of the ball. */
bool loose_ahead(const Level *level, const World *world, const Ball *ball, int direction,
                 double reach);

/* Whether one that can be pushed about is moving faster than that. */
bool loose_moving(const Level *level, const World *world, double speed);

/* A key for the inert balls that lie ready to be thrown, or 0 where there are none. */
uint64_t loaded_key(const Level *level, const World *world);

/* Where to land so as to throw a ball that lies ready, on the machine that is nearest in x to the
 * point, and lower. False where there is none. */
bool throwing_spot(const Level *level, const World *world, Vec at, Vec *spot);

/* Whether an inert ball is being flung up by a machine. */
bool throw_begun(const Level *level, const World *world);

/* Whether the parts of one that uses inert balls may come within `reach` of the point. */
bool machine_near(const Level *level, Vec at, double reach);

/* Whether a machine that throws is within `reach` of the point. */
bool thrower_near(const Level *level, const World *world, Vec at, double reach);
