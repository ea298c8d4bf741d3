/* A seesaw: a plank with painted ends, bolted to a trestle that reaches down to the ground. */
#include "view/things/wood.h"

enum { TALLEST_TRESTLE = 10 }; /* cells; with no ground so near, it has only a bracket */

static const double THICKNESS = 0.27, PAINTED_END = 0.75; /* tiles */
static const double RUNG_PITCH = 0.9;

static double ground_beneath(const Chunk *chunk, Vec pivot) {
    for (int y = floor_int(pivot.y) - 1; y >= floor_int(pivot.y) - TALLEST_TRESTLE; y--)
        if (y < 0 || chunk_cell(chunk, floor_int(pivot.x), y).shape != SHAPE_AIR) return y + 1;
    return pivot.y - 0.7;
}

static void trace_trestle(const Chunk *chunk, Vec pivot, double height, double radius) {
    double spread = lesser(0.3 + 0.22 * height, 1.1);
    for (int side = -1; side <= 1; side += 2)
        chunk_line(chunk, pivot, vec(pivot.x + side * spread, pivot.y - height), radius);
    int rungs = SDL_max(nearest_int(height / RUNG_PITCH), 1);
    for (int i = 1; i <= rungs; i++) {
        double down = (i - 0.25) / rungs, y = pivot.y - height * down;
        chunk_line(chunk, vec(pivot.x - spread * down, y), vec(pivot.x + spread * down, y),
                   radius - 0.025);
    }
}

/* Balls pass before it, so it is duller than the plank. */
static void paint(const Chunk *chunk, const Thing *seesaw) {
    Vec pivot = {box_centre(seesaw->bounds).x, seesaw->bounds.high.y - THICKNESS / 2};
    double height = pivot.y - ground_beneath(chunk, vec(pivot.x, seesaw->bounds.high.y));
    trace_trestle(chunk, pivot, height, 0.075);
    chunk_fill(chunk, TIMBER_SHADE, BLEND_UNDER);
    trace_trestle(chunk, pivot, height, 0.075 + TIMBER_OUTLINE);
    chunk_fill(chunk, TIMBER_EDGE, BLEND_UNDER);
}

static void draw(const Frame *frame, int thing) {
    Slab plank = wood_pose(frame, thing).parts[0];
    double half = plank.half.x + plank.radius, top = plank.radius + 0.01;
    wood_draw_board(frame, plank, (Box){{-half, top - THICKNESS}, {half, top}},
                    lesser(PAINTED_END, half / 2));
    /* A nail for each tile from the pivot, by which to judge a lever. */
    for (int i = -(int)(half - PAINTED_END); i < half - PAINTED_END; i++)
        canvas_disc(frame->canvas,
                    frame_at(frame, slab_to_world(plank, vec(i, top - 0.6 * THICKNESS))),
                    0.035 * frame->viewport.scale, TIMBER_EDGE);
    frame_sprite_posed(frame, "seesaw-pivot", slab_to_world(plank, vec(0, top - 0.2)), vec(1, 1),
                       angle_of(vec_left(plank.axis)), COLOUR_WHITE);
}

const ThingArt SEESAW_ART = {.paint = paint,
                             .paint_reach = TALLEST_TRESTLE,
                             .draw[LAYER_BACK] = draw,
                             .whereabouts = wood_whereabouts,
                             .elbow_room = 1};
