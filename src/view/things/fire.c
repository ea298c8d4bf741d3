/* Fire: pink at the edge, as all that hurts, and hot gold within. */
#include "view/things/things.h"

static void paint_cell(const Chunk *chunk, int thing, int x, int y) {
    (void)thing;
    if (!chunk->theme->high_contrast)
        image_glow(chunk->image, chunk_at(chunk, x + 0.5, y + 0.45), 1.45 * chunk->scale,
                   rgba(0xff7a5c, 0.36), BLEND_OVER);
}

static void draw_cell(const Frame *frame, int thing, int x, int y) {
    (void)thing;
    double time = frame->seconds + 9 * scatter(x, y, 81);
    for (int tongue = 0; tongue < 3; tongue++) {
        double side = tongue == 2 ? 0 : tongue * 2 - 1, size = tongue == 2 ? 1 : 0.62;
        double leap =
            stepped(0.09 * sin(time * 9 + tongue * 2) + 0.05 * sin(time * 15.7 + tongue), 0.035);
        frame_sprite_posed(frame, "flame", vec(x + 0.5 + 0.27 * side, y + 0.06),
                           vec(size * (1 - leap / 2) * (side < 0 ? -1 : 1), size * (1 + leap)),
                           stepped(0.2 * side + 0.06 * sin(time * 5 + tongue), TURN / 120),
                           COLOUR_WHITE);
    }
    if (level_cell(frame->level, x, y - 1).shape != SHAPE_AIR)
        frame_sprite(frame, "logs", vec(x + 0.5, y));
    for (int ember = 0; ember < 2; ember++) {
        double phase = time * 0.7 + ember * 0.5, risen = fraction(phase);
        Vec at = {x + scatter((int)phase, ember, 82) + 0.1 * sin(time * 4), y + 0.6 + risen};
        canvas_disc(frame->canvas, frame_at(frame, at), 0.05 * (1 - risen) * frame->viewport.scale,
                    COLOUR_GOLD);
    }
}

const ThingArt FIRE_ART = {
    .paint_cell = paint_cell, .draw_cell[LAYER_BACK] = draw_cell, .sprawls = true};
