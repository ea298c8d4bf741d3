/* A checkpoint: a lantern that lights, and a pennant that runs up its mast and flies. */
#include "view/things/things.h"

static bool is_on(const Frame *frame, int thing) { return frame->world->checkpoint == thing; }

static void draw_pennant(const Frame *frame, Vec hoist, double on) {
    enum { STEPS = 8 };
    Vec points[2 * STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        double along = (double)i / STEPS, half = 0.28 * (1 - along);
        double wave = mix(0.02, 0.09, on) * along * sin(frame->seconds * 6 - along * 5);
        Vec spine = {hoist.x + along * mix(0.7, 1.05, on),
                     hoist.y + wave - (1 - on) * 0.3 * along * along};
        points[i] = frame_at(frame, vec(spine.x, spine.y + half));
        points[2 * STEPS - i] = frame_at(frame, vec(spine.x, spine.y - half));
    }
    canvas_polygon(frame->canvas, points, 2 * STEPS + 1,
                   colour_mix(rgb(0x3fb58f), rgb(0x5cf0ae), on));
    canvas_stroke(frame->canvas, points, 2 * STEPS + 1, 0.045 * frame->viewport.scale,
                  rgb(0xe9fff5));
}

static void draw(const Frame *frame, int thing) {
    const Thing *checkpoint = &frame->level->things[thing];
    Vec foot = thing_foot(checkpoint);
    double on = smooth(frame->on[thing]), top = checkpoint->bounds.high.y;
    Vec lantern = {foot.x, top - 0.32};
    frame_glow(frame, lantern, 1.6, rgba(0xffcf6b, 0.55 * stepped(on, 0.5)));
    draw_pennant(
        frame,
        vec(foot.x, mix(lesser(foot.y + 0.9, top - 0.6), greater(top - 0.95, foot.y + 0.4), on)),
        on);
    frame_sprite_posed(frame, "mast", foot, vec(1, top - foot.y - 0.5), 0, COLOUR_WHITE);
    frame_sprite(frame, on > 0.5 ? "lantern-lit" : "lantern", lantern);
}

const ThingArt CHECKPOINT_ART = {.draw = {[LAYER_BACK] = draw, [LAYER_LABELS] = source_draw_size},
                                 .is_on = is_on};
