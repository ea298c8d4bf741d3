/* The machines' share of a tick, and what the other rules ask of them. Private to sim/.
 *
 * To a ball's own rules a part is ground that moves, as a lift is. Between deciding its velocity
 * and travelling, the machines near each other and the balls on them are solved together, as an
 * island: that is where a ball's weight bears on a part, and where a part throws a ball. */
#pragma once

#include "sim/machine.h"
#include "sim/tick.h"

/* NULL for a level with no machines. */
Machinery *machinery_new(const Level *level);
void machinery_free(Machinery *machinery);

/* The steps, in their order. */
void machines_wake(Sim *sim);
void machines_solve(Sim *sim);
void machines_move(Sim *sim);
void machines_push_out_balls(Sim *sim);

/* Starts a machine's wait for rest anew. */
void machine_stir(World *world, Machine *machine);

/* Appends the sides of the parts that reach into `area`, as a body at `from` would meet them. */
void machines_gather(const World *world, Box area, Vec from, Nearby *nearby);
void machines_walk_shapes(const World *world, Box area, ShapeVisitor *visit, void *context);

/* How deep the circle is in the part that it is deepest in, or 0. `out` is the shortest way out. */
double machines_depth(const World *world, Vec centre, double radius, Vec *out);

/* Moves a body out of the parts that have come into it. False if it is squeezed. */
bool machines_push_out(const Sim *sim, Body *body);

/* Moves a body straight up, until it is clear of the parts. False if terrain is in the way. */
bool machines_lift_clear(const Sim *sim, Body *body);

/* Whether a part is in one of the thing's cells. */
bool machines_cover(const Sim *sim, int thing);

/* The weight of the crates that stand on the thing's cells, with all that is on them. `height` is
 * 0 for the cells' floors and 1 for their tops. */
int crates_load_on_cells(const Sim *sim, int thing, int height);
int crates_load_on(const Sim *sim, Slab surface);
