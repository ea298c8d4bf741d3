/* Ghosts in motion on one level, and the time ahead of each or behind it. It needs no window, and
 * follows any attempt: the player's, or a recorded one. (Race){0} has no ghosts.
 *
 *     race_enter_rivals(&race, &rivals, level, NO_STAGE);
 *     each tick:   milestones_note(&own, events, world);
 *     each frame:  race_follow(&race, tick), then race_ghosts() and race_gaps() */
#pragma once

#include "play/milestones.h"
#include "play/rivals.h"
#include "play/way.h"
#include "replay/playback.h"
#include "replay/timeline.h"
#include "view/hud.h"
#include "view/scene.h"

enum { RACE_MAX = SCENE_MAX_GHOSTS };
_Static_assert(RIVALS_MAX + 1 <= RACE_MAX, "the player's best can join all of the rivals");

typedef struct Runner {
    Showing showing;
    const char *name;
    Colour colour;
    Sim *sim; /* its own, or that of a runner before it */
    bool owns_sim;

    Timeline *timeline; /* as far as it has been seen */
    World *before;      /* a tick ago */
    bool keeps_up;      /* it has reached the tick that is followed, or its own end */

    Playback scout; /* runs ahead, to find the milestones */
    Milestones milestones;
    bool guides; /* set before it is first followed, to have its way marked */
    Way way;
} Runner;

typedef struct Race {
    Runner runners[RACE_MAX];
    int count;
    int tick; /* as last followed */
} Race;

/* The name and what is shown must outlive the race. */
void race_enter(Race *race, Showing showing, const char *name, Colour colour);

/* Enters each that has something to show: see rival_showing(). */
void race_enter_rivals(Race *race, const Rivals *rivals, const Level *level, int stage);

/* Leaves a race with no ghosts. */
void race_close(Race *race);

/* Brings the ghosts to that tick. The work is done a few milliseconds at a time, and a ghost that
 * has yet to get there is hidden. Returns whether it is all done, for a caller that can wait. */
bool race_follow(Race *race, int tick);

/* Those to be drawn, `blend` of the way from the tick before. Returns how many. */
int race_ghosts(const Race *race, double blend, Ghost ghosts[RACE_MAX]);

/* How an attempt with those milestones stands against each runner, for the HUD. In a full run,
 * `ticks_before` is the time before the attempt, and other runs are compared by their totals.
 * Returns how many. */
int race_gaps(const Race *race, const Milestones *own, int ticks_before, Gap gaps[RACE_MAX]);
