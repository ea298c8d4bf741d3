/* Which moves are worth trying from a state: a short list that is tried once from every state
 * that matters, and random ones for the gaps in that list. */
#pragma once

#include "base/rng.h"
#include "solve/move.h"

enum { MAX_CANDIDATES = 40 };

typedef struct Candidates {
    Move moves[MAX_CANDIDATES];
    int count;
} Candidates;

/* The moves that only take the ball somewhere, those in `direction` first. */
Candidates candidates_travel(const Level *level, const World *world, int direction);

/* Those, and the ones that change the ball or others. */
Candidates candidates_full(const Level *level, const World *world, bool may_freeze);

/* Drops the jumps that do not involve a ball or a crate nearby, for a state that is new only by
 * those. */
void candidates_narrow(Candidates *list, const Level *level, const World *world);

/* Whether another ball or a crate is close in front of the ball or of its base. */
bool candidates_can_push(const Level *level, const World *world, int direction);

Move candidates_random(const Level *level, const World *world, bool may_freeze, Rng *rng);
