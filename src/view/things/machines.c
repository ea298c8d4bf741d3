/* The machines, in plain wood and rope. */
#include "view/things/things.h"

#include "sim/machine.h"

static const double ROPE_WIDTH = 0.06, EDGE_WIDTH = 0.04; /* tiles */
static const Colour WOOD = RGB_INIT(0xc98f52), ROPE = RGB_INIT(0xf0dcae);

static MachinePose pose_now(const Frame *frame, int thing) {
    Moment moment = frame->content->moment;
    return machine_pose(frame->level, moment.before, moment.after, moment.alpha, thing);
}

static Box whereabouts(const Frame *frame, int thing) {
    return box_union(machine_of(frame->world, thing)->bounds,
                     box_around(frame->level->things[thing].to, 0));
}

static void draw_line(const Frame *frame, Vec from, Vec to, double width, Colour colour) {
    canvas_line(frame->canvas, frame_at(frame, from), frame_at(frame, to),
                width * frame->viewport.scale, colour);
}

static void draw_slab(const Frame *frame, Slab slab, double grown, Colour colour) {
    if (slab.half.y == 0) {
        draw_line(frame, slab_end(slab, -1), slab_end(slab, 1), 2 * (slab.radius + grown), colour);
        return;
    }
    Vec corners[4];
    slab.half = vec_add(slab.half, vec(slab.radius + grown, slab.radius + grown));
    slab_corners(slab, corners);
    for (int i = 0; i < 4; i++) corners[i] = frame_at(frame, corners[i]);
    canvas_polygon(frame->canvas, corners, 4, colour);
}

static void draw_parts(const Frame *frame, int thing) {
    MachinePose pose = pose_now(frame, thing);
    for (int i = 0; i < pose.part_count; i++) {
        draw_slab(frame, pose.parts[i], EDGE_WIDTH / 2, COLOUR_INK);
        draw_slab(frame, pose.parts[i], -EDGE_WIDTH / 2, WOOD);
    }
}

static void draw_fixed(const Frame *frame, int thing) {
    MachinePose pose = pose_now(frame, thing);
    draw_parts(frame, thing);
    for (int i = 0; i < 2; i++)
        canvas_disc(frame->canvas, frame_at(frame, pose.anchors[i]),
                    2 * ROPE_WIDTH * frame->viewport.scale, COLOUR_GOLD);
}

static void draw_swing(const Frame *frame, int thing) {
    MachinePose pose = pose_now(frame, thing);
    for (int i = 0; i < 2; i++)
        draw_line(frame, pose.anchors[i], slab_end(pose.parts[0], 2 * i - 1), ROPE_WIDTH, ROPE);
    draw_fixed(frame, thing);
}

const ThingArt SEESAW_ART = {.draw[LAYER_BACK] = draw_fixed, .whereabouts = whereabouts};
const ThingArt BRIDGE_ART = {.draw[LAYER_BACK] = draw_fixed, .whereabouts = whereabouts};
const ThingArt SWING_ART = {.draw[LAYER_BACK] = draw_swing, .whereabouts = whereabouts};
const ThingArt CRATE_ART = {.draw[LAYER_BACK] = draw_parts, .whereabouts = whereabouts};
