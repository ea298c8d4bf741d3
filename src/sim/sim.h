/* The simulation: buttons go in, a World moves on by one tick, and events come out.
 *
 * A Sim holds a level's terrain and the scratch space of a tick. It remembers nothing from one
 * tick to the next, so one Sim can serve any number of worlds of its level, in any order. It is
 * for one thread at a time, and its level must outlive it. */
#pragma once

#include "level/level.h"
#include "sim/events.h"
#include "sim/shapes.h"
#include "sim/world.h"

typedef struct Sim Sim;

/* What may be changed about a start. A replay records it, since play depends on it. */
typedef struct SimSetup {
    int rules; /* 0 for the level's own; never older than its things */
    bool unlimited_balls;
    bool practice; /* balls are given in the cell below, and no other starts active */
    int practice_x, practice_y;
} SimSetup;

static inline bool sim_setup_equal(SimSetup a, SimSetup b) {
    return a.rules == b.rules && a.unlimited_balls == b.unlimited_balls &&
           a.practice == b.practice && a.practice_x == b.practice_x && a.practice_y == b.practice_y;
}

/* Chipmunk greets standard output the first time it is used. Call this once, before any thread
 * starts, with standard output muted. */
void sim_load_library(void);

/* Plays a small scene on Chipmunk. False means that this build of it rounds differently from the
 * one that replays are recorded on, so that they may diverge. */
bool sim_physics_is_reference(void);

Sim *sim_new(const Level *level);
void sim_free(Sim *sim);
const Level *sim_level(const Sim *sim);

/* Fills `world` with tick 0. `setup` may be NULL. */
void sim_start(Sim *sim, World *world, const SimSetup *setup);

/* Runs one tick; a finished world no longer changes. The events last until the next call. */
const Events *sim_tick(Sim *sim, World *world, Buttons buttons);

/* Whether a size 1 ball fits in that cell at tick 0, as a practice start must. */
bool sim_has_room(Sim *sim, int x, int y);

typedef void ShapeVisitor(Capsule shape, void *context);

/* Visits, once each, the shapes that a ball of this world could meet in `area`, where they are now:
 * the terrain's outline as lines of radius 0, the things that are solid, and the things' bodies.
 * A shape may reach far outside the area, and one that moves is visited if it ever comes there. */
void sim_walk_shapes(const Sim *sim, const World *world, Box area, ShapeVisitor *visit,
                     void *context);
