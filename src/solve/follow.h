/* Sending a new ball back to where the last one ended. Finding that way afresh for every place in
 * which a ball might be left would be most of the search's work. So the new ball repeats the moves
 * of an earlier one, skipping their loops, and mends the way where the world has changed. */
#pragma once

#include "solve/search.h"

/* Remembers the step if it is the best way yet to bring a lone ball of its size to its cell. */
void follow_note_way(Search *search, const Situation *situation, int32_t step);

/* In its first turn, a return trip follows its own last ball and the best way for each other size.
 * In a later turn it follows one of these. */
void follow_return_trip(Search *search, const State *return_trip, bool first_turn);
