/* What the player has won, as several screens show it. */
#pragma once

#include "replay/replay.h"
#include "store/standing.h"
#include "view/canvas.h"

/* Levels, presents and gold medals in a row, centred on a pixel; and author medals once there is
 * one. */
void tally_draw(Canvas *canvas, Tally tally, Vec centre);

/* For MEDAL_NONE, an empty outline. */
const char *medal_sprite(Medal medal);

/* The medal; or a rosette for a level that was finished without one. */
const char *standing_sprite(Standing standing);

/* A dash for none. */
static inline NumberText best_time_text(int ticks) {
    return ticks ? ticks_text(ticks) : (NumberText){"–"};
}
