/* Ledges: bare wooden boards. They carry no snow, since they do not make a ball grow. */
#include "view/terrain/chunk.h"

static const double THICKNESS = 0.24;
static const Colour WOOD = RGB_INIT(0xb9794a), WOOD_LIGHT = RGB_INIT(0xe8b276);
static const Colour WOOD_DARK = RGB_INIT(0x5e3a2e);

/* Under an end: a strut to the wall, or a short peg where there is none. */
static void paint_bracket(const Chunk *chunk, int x, int y, int side) {
    double end = x + (side > 0), top = y + 1 - THICKNESS / 2;
    if (chunk_cell(chunk, x + side, y).shape == SHAPE_BLOCK)
        chunk_line(chunk, vec(end - side * 0.6, top), vec(end + side * 0.05, top - 0.62), 0.06);
    else
        chunk_line(chunk, vec(end - side * 0.3, top), vec(end - side * 0.3, top - 0.18), 0.08);
    chunk_fill(chunk, colour_mix(WOOD, WOOD_DARK, 0.6), BLEND_UNDER);
}

static void paint_board(const Chunk *chunk, int x, int y) {
    double top = y + 1, scale = chunk->scale;
    pen_box(chunk->pen, chunk_box(chunk, x - 0.02, top - THICKNESS - 0.04, x + 1.02, top + 0.01),
            0.08 * scale);
    chunk_fill(chunk, WOOD_DARK, BLEND_OVER);
    pen_box(chunk->pen, chunk_box(chunk, x + 0.02, top - THICKNESS, x + 0.98, top - 0.02),
            0.05 * scale);
    chunk_fade(chunk, WOOD_LIGHT, top - 0.06, WOOD, top - 0.12, BLEND_OVER);
    if (!chunk->detailed) return;
    double grain = x + mix(0.25, 0.5, scatter(x, y, 50));
    chunk_line(chunk, vec(grain, top - 0.16), vec(grain + 0.25, top - 0.16), 0.012);
    pen_disc(chunk->pen, chunk_at(chunk, x + 0.12, top - 0.14), 0.025 * scale);
    pen_disc(chunk->pen, chunk_at(chunk, x + 0.88, top - 0.14), 0.025 * scale);
    chunk_fill(chunk, colour_fade(WOOD_DARK, 0.6), BLEND_OVER);
    for (int side = -1; side <= 1; side += 2)
        if (chunk_cell(chunk, x + side, y).shape != SHAPE_LEDGE) paint_bracket(chunk, x, y, side);
}

void ledges_paint(const Chunk *chunk) {
    for (int y = chunk->bottom; y <= chunk->top; y++)
        for (int x = chunk->left; x <= chunk->right; x++)
            if (chunk_cell(chunk, x, y).shape == SHAPE_LEDGE) paint_board(chunk, x, y);
}
