/* The ghost that the player races, and the time ahead of it or behind. Start from (Race){0}, which
 * races nobody. */
#pragma once

#include "play/survey.h"
#include "ui/ui.h"
#include "view/scene.h"

typedef struct Race {
    Recording *rival; /* may be NULL, and then the next three are unused */
    Attempt attempt;
    Survey survey;
    char *label;
    GhostChoice choice; /* GHOST_OFF for none, and for a file */

    int delta;      /* in ticks; negative is ahead */
    int delta_tick; /* when it was taken, or 0 for none in this attempt */
} Race;

void race_close(Race *race);

/* Races that replay; one that cannot be played is told in a warning. */
void race_file(Race *race, Ui *ui, const char *path);

/* Races the player's best, the level's own replay, or nobody. False where there is no such ghost.
 */
bool race_choice(Race *race, Store *store, GhostChoice choice, const LevelId *id);

/* Compares at a checkpoint or the pole, given the events of the tick that led to `tick`. */
void race_events(Race *race, const Events *events, const Level *level, int tick);

/* Brings the ghost to the player's tick. */
void race_follow(Race *race, int tick);

/* Fills in the ghost for a frame; false where there is none to draw. */
bool race_ghost(const Race *race, double blend, Ghost *ghost);
