/* One thread's search: it takes states from its archive in turn, plays moves from them, and keeps
 * what is new. The level, the guide and the start must outlive it. */
#pragma once

#include "solve/archive.h"
#include "solve/prospects.h"
#include "solve/track.h"

typedef struct Search {
    Pilot pilot;
    const Guide *guide;
    const World *start;
    Goal goal;
    Archive *archive;
    Table ways; /* see follow.h */
    Prospects prospects;
    Detail novelty; /* of the result of the last search_play(), or DETAIL_COUNT */
    Rng rng;
    Deeds deeds;
    World *spare; /* scratch space for follow_return_trip() */

    int32_t finish;  /* the step that met the goal, or NO_STEP */
    int32_t nearest; /* the step that came nearest, and how it stood: */
    double nearest_remaining;
    int nearest_presents;
} Search;

/* NULL where nothing can be played from `start`, and the goal is not met there either. */
Search *search_new(const Level *level, const Guide *guide, const World *start, Goal goal,
                   uint64_t seed, double greed);
void search_free(Search *search);

/* Of the pilot's world. */
Situation search_look(const Search *search);

/* Plays a move on the pilot's world, which is that of step `from`, and keeps the result if it is
 * new at a detail up to `finest`. Returns its step; or NO_STEP where the ball that started it is
 * no longer there to go on. */
int32_t search_play(Search *search, int32_t from, Move move, Detail finest);

/* Keeps the pilot's world, which is that of `step`, if it is new at any detail. */
void search_keep(Search *search, int32_t step);

/* The moves that lead from the start to that step. */
Plan search_plan(const Search *search, int32_t step);

size_t search_bytes(const Search *search);
