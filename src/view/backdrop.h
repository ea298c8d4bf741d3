/* All that lies behind a level: a theme's sky, its ranges of hills and its weather. */
#pragma once

#include "view/canvas.h"

/* For menus: covers the canvas with the named theme, as it is `seconds` into a slow pan. */
void backdrop_draw(Canvas *canvas, const char *theme, double seconds);
