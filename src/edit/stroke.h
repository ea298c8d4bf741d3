/* Painting cells, along the way that the mouse has gone. */
#pragma once

#include "edit/area.h"

typedef enum StrokeShape {
    STROKE_BRUSH,
    STROKE_LINE, /* of terrain, with a slope on each diagonal step */
    STROKE_RECTANGLE,
    STROKE_FILL, /* of water, only up to the row where it starts */
    STROKE_HILL, /* the way is a skyline, with ground beneath it and slopes on its steps */
} StrokeShape;

/* `paint` names a tile or a kind. Either slope stands for the one that suits its neighbours, and a
 * thing that cannot be painted is placed. `way` has at least one cell, and may leave the map. */
void stroke_paint(Blueprint *blueprint, StrokeShape shape, const char *paint, const Spots *way);
