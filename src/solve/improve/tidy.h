/* Taking out of a route the presses that do nothing for it, of which a search leaves many. */
#pragma once

#include "solve/improve/worker.h"

/* The same route, no slower, with as few lines as there was time for. Release with replay_free().
 */
Replay tidy_route(Worker *worker, const Trail *route);
