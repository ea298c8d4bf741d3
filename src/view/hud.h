/* What is shown over a level in play: balls and presents at the top left, the clock at the top
 * right. It keeps within HUD_HEIGHT layout units of the top edge. */
#pragma once

#include "base/number.h"
#include "level/level.h"
#include "sim/world.h"
#include "view/canvas.h"

enum { HUD_HEIGHT = 72 };

typedef struct Hud {
    const Level *level;
    const World *world;
    const char *time; /* "0:12.408"; NULL hides the clock */
    bool has_delta;
    int delta_ticks; /* against a ghost or a best: negative is ahead */
    bool assisted;   /* marks the clock */
    bool high_contrast;
} Hud;

void hud_draw(Canvas *canvas, const Hud *hud);

/* A difference in time, with its sign: "+0.31", "−1:02.50". */
NumberText hud_delta(int ticks);
