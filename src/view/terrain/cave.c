/* The far wall of a cave or a house, so that the sky does not show through it. It is flat and hazy,
 * as all that cannot be touched. */
#include "view/terrain/stones.h"

static const double BOARD_WIDTH = 0.5, BOARD_LENGTH = 5, POST_WIDTH = 0.36; /* tiles */
enum { POST_SPACING = 6 };                                                  /* cells */

static bool is_outdoors(const Chunk *chunk, int x, int y) {
    return !chunk_solid(chunk, x, y) && !chunk_in_cave(chunk, x, y);
}

/* Stones keep out of a wall's top row, where they would stick up over the ground. */
static bool bears_stones(const Chunk *chunk, int x, int y) {
    return chunk_in_cave(chunk, x, y) && !is_outdoors(chunk, x, y + 1);
}

/* The wall reaches in under the land, so as to leave no chink, and stops `inset` short of a mouth.
 */
static void trace_cell(const Chunk *chunk, int x, int y, double inset) {
    double reach[4];
    for (int side = 0; side < 4; side++) {
        int next_x = x + (side == 2) - (side == 0), next_y = y + (side == 3) - (side == 1);
        reach[side] = is_outdoors(chunk, next_x, next_y)   ? -inset
                      : chunk_solid(chunk, next_x, next_y) ? 0.2
                                                           : 0;
    }
    pen_box(chunk->pen,
            chunk_box(chunk, x - reach[0], y - reach[1], x + 1 + reach[2], y + 1 + reach[3]), 0);
}

static void trace_cells(const Chunk *chunk, double inset) {
    for (int y = chunk->bottom; y <= chunk->top; y++)
        for (int x = chunk->left; x <= chunk->right; x++)
            if (chunk_in_cave(chunk, x, y)) trace_cell(chunk, x, y, inset);
}

static void trace_relief(const Chunk *chunk, Stone stone) {
    if (scatter(stone.half, stone.row, 24) < 0.4) stone_trace(chunk, stone, 0.07, 0);
}

/* A level top would look like water. */
static void trace_humps(const Chunk *chunk) {
    for (int y = chunk->bottom; y <= chunk->top; y++) {
        for (int x = chunk->left; x <= chunk->right; x++) {
            if (!chunk_in_cave(chunk, x, y) || !is_outdoors(chunk, x, y + 1)) continue;
            pen_ellipse(chunk->pen, chunk_at(chunk, x + 0.5, y + 0.6), vec(0.55 * chunk->scale, 0),
                        mix(0.15, 0.4, scatter(x, y, 27)) * chunk->scale);
        }
    }
}

static void paint_stones(const Chunk *wall) {
    const Land *land = &wall->theme->land;
    trace_humps(wall);
    stones_each(wall, bears_stones, stone_trace_bed);
    chunk_fill(wall, land->cave, BLEND_OVER);
}

static void paint_relief(const Chunk *wall) {
    stones_each(wall, bears_stones, trace_relief);
    chunk_fill(wall, colour_fade(wall->theme->land.snow_shade, 0.1), BLEND_ATOP);
}

/* Pit props, with a brace at each side under the roof. */
static void paint_props(const Chunk *wall) {
    for (int y = wall->bottom - 1; y <= wall->top + 1; y++) {
        for (int x = wall->left - 1; x <= wall->right + 1; x++) {
            if (x % POST_SPACING != 0) continue;
            double middle = x + POST_WIDTH / 2;
            pen_box(wall->pen, chunk_box(wall, x, y, x + POST_WIDTH, y + 1), 0);
            if (chunk_solid(wall, x, y) || !chunk_solid(wall, x, y + 1)) continue;
            for (int side = -1; side <= 1; side += 2)
                chunk_line(wall, vec(middle, y), vec(middle + side, y + 1.1), POST_WIDTH / 3);
        }
    }
    chunk_fill(wall, wall->theme->land.trim, BLEND_ATOP);
}

/* Long rounded tongues that have run down the wall. */
static void paint_drips(const Chunk *wall) {
    enum { ROWS = 4, LONGEST = 2 * ROWS };
    for (int y = wall->bottom; y <= wall->top + LONGEST; y++) {
        for (int x = wall->left; x <= wall->right; x++) {
            if ((y + 2 * x) % ROWS != 0 || scatter(x, y, 24) < 0.45) continue;
            double length = mix(2, LONGEST - 1, scatter(x, y, 25));
            pen_ellipse(wall->pen, chunk_at(wall, x + scatter(x, y, 26), y - length / 2),
                        vec(0, length / 2 * wall->scale),
                        mix(0.1, 0.32, scatter(x, y, 27)) * wall->scale);
        }
    }
    chunk_fill(wall, wall->theme->land.trim, BLEND_ATOP);
}

static void paint_canvas(const Chunk *wall) {
    chunk_fill(wall, wall->theme->land.cave, BLEND_OVER);
    for (int x = wall->left; x <= wall->right; x++)
        if (x & 1) pen_box(wall->pen, chunk_box(wall, x, wall->bottom, x + 1, wall->top + 1), 0);
    chunk_fill(wall, wall->theme->land.trim, BLEND_ATOP);
}

/* All timber stands upright, so that none of it is taken for a ledge. */
static void paint_boards(const Chunk *wall) {
    const Land *land = &wall->theme->land;
    Box area = wall->area;
    chunk_fill(wall, land->cave, BLEND_OVER);
    for (int i = floor_int(area.low.x / BOARD_WIDTH); i * BOARD_WIDTH < area.high.x; i++) {
        double left = i * BOARD_WIDTH, shift = scatter(i, 0, 25);
        for (int j = floor_int(area.low.y / BOARD_LENGTH - shift);
             (j + shift) * BOARD_LENGTH < area.high.y; j++) {
            double foot = (j + shift) * BOARD_LENGTH;
            pen_box(wall->pen,
                    chunk_box(wall, left + 0.02, foot + 0.02, left + BOARD_WIDTH - 0.02,
                              foot + BOARD_LENGTH - 0.02),
                    0);
            chunk_fill(wall, colour_fade(land->trim, mix(0.55, 1, scatter(i, j, 26))), BLEND_ATOP);
        }
    }
    for (int y = wall->bottom; y <= wall->top; y++) {
        for (int x = wall->left; x <= wall->right; x++) {
            if (x % POST_SPACING == 0 || is_outdoors(wall, x - 1, y))
                pen_box(wall->pen, chunk_box(wall, x, y, x + POST_WIDTH, y + 1), 0);
            if (is_outdoors(wall, x + 1, y))
                pen_box(wall->pen, chunk_box(wall, x + 1 - POST_WIDTH, y, x + 1, y + 1), 0);
        }
    }
    chunk_fill(wall, land->cave, BLEND_ATOP);
}

static void paint_roof_shadow(const Chunk *chunk, int x, int y) {
    if (!chunk_ceiling(chunk, x, y)) return;
    Colour deep = chunk->theme->land.deep;
    pen_box(chunk->pen, chunk_box(chunk, x, y - 0.9, x + 1, y + 0.5), 0);
    chunk_fade(chunk, colour_fade(deep, 0.3), y, colour_fade(deep, 0), y - 0.9, BLEND_ATOP);
}

/* One box for each run of cells, which is quick however small they are. */
static void paint_plain_wall(const Chunk *chunk) {
    for (int y = chunk->bottom; y <= chunk->top; y++) {
        for (int x = chunk->left; x <= chunk->right; x++) {
            int first = x;
            while (x <= chunk->right && chunk_in_cave(chunk, x, y)) x++;
            if (x > first) pen_box(chunk->pen, chunk_box(chunk, first, y, x, y + 1), 0);
        }
    }
    chunk_fill(chunk, chunk->theme->land.cave, BLEND_UNDER);
}

void cave_paint(const Chunk *chunk) {
    const Land *land = &chunk->theme->land;
    if (land->cave.a == 0) return;
    if (!chunk->detailed) {
        paint_plain_wall(chunk);
        return;
    }
    bool built = land->wall == WALL_BOARDS || land->wall == WALL_CANVAS;
    trace_cells(chunk, built ? 0 : 0.3); /* stones make a ragged end of their own */
    if (chunk->pen->edge_count == 0) return;

    Image image = image_new(chunk->image->x, chunk->image->y, chunk->image->w, chunk->image->h);
    Chunk wall = *chunk;
    wall.image = &image;
    if (!built) paint_stones(&wall);
    switch (land->wall) {
    case WALL_STONE: paint_relief(&wall); break;
    case WALL_PROPS:
        paint_relief(&wall);
        paint_props(&wall);
        break;
    case WALL_DRIPS: paint_drips(&wall); break;
    case WALL_BOARDS: paint_boards(&wall); break;
    case WALL_CANVAS: paint_canvas(&wall); break;
    }
    for (Surface surface = SURFACE_ROCK; surface <= SURFACE_ICE; surface++)
        chunk_each(&wall, surface, paint_roof_shadow);
    image_stamp(chunk->image, &image, 0, 0, BLEND_UNDER);
    image_free(&image);
}
