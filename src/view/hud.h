/* What is shown over a level in play: balls and presents at the top left, the clock at the top
 * right. It keeps within HUD_HEIGHT layout units of the top edge, but for what it says of ghosts,
 * which hangs under the clock. */
#pragma once

#include "base/number.h"
#include "level/level.h"
#include "sim/world.h"
#include "view/canvas.h"

enum { HUD_HEIGHT = 72 };

/* How the attempt stands against a ghost. */
typedef struct Gap {
    const char *name;
    Colour colour;
    const char *place; /* where it was last taken: "Door"; NULL while there is none to show */
    int ticks;         /* negative is ahead */
    int age;           /* in ticks */
} Gap;

typedef struct Hud {
    const Level *level;
    const World *world;
    const char *time; /* "0:12.408"; NULL hides the clock */
    const Gap *gaps;  /* one is shown beside the clock, and several in a list under it */
    int gap_count;
    bool assisted; /* marks the clock */
    bool high_contrast;
} Hud;

void hud_draw(Canvas *canvas, const Hud *hud);

/* A difference in time, with its sign: "+0.31", "−1:02.50". */
NumberText hud_delta(int ticks);

/* A tie counts as ahead. */
static inline Colour hud_delta_colour(int ticks) {
    return ticks <= 0 ? COLOUR_AHEAD : COLOUR_BEHIND;
}
