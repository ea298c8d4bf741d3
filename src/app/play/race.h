/* The ghost that the player races, and the time ahead of it or behind. Start from (Race){0}, which
 * races nobody. */
#pragma once

#include "app/app.h"
#include "app/play/reel.h"
#include "view/scene.h"

typedef struct Race {
    Reel *rival; /* may be NULL */
    char *label;
    GhostChoice choice; /* GHOST_OFF for none, and for a file */
    int delta;          /* in ticks; negative is ahead */
    int delta_tick;     /* when it was taken, or 0 */
} Race;

void race_close(Race *race);

/* Races that replay; one that cannot be played is told in a warning. */
bool race_file(Race *race, App *app, const char *path);

/* Races the player's best, the level's own replay, or nobody. False where there is no such ghost.
 * `level_path` may be NULL. */
bool race_choice(Race *race, App *app, GhostChoice choice, const char *level_path,
                 const Level *level);

/* Compares at a checkpoint or the pole, given the events of the tick that led to `tick`. */
void race_events(Race *race, const Events *events, const Level *level, int tick);

/* Whether `delta` belongs to the attempt that is now at `tick`. */
bool race_has_delta(Race *race, int tick);

/* Fills in the ghost for a frame; false where there is none to draw. */
bool race_ghost(Race *race, int tick, double alpha, Ghost *ghost);
