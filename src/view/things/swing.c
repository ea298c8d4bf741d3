/* A swing: a seat with painted ends, on two ropes from hooks under a bar. */
#include "view/things/wood.h"

static const double BAR_RISE = 0.36, BAR_OVERHANG = 0.3, BAR_THICKNESS = 0.2; /* tiles */

enum { FARTHEST_ROOF = 3 }; /* cells */

/* An end of the bar is tied to a roof that is near, and in the open sky, to a balloon. */
static void draw_support(const Frame *frame, Vec end) {
    for (int y = floor_int(end.y) + 1; y <= floor_int(end.y) + FARTHEST_ROOF; y++) {
        if (!cell_solid(level_cell(frame->level, floor_int(end.x), y))) continue;
        wood_draw_rope(frame, (Vec[]){end, {end.x, y}}, 2);
        return;
    }
    frame_sprite_posed(frame, "swing-balloon", end, vec(1, 1),
                       0.06 * sin(frame->seconds * 1.3 + end.x), COLOUR_WHITE);
}

/* The bar is out of a ball's reach, so it is duller than the seat. */
static void draw_bar(const Frame *frame, const Vec hooks[2]) {
    Slab bar = {.centre = vec_lerp(hooks[0], hooks[1], 0.5), .axis = {1, 0}};
    double half = (hooks[1].x - hooks[0].x) / 2 + BAR_OVERHANG;
    Box box = {{-half, BAR_RISE - BAR_THICKNESS / 2}, {half, BAR_RISE + BAR_THICKNESS / 2}};
    wood_trace(frame, bar, box_grow(box, TIMBER_OUTLINE), BAR_THICKNESS / 2);
    wood_fill(frame, TIMBER_EDGE);
    wood_trace(frame, bar, box, BAR_THICKNESS / 2 - TIMBER_OUTLINE);
    wood_fill(frame, TIMBER_SHADE);
}

static void draw(const Frame *frame, int thing) {
    MachinePose pose = wood_pose(frame, thing);
    Slab seat = pose.parts[0];
    for (int i = 0; i < 2; i++) draw_support(frame, vec_add(pose.anchors[i], vec(0, BAR_RISE)));
    draw_bar(frame, pose.anchors);
    for (int i = 0; i < 2; i++) {
        wood_draw_rope(frame, (Vec[]){pose.anchors[i], slab_end(seat, 2 * i - 1)}, 2);
        frame_sprite(frame, "swing-hook", pose.anchors[i]);
    }
    Box box = box_grow((Box){{-seat.half.x, -0.04}, {seat.half.x, 0}}, seat.radius + 0.01);
    wood_draw_board(frame, seat, box, lesser(0.3, seat.half.x / 2));
    for (int side = -1; side <= 1; side += 2)
        frame_sprite(frame, "swing-knot", slab_to_world(seat, vec(side * seat.half.x, box.low.y)));
}

const ThingArt SWING_ART = {
    .draw[LAYER_BACK] = draw, .whereabouts = wood_whereabouts, .elbow_room = 1.5};
