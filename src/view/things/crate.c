/* A crate of any size: boards in a braced frame with iron corners, marked with its weight. */
#include "view/tag.h"
#include "view/things/wood.h"

#include "base/number.h"

static const double BOARD_WIDTH = 0.3, IRON = 0.24; /* tiles */
static const Colour IRON_GREY = RGB_INIT(0x5b6699);

static void draw_boards(const Frame *frame, Slab crate, Box panel) {
    wood_trace(frame, crate, box_grow(panel, 0.025), 0);
    wood_fill(frame, colour_mix(TIMBER_SHADE, TIMBER_EDGE, 0.55));
    int count = nearest_int((panel.high.x - panel.low.x) / BOARD_WIDTH);
    for (int i = 0; i < count; i++)
        wood_trace(frame, crate,
                   (Box){{mix(panel.low.x, panel.high.x, (double)i / count) + 0.012, panel.low.y},
                         {mix(panel.low.x, panel.high.x, (i + 1.0) / count) - 0.012, panel.high.y}},
                   0);
    wood_fill(frame, colour_mix(TIMBER, TIMBER_SHADE, 0.55));
}

/* A cross in each bay, and as many bays as keep them near to square. */
static void trace_braces(const Frame *frame, Slab crate, Box panel, double radius) {
    Vec size = vec_sub(panel.high, panel.low);
    int bays = nearest_int(greater(size.x, size.y) / lesser(size.x, size.y) * 0.8);
    Vec bay = size.x > size.y ? vec(size.x / bays, size.y) : vec(size.x, size.y / bays);
    for (int i = 0; i < bays; i++) {
        Vec low = vec_step(panel.low, size.x > size.y ? vec(bay.x, 0) : vec(0, bay.y), i);
        Vec high = vec_add(low, bay);
        wood_trace_line(frame, slab_to_world(crate, low), slab_to_world(crate, high), radius);
        wood_trace_line(frame, slab_to_world(crate, vec(low.x, high.y)),
                        slab_to_world(crate, vec(high.x, low.y)), radius);
    }
}

static void draw_irons(const Frame *frame, Slab crate, Box face) {
    for (int i = 0; i < 4; i++) {
        Vec centre = {(i & 1 ? 1 : -1) * (face.high.x - IRON / 2),
                      (i & 2 ? 1 : -1) * (face.high.y - IRON / 2)};
        wood_trace(frame, crate, box_around(centre, IRON / 2), 0.05);
        wood_fill(frame, IRON_GREY);
        canvas_disc(frame->canvas, frame_at(frame, slab_to_world(crate, centre)),
                    0.04 * frame->viewport.scale, rgb(0xdfe6ff));
    }
}

/* Puffs that it leaves behind. They go by its place, so they run backwards in a rewind. */
static void draw_dust(const Frame *frame, int thing) {
    enum { PUFFS = 4 };
    double speed = machine_sliding_speed(frame->level, frame->world, thing);
    if (fabs(speed) < 0.5) return;
    Box box = slab_bounds(wood_pose(frame, thing).parts[0]);
    double back = speed > 0 ? -1 : 1, heel = speed > 0 ? box.low.x : box.high.x;
    for (int i = 0; i < PUFFS; i++) {
        double age = fraction(-back * heel + (double)i / PUFFS);
        Vec at = {heel + back * 0.8 * age, box.low.y + 0.06 + age * (0.12 + 0.14 * (i % 2))};
        canvas_disc(frame->canvas, frame_at(frame, at),
                    stepped((0.07 + 0.08 * age) * frame->viewport.scale, 0.5),
                    rgba(0xf6f0ea, 0.9 * (1 - age)));
    }
}

static void draw(const Frame *frame, int thing) {
    MachinePose pose = wood_pose(frame, thing);
    if (pose.part_count == 0) return;
    Slab crate = pose.parts[0];
    Box whole = box_grow((Box){vec_scale(crate.half, -1), crate.half}, crate.radius + 0.01);
    double batten = lesser(0.1 + 0.08 * lesser(whole.high.x, whole.high.y), 0.22);
    Box face = box_grow(whole, -TIMBER_OUTLINE), panel = box_grow(face, -batten);
    draw_dust(frame, thing);
    wood_draw_board(frame, crate, whole, 0);
    draw_boards(frame, crate, panel);
    trace_braces(frame, crate, panel, 0.45 * batten + 0.022);
    wood_fill(frame, colour_mix(TIMBER_SHADE, TIMBER_EDGE, 0.55));
    trace_braces(frame, crate, panel, 0.45 * batten);
    wood_fill(frame, colour_mix(TIMBER, TIMBER_LIGHT, 0.35));
    draw_irons(frame, crate, face);
}

/* A weight with the number on it, since a tag would hide a small crate. */
static void draw_weight(const Frame *frame, int thing) {
    MachinePose pose = wood_pose(frame, thing);
    if (pose.part_count == 0) return;
    Slab crate = pose.parts[0];
    bool roomy = lesser(crate.half.x, crate.half.y) > 0.5;
    double size = (roomy ? 0.95 : 0.7) * tag_unit(frame) / frame->viewport.scale;
    int weight = frame->level->things[thing].weight;
    frame_sprite_posed(frame, "crate-weight", crate.centre, vec(size, size), 0, COLOUR_WHITE);
    frame_label(frame, number_text(weight, 0).chars,
                vec(crate.centre.x, crate.centre.y - 0.1 * size), size * (weight < 10 ? 0.6 : 0.5),
                COLOUR_WHITE);
}

const ThingArt CRATE_ART = {.draw = {[LAYER_BACK] = draw, [LAYER_LABELS] = draw_weight},
                            .whereabouts = wood_whereabouts};
