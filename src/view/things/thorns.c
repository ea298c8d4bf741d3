/* Thorns grow from whatever is beside them, or hang in the air as a burr. */
#include "view/things/things.h"

/* They stand on the floor, or else on a roof or a wall. */
static double growing_angle(const Level *level, int x, int y) {
    if (level_cell(level, x, y - 1).shape != SHAPE_AIR) return 0;
    if (cell_solid(level_cell(level, x, y + 1))) return TURN / 2;
    if (cell_solid(level_cell(level, x - 1, y))) return TURN / 4;
    if (cell_solid(level_cell(level, x + 1, y))) return -TURN / 4;
    return 0;
}

static void draw_cell(const Frame *frame, int thing, int x, int y) {
    (void)thing;
    double angle = growing_angle(frame->level, x, y);
    bool rooted = angle != 0 || level_cell(frame->level, x, y - 1).shape != SHAPE_AIR;
    frame_sprite_posed(frame, rooted ? "thorns" : "thorn-burr", vec(x + 0.5, y + 0.5),
                       vec((x + y) % 2 ? -1 : 1, 1), angle, COLOUR_WHITE);
}

const ThingArt THORNS_ART = {.draw_cell[LAYER_BACK] = draw_cell, .sprawls = true};
