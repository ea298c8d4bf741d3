/* Whom the player races at a level: the choices that the ghost's key steps through. Start from
 * (Lineup){0}, which is nobody. */
#pragma once

#include "play/race.h"
#include "ui/ui.h"

typedef enum Field {
    FIELD_NOBODY,
    FIELD_RIVALS, /* those that the player gave */
    FIELD_RIVALS_AND_BEST,
    FIELD_BEST,
    FIELD_AUTHOR,
    FIELD_HINT, /* the level's own replay */
    FIELD_COUNT,
} Field;

/* Where the race is. All that it points to must outlive the lineup. */
typedef struct Venue {
    const Level *level;
    const LevelId *id;
    const Rivals *rivals; /* may be NULL */
    int stage;            /* in a full run, or NO_STAGE */
    bool finished;        /* just now, which the store may not keep */
} Venue;

typedef struct Lineup {
    Field field;
    Race race;
    Recording *own; /* the best, the author's or the hint; may be NULL */
} Lineup;

void lineup_close(Lineup *lineup);

/* False, with nobody in the race, where the level has no such ghosts. */
bool lineup_choose(Lineup *lineup, Store *store, Venue venue, Field field);

/* Chooses the next that the level has. */
void lineup_next(Lineup *lineup, Store *store, Venue venue);

/* "Racing your best time", for the caller to free(). */
char *lineup_news(const Lineup *lineup);

/* Warns of each rival that does not fit these levels, once. */
void lineup_warn_of_misfits(Ui *ui, Rivals *rivals, const Level *const *levels, int count);
