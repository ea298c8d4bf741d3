/* Finding a plainer way to do what a route does. The search's first route wanders and hops, since
 * it kept whichever move got somewhere first. This searches again, best first, among states that
 * resemble the route's own, rolling where it can and cutting every loop. */
#pragma once

#include "solve/guide.h"
#include "solve/track.h"

/* The plan must meet the goal from `start`. It is replaced if a cheaper one turns up within `work`
 * ticks. */
void replan(Plan *plan, Pilot *pilot, const Guide *guide, const World *start, Goal goal,
            int64_t work);
