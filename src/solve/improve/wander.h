/* Blind changes to the inputs, each kept if the route finishes no later. Most gain nothing, but
 * they add up to other ways of doing the same, from which there is more to gain. */
#pragma once

#include "solve/improve/worker.h"

/* Makes a batch of them. False, with nothing to free, where none is kept. */
bool wander(Worker *worker, const Trail *route, Found *found);
