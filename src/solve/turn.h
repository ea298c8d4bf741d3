/* What a state does with its turn: its list of moves in the first, and random ones after that. */
#pragma once

#include "solve/search.h"

/* Gives the search's next state its turn. */
void turn_take(Search *search);
