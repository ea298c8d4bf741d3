/* Rock: bare stones under a worn lip. */
#include "view/terrain/stones.h"

static const double JOINT = 0.035; /* tiles */

static bool is_rock(const Chunk *chunk, int x, int y) {
    return chunk_made_of(chunk, x, y, SURFACE_ROCK);
}

static void paint_stone(const Chunk *chunk, Stone stone) {
    const Land *land = &chunk->theme->land;
    double tone = scatter(stone.half, stone.row, 22), middle = stone.centre.y;
    Colour face = tone < 0.5 ? colour_mix(land->rock, land->rock_dark, 0.5 - tone)
                             : colour_mix(land->rock, land->rock_light, (tone - 0.5) * 0.45);
    bool accented = land->masonry == MASONRY_DIAMONDS ? stone.row & 1
                                                      : scatter(stone.half, stone.row, 28) < 0.22;
    if (accented) face = colour_mix(face, land->rock_accent, 0.6 * land->rock_accent.a / 255);
    stone_trace(chunk, stone, JOINT, 0);
    chunk_fill(chunk, colour_mix(face, land->rock_light, 0.3), BLEND_ATOP);
    stone_trace(chunk, stone, JOINT, stones_bevel(chunk));
    chunk_fade(chunk, face, middle, colour_mix(face, land->rock_dark, 0.35), middle - 0.4,
               BLEND_ATOP);
}

static void trace_lip(const Chunk *chunk, int x, int y, double depth) {
    Edge floor;
    if (!chunk_floor(chunk, x, y, &floor)) return;
    pen_to(chunk->pen, chunk_at(chunk, x, floor.from.y + 0.02));
    pen_to(chunk->pen, chunk_at(chunk, x + 1, floor.to.y + 0.02));
    for (int i = 2; i >= 0; i--) {
        Vec at = vec_lerp(floor.from, floor.to, i / 2.0);
        pen_to(chunk->pen, chunk_at(chunk, at.x, at.y - depth - 0.1 * scatter(2 * x + i, 0, 23)));
    }
    pen_close(chunk->pen);
}

static void trace_lip_shadow(const Chunk *chunk, int x, int y) { trace_lip(chunk, x, y, 0.21); }

static void trace_lip_face(const Chunk *chunk, int x, int y) { trace_lip(chunk, x, y, 0.14); }

/* Beside snow, the stones alone make the border, so that no corner of a cell shows. */
static void trace_core(const Chunk *chunk, int x, int y) {
    bool border = chunk_made_of(chunk, x - 1, y, SURFACE_SNOW) ||
                  chunk_made_of(chunk, x + 1, y, SURFACE_SNOW) ||
                  chunk_made_of(chunk, x, y - 1, SURFACE_SNOW) ||
                  chunk_made_of(chunk, x, y + 1, SURFACE_SNOW);
    if (!border || !chunk->detailed) chunk_trace_cell(chunk, x, y);
}

void rock_paint(const Chunk *chunk) {
    const Land *land = &chunk->theme->land;
    chunk_each(chunk, SURFACE_ROCK, trace_core);
    chunk_trace_ramps(chunk, SURFACE_ROCK);
    chunk_fill(chunk, chunk->detailed ? land->rock_dark : land->rock, BLEND_ATOP);
    if (!chunk->detailed) return;
    stones_each(chunk, is_rock, stone_trace_bed);
    chunk_fill(chunk, land->rock_dark, BLEND_ATOP);
    stones_each(chunk, is_rock, paint_stone);
    chunk_each(chunk, SURFACE_ROCK, trace_lip_shadow);
    chunk_trace_ramp_bands(chunk, SURFACE_ROCK, -0.02, 0.27);
    chunk_fill(chunk, colour_fade(land->rock_dark, 0.8), BLEND_ATOP);
    chunk_each(chunk, SURFACE_ROCK, trace_lip_face);
    chunk_trace_ramp_bands(chunk, SURFACE_ROCK, -0.02, 0.2);
    chunk_fill(chunk, land->rock_light, BLEND_ATOP);
}
