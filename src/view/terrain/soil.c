/* The body of the land: its outline, the packed snow within, the dark at its heart, and the rim
 * that sets it off from the backdrop. */
#include "view/terrain/chunk.h"

#include "base/mem.h"

#include <stdlib.h>

enum { DEEPEST = 4 }; /* tiles from the air at which the land is darkest */

static void paint_grain(const Chunk *chunk, int x, int y) {
    const Land *land = &chunk->theme->land;
    for (int i = 0; i < 2; i++) {
        if (scatter(x, y, 10 + i) < 0.45) continue;
        Vec at = {x + scatter(x, y, 12 + i), y + 0.5 * i + 0.4 * scatter(x, y, 14 + i)};
        double half = 0.26 * pow(scatter(x, y, 16 + i), 2), tone = scatter(x, y, 18 + i);
        chunk_line(chunk, vec(at.x - half, at.y), vec(at.x + half, at.y), mix(0.045, 0.085, tone));
        chunk_fill(chunk,
                   tone < 0.6 ? colour_fade(land->snow_shade, 0.17) : colour_fade(land->deep, 0.3),
                   BLEND_ATOP);
    }
}

/* Wavy bands, as if each were one winter's fall. */
static void paint_strata(const Chunk *chunk) {
    enum { STEPS_PER_TILE = 4 };
    static const double PITCH = 1.7;
    for (int band = floor_int(chunk->bottom / PITCH) - 1; band * PITCH <= chunk->top; band++) {
        int first = chunk->left * STEPS_PER_TILE, last = (chunk->right + 1) * STEPS_PER_TILE;
        for (int side = 0; side < 2; side++) {
            for (int i = first; i <= last; i++) {
                double x = (double)(side ? last + first - i : i) / STEPS_PER_TILE;
                double wave =
                    0.2 * sin(x * 0.7 + band * 2.3 + side) + 0.07 * sin(x * 1.9 + band + 3 * side);
                pen_to(chunk->pen, chunk_at(chunk, x, band * PITCH + side * 0.7 + wave));
            }
        }
        pen_close(chunk->pen);
    }
    chunk_fill(chunk, colour_fade(chunk->theme->land.snow_shade, 0.08), BLEND_ATOP);
}

void soil_paint(const Chunk *chunk) {
    for (Surface surface = SURFACE_ROCK; surface <= SURFACE_ICE; surface++) {
        chunk_each(chunk, surface, chunk_trace_cell);
        chunk_trace_ramps(chunk, surface);
    }
    if (chunk->pen->edge_count == 0) return;
    chunk_fill(chunk, chunk->theme->land.soil, BLEND_OVER);
    if (!chunk->detailed) return;
    paint_strata(chunk);
    chunk_each(chunk, SURFACE_SNOW, paint_grain);
}

/* From 0 beside the air to 1 deep within. Light comes from above, so it reaches farther down. */
static double depth_of(const Chunk *chunk, int x, int y) {
    if (!chunk_solid(chunk, x, y)) return 0;
    double nearest = DEEPEST * DEEPEST;
    for (int dy = -DEEPEST; dy <= DEEPEST; dy++) {
        for (int dx = -DEEPEST; dx <= DEEPEST; dx++) {
            double apart = 1.6 * dx * dx + (dy < 0 ? 3 : 1) * dy * dy;
            if (apart < nearest && !chunk_solid(chunk, x + dx, y + dy)) nearest = apart;
        }
    }
    double clarity = chunk_made_of(chunk, x, y, SURFACE_ICE) ? 0.35 : 0;
    return (1 - clarity) * (sqrt(nearest) - 1) / (DEEPEST - 1);
}

/* Darkens the square between four cell centres, whose depths are given by row from the top. */
static void shade_square(const Chunk *chunk, int x, int y, const double *upper,
                         const double *lower) {
    static const double DARKEST = 0.8 * 255;
    Image *image = chunk->image;
    uint32_t deep = colour_pack(chunk->theme->land.deep);
    Vec corner = chunk_at(chunk, x + 0.5, y + 1.5);
    int size = (int)chunk->scale, left = floor_int(corner.x), top = floor_int(corner.y);
    int from = SDL_max(left, image->x), to = SDL_min(left + size, image->x + image->w);
    for (int row = SDL_max(top, image->y); row < SDL_min(top + size, image->y + image->h); row++) {
        double down = (row - top) / chunk->scale;
        double start = mix(upper[0], lower[0], down) * DARKEST;
        double step = (mix(upper[1], lower[1], down) * DARKEST - start) / size;
        for (int column = from; column < to; column++) {
            uint32_t *pixel = image_pixel(image, column, row);
            *pixel = (*pixel & 0xff000000) |
                     pixel_mix(*pixel, deep, (uint32_t)(start + step * (column - left)));
        }
    }
}

void depth_paint(const Chunk *chunk) {
    int width = chunk->right - chunk->left + 1, height = chunk->top - chunk->bottom + 1;
    double *depths = mem_alloc((size_t)width * (size_t)height, sizeof(double));
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            depths[y * width + x] = depth_of(chunk, chunk->left + x, chunk->bottom + y);
    for (int y = 0; y + 1 < height; y++) {
        for (int x = 0; x + 1 < width; x++) {
            const double *lower = &depths[y * width + x], *upper = lower + width;
            if (lower[0] + lower[1] + upper[0] + upper[1] > 0)
                shade_square(chunk, chunk->left + x, chunk->bottom + y, upper, lower);
        }
    }
    free(depths);
}

/* Traces a line of that width along the cell's walls and underside, round their corners. */
static void trace_walls(const Chunk *chunk, int x, int y, double width) {
    Shape shape = chunk_cell(chunk, x, y).shape;
    bool below = chunk_ceiling(chunk, x, y);
    if (below) chunk_line(chunk, vec(x, y), vec(x + 1, y), width);
    for (int side = 0; side < 2; side++) {
        if (shape == SHAPE_RAMP && side != ramp_cells_back(chunk->ramps, x, y)) continue;
        if (chunk_solid(chunk, x - 1 + 2 * side, y) || shape == (side ? SHAPE_FALL : SHAPE_RISE))
            continue;
        chunk_line(chunk, vec(x + side, y), vec(x + side, y + 1), width);
        if (!below || shape != SHAPE_BLOCK) continue;
        double radius = 2 * CORNER_RADIUS;
        pen_to(chunk->pen, chunk_at(chunk, x + side, y));
        pen_arc(chunk->pen, chunk_at(chunk, x + (side ? 1 - radius : radius), y + radius),
                (radius - width) * chunk->scale, TURN * (2 - side) / 4, TURN * (3 - side) / 4);
        pen_close(chunk->pen);
    }
}

static void trace_rim(const Chunk *chunk, int x, int y) { trace_walls(chunk, x, y, 0.055); }

static void trace_rock_rim(const Chunk *chunk, int x, int y) {
    Edge floor;
    trace_rim(chunk, x, y);
    if (chunk_floor(chunk, x, y, &floor)) chunk_line(chunk, floor.from, floor.to, 0.035);
}

static void trace_frost(const Chunk *chunk, int x, int y) { trace_walls(chunk, x, y, 0.16); }

void rims_paint(const Chunk *chunk) {
    const Land *land = &chunk->theme->land;
    chunk_each(chunk, SURFACE_SNOW, trace_frost);
    chunk_fill(chunk, colour_fade(land->snow_shade, 0.18), BLEND_ATOP);
    chunk_each(chunk, SURFACE_SNOW, trace_rim);
    chunk_fill(chunk,
               colour_mix(land->soil, land->snow_shade, chunk->theme->high_contrast ? 1 : 0.6),
               BLEND_ATOP);
    chunk_each(chunk, SURFACE_ROCK, trace_rock_rim);
    chunk_trace_ramp_bands(chunk, SURFACE_ROCK, -0.035, 0.035);
    chunk_fill(chunk,
               chunk->theme->high_contrast ? land->rock_light
                                           : colour_mix(land->rock_dark, land->deep, 0.5),
               BLEND_ATOP);
    chunk_each(chunk, SURFACE_ICE, trace_rim);
    chunk_fill(chunk, colour_fade(ICE_LIGHT, 0.8), BLEND_ATOP);
}
