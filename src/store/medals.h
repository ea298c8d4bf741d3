/* The times that earn a level's medals: three from its par, and one from NAME.author.replay. */
#pragma once

#include "level/level.h"
#include "store/level_id.h"

typedef enum Medal {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_AUTHOR,
    MEDAL_COUNT,
} Medal;

typedef struct Medals {
    int ticks[MEDAL_COUNT]; /* the slowest time that earns each; 0 for one that the level lacks */
} Medals;

/* "Gold". Empty for MEDAL_NONE. */
const char *medal_name(Medal medal);

/* Plays the author's replay, which counts only if it finishes the level from its own start. */
Medals medals_of(const LevelId *id, const Level *level);

/* For menus: takes that replay's length on trust, and simulates nothing. */
Medals medals_listed(const LevelId *id, int par_ticks);

/* The highest that a time earns, and the one after that. A time of 0 earns none. */
Medal medal_for(Medals medals, int ticks);
Medal medal_after(Medals medals, Medal medal);
