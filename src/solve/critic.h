/* What a route or a search says about its level, in words for the level's author. The words for a
 * kind of thing are in its row of the table of things. Each string is the caller's to free(). */
#pragma once

#include "solve/deeds.h"

/* What a finishing route did without: "plates a and b were never pressed; 2 of 4 balls". It is
 * empty where the route made use of everything. */
char *critic_of_route(const Level *level, const Replay *route);

/* What a search with no route did achieve: "plate a was pressed; the largest ball was size 3". */
char *critic_of_tries(const Level *level, const Deeds *deeds);

/* "the pole (line 3, column 9) is walled in". */
char *critic_of_walls(const Level *level, const Thing *walled_in);

/* The nearest cell's place in the level's file: "line 12, column 30". */
char *critic_place(const Level *level, Vec at);
