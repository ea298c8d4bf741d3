/* The panel for tool-assisted runs: the numbers of the ball in play, and the input lines round the
 * present tick. It keeps no state. */
#pragma once

#include "replay/listing.h"
#include "replay/replay.h"
#include "view/canvas.h"

/* For how many more ticks a press of Jump would count although the ball has left the ground, and
 * for how many a press that was made too soon still will. */
int inspector_coyote_ticks(const Ball *ball);
int inspector_buffer_ticks(const Ball *ball);

/* Under the HUD, at the left. `heading` stands over the lines; one with no number shows none. */
void inspector_draw(Canvas *canvas, const World *world, const char *heading,
                    const Excerpt *excerpt);

/* The same for inputs that are in no file. */
void inspector_draw_inputs(Canvas *canvas, const World *world, const char *heading,
                           const Replay *inputs);
