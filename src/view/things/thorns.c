/* Thorns grow from whatever is beside them, or hang in the air as a burr. */
#include "view/things/things.h"

static void draw_cell(const Frame *frame, int thing, int x, int y) {
    (void)thing;
    double angle = cell_rooting(frame->level, x, y);
    bool rooted = angle != 0 || level_cell(frame->level, x, y - 1).shape != SHAPE_AIR;
    frame_sprite_posed(frame, rooted ? "thorns" : "thorn-burr", vec(x + 0.5, y + 0.5),
                       vec((x + y) % 2 ? -1 : 1, 1), angle, COLOUR_WHITE);
}

const ThingArt THORNS_ART = {.draw_cell[LAYER_BACK] = draw_cell, .sprawls = true};
