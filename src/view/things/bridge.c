/* A rope bridge: short boards on a rope, hung from a handrail that runs between two posts. */
#include "view/things/wood.h"

static const double RAIL_HEIGHT = 0.92, RAIL_DROOP = 0.3; /* tiles: at a post, and less midway */
static const double POST_SETBACK = 0.18, THICKNESS = 0.26;

static void draw_boards(const Frame *frame, Slab plank) {
    double top = plank.radius + 0.01;
    for (int half = -1; half <= 0; half++)
        wood_draw_board(frame, plank,
                        (Box){{half * 0.5 + 0.015, top - THICKNESS}, {half * 0.5 + 0.485, top}}, 0);
    for (int side = -1; side <= 1; side += 2)
        canvas_disc(frame->canvas, frame_at(frame, slab_to_world(plank, vec(side * 0.25, -0.05))),
                    0.03 * frame->viewport.scale, TIMBER_EDGE);
}

static void draw(const Frame *frame, int thing) {
    MachinePose pose = wood_pose(frame, thing);
    int last = pose.part_count;
    Vec deck[LEVEL_LONGEST_BRIDGE + 1] = {0}, rail[LEVEL_LONGEST_BRIDGE + 1];
    for (int i = 0; i <= last; i++) {
        bool end = i == 0 || i == last;
        double along = (double)i / last;
        deck[i] = end ? vec_step(pose.anchors[i > 0], vec(POST_SETBACK, 0), i > 0 ? 1 : -1)
                      : vec_lerp(slab_end(pose.parts[i - 1], 1), slab_end(pose.parts[i], -1), 0.5);
        rail[i] = vec(deck[i].x, deck[i].y + RAIL_HEIGHT - 4 * RAIL_DROOP * along * (1 - along));
        if (end || !frame_shows(frame, deck[i], 1)) continue;
        wood_trace_line(frame, deck[i], rail[i], 0.035);
        wood_fill(frame, TIMBER_EDGE);
        wood_trace_line(frame, deck[i], rail[i], 0.016);
        wood_fill(frame, TIMBER_LIGHT);
    }
    wood_draw_rope(frame, rail, last + 1);
    wood_draw_rope(frame, deck, last + 1);
    for (int i = 0; i < last; i++)
        if (frame_shows(frame, pose.parts[i].centre, 1)) draw_boards(frame, pose.parts[i]);
    frame_sprite(frame, "bridge-post", deck[0]);
    frame_sprite(frame, "bridge-post", deck[last]);
}

const ThingArt BRIDGE_ART = {
    .draw[LAYER_BACK] = draw, .whereabouts = wood_whereabouts, .elbow_room = 0.7};
