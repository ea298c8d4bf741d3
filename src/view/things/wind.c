/* Wind: a pale draught that marks its cells, with arrowheads and streaks that ride along it. */
#include "view/things/things.h"

static void paint_cell(const Chunk *chunk, int wind, int x, int y) {
    double radii[4];
    for (int i = 0; i < 4; i++) {
        Cell beside = chunk_cell(chunk, x + (i == 0 || i == 3 ? -1 : 1), y);
        Cell past = chunk_cell(chunk, x, y + (i < 2 ? 1 : -1));
        bool open = !cell_holds(beside, wind) && !cell_holds(past, wind) && !cell_solid(beside) &&
                    !cell_solid(past);
        radii[i] = open * 0.45 * chunk->scale;
    }
    pen_corners(chunk->pen, chunk_box(chunk, x, y, x + 1, y + 1), radii);
    chunk_fill(chunk, rgba(0xdff6ff, chunk->theme->high_contrast ? 0.25 : 0.12), BLEND_UNDER);
}

static void draw_cell(const Frame *frame, int thing, int x, int y) {
    Vec force = frame->level->things[thing].force, along = vec_unit(force, vec(0, 1));
    double speed = clamp(0.8 + vec_length(force) / 60, 1, 3);
    double phase = frame->seconds * speed * 0.6 + scatter(x, y, 85), gone = fraction(phase);
    double aside = scatter(x + (int)phase, y, 86) - 0.5;
    bool arrow = (x + y) % 2 == 0;
    Vec at = vec_step(vec(x + 0.5, y + 0.5), along, (gone - 0.5) * (arrow ? 0.7 : 1.1));
    at = vec_step(at, vec_right(along), aside * (arrow ? 0.2 : 0.6));
    frame_sprite_posed(frame, arrow ? "wind-arrow" : "wind-streak", at, vec(1, 1), angle_of(along),
                       rgba(0xffffff, (arrow ? 1.6 : 1) * sin(gone * TURN / 2)));
}

const ThingArt WIND_ART = {
    .paint_cell = paint_cell, .draw_cell[LAYER_BACK] = draw_cell, .sprawls = true};
