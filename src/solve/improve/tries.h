/* The ways of looking for a better route. Each that succeeds fills `found`, for the caller to
 * replay_free(). */
#pragma once

#include "solve/improve/worker.h"

/* Searches a random stretch again, or does without a ball. It looks wider after more `failures`. */
bool try_faster(Worker *worker, const Trail *route, int failures, Found *found);

/* Follows the route under other rules, and finishes no later. */
bool try_other_rules(Worker *worker, const Trail *route, int rules, int failures, Found *found);

/* Plays `first` up to a tick and follows `second` from there, to finish before both. */
bool try_joined(Worker *worker, const Trail *first, int tick, const Trail *second, Found *found);
