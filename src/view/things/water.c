/* Water: its depths are painted with the terrain, and its surface ripples in front of the rafts. */
#include "view/things/things.h"

static const Colour SHALLOW = RGB_INIT(0x1f8fb5), DEEP = RGB_INIT(0x124a80);
static const double CALM = 0.14; /* how far beneath the surface the still water starts */
enum { DEEPEST = 4, WAVE_CELLS = 2, WAVE_PHASES = 40 };

static void paint_cell(const Chunk *chunk, int water, int x, int y) {
    int surface = y + 1;
    /* Its colour goes by the depth of the open water nearby, also under an overhang. */
    for (int dx = -DEEPEST; dx <= DEEPEST; dx++)
        for (int above = y;
             above < y + DEEPEST && cell_holds(chunk_cell(chunk, x + dx, above), water); above++)
            surface = SDL_max(surface, above + 1);
    bool open = !cell_holds(chunk_cell(chunk, x, y + 1), water) && !chunk_solid(chunk, x, y + 1);
    /* It runs on behind its banks, to fill slopes and rounded corners. */
    double spill[2];
    for (int side = 0; side < 2; side++) {
        Shape bank = chunk_cell(chunk, x - 1 + 2 * side, y).shape;
        spill[side] = bank == (side ? SHAPE_RISE : SHAPE_FALL) ? 1 : bank == SHAPE_BLOCK ? 0.4 : 0;
    }
    pen_box(chunk->pen, chunk_box(chunk, x - spill[0], y, x + 1 + spill[1], y + 1 - open * CALM),
            0);
    Shape bed = chunk_cell(chunk, x, y - 1).shape;
    if (bed != SHAPE_AIR)
        pen_box(chunk->pen, chunk_box(chunk, x, y - (bed == SHAPE_BLOCK ? 0.4 : 1), x + 1, y), 0);
    chunk_fade(chunk, SHALLOW, surface, DEEP, surface - DEEPEST, BLEND_UNDER);
}

/* One cell's width of the surface, with the origin on the mean level. */
static const Cached *wave_picture(Canvas *canvas, int size, int phase) {
    enum { STEPS = 10 };
    Hash key = CACHE_KEY("wave", size, phase);
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return found;
    Image image = image_new(0, -size / 4, size, size + size / 4);
    Vec crest[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        double along = (double)i / STEPS;
        crest[i] = vec(
            along * size,
            size * (0.03 + 0.045 * sin((along / WAVE_CELLS + (double)phase / WAVE_PHASES) * TURN)));
        pen_to(&canvas->pen, crest[i]);
    }
    pen_polygon(&canvas->pen, (Vec[]){{size, size}, {0, size}}, 2);
    pen_fill(
        &canvas->pen, &image,
        (Paint){rgba(0x4cc4dc, 0.8), colour_fade(SHALLOW, 0.1), 0.15 * size, size, BLEND_OVER});
    for (int i = 0; i < STEPS; i++) pen_capsule(&canvas->pen, crest[i], crest[i + 1], size * 0.03);
    pen_fill(&canvas->pen, &image, paint_over(rgb(0xd8f8ff)));
    return canvas_keep(canvas, key, &image);
}

/* Over a sloping bank it is drawn in slices, each as deep as the water is there. */
static void draw_wave(const Frame *frame, int x, int y) {
    enum { SLICES = 12 };
    int phase =
        ((int)(fraction(frame->seconds * 0.45) * WAVE_PHASES) + x * WAVE_PHASES / WAVE_CELLS) %
        WAVE_PHASES;
    Vec at = frame_at(frame, vec(x, y + 1));
    int size = (int)ceil(frame->viewport.scale);
    const Picture *wave = &wave_picture(frame->canvas, size, phase)->picture;
    Shape bank = level_cell(frame->level, x, y).shape;
    int slices = bank == SHAPE_RISE || bank == SHAPE_FALL ? SLICES : 1;
    for (int i = 0; i < slices; i++) {
        int left = size * i / slices, right = size * (i + 1) / slices;
        int depth = slices == 1 ? size : bank == SHAPE_RISE ? size - right : left;
        picture_draw(&frame->canvas->output, wave,
                     (SDL_Rect){left, -size, right - left, size + depth}, nearest_int(at.x),
                     nearest_int(at.y), COLOUR_WHITE);
    }
}

static void draw_cell(const Frame *frame, int thing, int x, int y) {
    Cell above = level_cell(frame->level, x, y + 1);
    if (!cell_holds(above, thing) && !cell_solid(above)) {
        draw_wave(frame, x, y);
        if (level_cell(frame->level, x - 1, y).shape == SHAPE_FALL) draw_wave(frame, x - 1, y);
        if (level_cell(frame->level, x + 1, y).shape == SHAPE_RISE) draw_wave(frame, x + 1, y);
    }
    if (scatter(x, y, 83) > 0.3) return;
    double risen = fraction(frame->seconds * 0.3 + scatter(x, y, 84));
    Vec bubble = {x + 0.5 + 0.12 * sin(risen * 9 + x), y + 0.1 + 0.7 * risen};
    canvas_ring(frame->canvas, frame_at(frame, bubble), 0.07 * frame->viewport.scale,
                0.025 * frame->viewport.scale, rgba(0xd8f8ff, 0.6 * sin(risen * TURN / 2)));
}

const ThingArt WATER_ART = {.paint_cell = paint_cell,
                            .draw_cell[LAYER_FRONT] = draw_cell,
                            .room_part = ROOM_FLOOR,
                            .sprawls = true};
