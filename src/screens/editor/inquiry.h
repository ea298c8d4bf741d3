/* "Can it be finished?": the solver at work while the editor goes on. On a desktop it has threads
 * of its own, and elsewhere a share of each frame. */
#pragma once

#include "screens/editor/last_run.h"
#include "solve/solve.h"

typedef struct Inquiry Inquiry;

/* Takes the level. */
Inquiry *inquiry_start(Level *level, bool threads);

/* Asks it to end soon, with the best that it has. */
void inquiry_stop(Inquiry *inquiry);

/* Call it in every frame. Returns whether it has ended. */
bool inquiry_update(Inquiry *inquiry);

SolveStatus inquiry_status(const Inquiry *inquiry);
double inquiry_seconds(const Inquiry *inquiry);

/* Stops it, waits for it and frees it. Unless `run` is NULL, that gets the route and the answer. */
void inquiry_finish(Inquiry *inquiry, LastRun *run);
