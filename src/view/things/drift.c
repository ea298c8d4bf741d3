/* A drift: a bank of snow. */
#include "view/things/things.h"

static void draw_cell(const Frame *frame, int thing, int x, int y) {
    if (!frame->world->things[thing].drift.broken)
        canvas_fill(frame->canvas, viewport_rect(&frame->viewport, level_cell_box(x, y)),
                    frame->theme->land.snow);
}

const ThingArt DRIFT_ART = {.draw_cell[LAYER_BACK] = draw_cell};
