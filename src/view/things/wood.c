#include "view/things/wood.h"

static const Colour ROPE = RGB_INIT(0xf7e3b5), ROPE_TWIST = RGB_INIT(0xb98d58);
static const double ROPE_RADIUS = 0.035, TWIST_PITCH = 0.17; /* tiles */

MachinePose wood_pose(const Frame *frame, int thing) {
    Moment moment = frame->content->moment;
    return machine_pose(frame->level, moment.before, moment.after, moment.alpha, thing);
}

Box wood_whereabouts(const Frame *frame, int thing) {
    const Thing *machine = &frame->level->things[thing];
    Box parts = machine_of(frame->world, thing)->bounds;
    return box_union(parts, box_union(machine->bounds, box_around(machine->to, 0)));
}

void wood_trace(const Frame *frame, Slab slab, Box box, double corner_radius) {
    Pen *pen = &frame->canvas->pen;
    Box core = box_grow(box, -corner_radius);
    Vec corners[] = {{core.low.x, core.high.y}, core.high, {core.high.x, core.low.y}, core.low};
    double angle = angle_of(vec_left(slab.axis));
    for (int i = 0; i < 4; i++) {
        Vec corner = frame_at(frame, slab_to_world(slab, corners[i]));
        if (corner_radius > 0)
            pen_arc(pen, corner, corner_radius * frame->viewport.scale, angle + (i - 1) * TURN / 4,
                    angle + i * TURN / 4);
        else
            pen_to(pen, corner);
    }
    pen_close(pen);
}

void wood_trace_line(const Frame *frame, Vec from, Vec to, double radius) {
    pen_capsule(&frame->canvas->pen, frame_at(frame, from), frame_at(frame, to),
                radius * frame->viewport.scale);
}

void wood_fill(const Frame *frame, Colour colour) {
    canvas_fill_pen(frame->canvas, paint_over(colour));
}

void wood_draw_board(const Frame *frame, Slab slab, Box box, double painted) {
    static const double CORNER = 0.08, LIT = 0.06;
    wood_trace(frame, slab, box, CORNER);
    wood_fill(frame, TIMBER_EDGE);
    Box face = box_grow(box, -TIMBER_OUTLINE);
    wood_trace(frame, slab, face, CORNER - TIMBER_OUTLINE);
    wood_fill(frame, TIMBER);
    for (int side = 0; side < 2 && painted > 0; side++) {
        double left = side ? face.high.x - painted : face.low.x;
        wood_trace(frame, slab, (Box){{left, face.low.y}, {left + painted, face.high.y}},
                   CORNER - TIMBER_OUTLINE);
        wood_fill(frame, TOY_PAINT);
    }
    wood_trace(frame, slab, (Box){{face.low.x, face.high.y - LIT}, face.high}, LIT / 2);
    wood_fill(frame, rgba(0xfff3d6, 0.55));
}

/* Filling costs by the box round what is traced, so a slanting rope goes a short piece at a time.
 */
static void draw_strand(const Frame *frame, Vec from, Vec to, double radius, Colour colour) {
    static const double PIECE = 1.5;
    int pieces = (int)(vec_distance(from, to) / PIECE) + 1;
    for (int i = 0; i < pieces; i++) {
        Vec start = vec_lerp(from, to, (double)i / pieces);
        if (!frame_shows(frame, start, PIECE + radius)) continue;
        wood_trace_line(frame, start, vec_lerp(from, to, (i + 1.0) / pieces), radius);
        wood_fill(frame, colour);
    }
}

static void draw_twists(const Frame *frame, Vec from, Vec to) {
    enum { AT_ONCE = 8 };
    Vec along = vec_unit(vec_sub(to, from), vec(1, 0));
    Vec slant = vec_scale(vec_add(along, vec_right(along)), 0.7 * ROPE_RADIUS);
    int count = nearest_int(vec_distance(from, to) / TWIST_PITCH);
    for (int i = 0; i < count; i++) {
        Vec at = vec_lerp(from, to, (i + 0.5) / count);
        if (frame_shows(frame, at, 0))
            wood_trace_line(frame, vec_sub(at, slant), vec_add(at, slant), 0.014);
        if (i % AT_ONCE == AT_ONCE - 1 || i == count - 1) wood_fill(frame, ROPE_TWIST);
    }
}

void wood_draw_rope(const Frame *frame, const Vec *points, int count) {
    for (int i = 1; i < count; i++)
        draw_strand(frame, points[i - 1], points[i], ROPE_RADIUS + 0.022, TIMBER_EDGE);
    for (int i = 1; i < count; i++) draw_strand(frame, points[i - 1], points[i], ROPE_RADIUS, ROPE);
    for (int i = 1; i < count && frame->viewport.scale >= 3 * SMALLEST_DETAILED; i++)
        draw_twists(frame, points[i - 1], points[i]);
}
