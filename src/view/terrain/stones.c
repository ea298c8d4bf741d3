#include "view/terrain/stones.h"

/* Lengths are along a row of stones, and across it. */
typedef struct Pattern {
    Vec spacing; /* tiles */
    Vec shake;   /* of its corners, in spacings */
    double peak; /* how pointed it is, likewise: 0 makes boxes, and 0.5 diamonds */
    double rounding, bevel;
    bool upright; /* its rows run up and down */
} Pattern;

static const Pattern PATTERNS[] = {
    [MASONRY_BOULDERS] = {{1.05, 0.66}, {0.42, 0.5}, 0.14, 0.32, 0.07, false},
    [MASONRY_SLABS] = {{2.2, 0.56}, {0.4, 0.7}, 0.05, 0.16, 0.07, false},
    [MASONRY_COLUMNS] = {{2.5, 0.62}, {0.45, 0.2}, 0.02, 0.07, 0.17, true},
    [MASONRY_BRICKS] = {{1, 0.5}, {0, 0}, 0, 0.14, 0.05, false},
    [MASONRY_SHARDS] = {{1.7, 1.2}, {0.46, 0.5}, 0.24, 0.03, 0.26, false},
    [MASONRY_DIAMONDS] = {{1.3, 0.85}, {0, 0}, 0.46, 0.12, 0.07, false},
};

static const Pattern *pattern_of(const Chunk *chunk) {
    return &PATTERNS[chunk->theme->land.masonry];
}

/* From along and across the rows to tiles, and back. */
static Vec turned(const Pattern *pattern, Vec point) {
    return pattern->upright ? vec(point.y, point.x) : point;
}

/* A corner of the honeycomb, on the boundary beneath that row. */
static Vec corner_at(const Pattern *pattern, int half, int row) {
    double peak = (half + row) & 1 ? pattern->peak : -pattern->peak;
    return vec(
        (half / 2.0 + pattern->shake.x * (scatter(half, row, 20) - 0.5)) * pattern->spacing.x,
        (row - peak + pattern->shake.y * (scatter(half, row, 21) - 0.5)) * pattern->spacing.y);
}

static bool lies_on(const Chunk *chunk, CellTest *test, Vec centre) {
    const Pattern *pattern = pattern_of(chunk);
    Vec reach = turned(pattern, vec_scale(pattern->spacing, 0.3));
    for (int i = 0; i < 4; i++)
        if (test(chunk, floor_int(centre.x + (i & 1 ? reach.x : -reach.x)),
                 floor_int(centre.y + (i & 2 ? reach.y : -reach.y))))
            return true;
    return false;
}

void stones_each(const Chunk *chunk, CellTest *test, StonePainter *painter) {
    const Pattern *pattern = pattern_of(chunk);
    Vec spacing = pattern->spacing;
    Box area = {turned(pattern, chunk->area.low), turned(pattern, chunk->area.high)};
    for (int row = floor_int(area.low.y / spacing.y) - 1; (row - 1) * spacing.y < area.high.y;
         row++) {
        int first = 2 * floor_int(area.low.x / spacing.x) - 2 - (row & 1);
        for (int half = first; (half - 1) * spacing.x / 2 < area.high.x; half += 2) {
            Vec centre = {(half + 1) / 2.0 * spacing.x, (row + 0.5) * spacing.y};
            Stone stone = {half, row, turned(pattern, centre)};
            if (lies_on(chunk, test, stone.centre)) painter(chunk, stone);
        }
    }
}

void stone_trace(const Chunk *chunk, Stone stone, double inset, double drop) {
    const Pattern *pattern = pattern_of(chunk);
    for (int i = 0; i < 6; i++) {
        bool top = i >= 3;
        int step = top ? 5 - i : i;
        Vec corner = corner_at(pattern, stone.half + step, stone.row + top);
        corner = vec_add(corner, vec_scale(vec(1 - step, top ? -1 : 1), 0.8 * inset));
        corner.y -= top * drop;
        pen_to(chunk->pen, chunk_point(chunk, turned(pattern, corner)));
    }
    pen_close_rounded(chunk->pen, pattern->rounding);
}

double stones_bevel(const Chunk *chunk) { return pattern_of(chunk)->bevel; }

void stone_trace_bed(const Chunk *chunk, Stone stone) { stone_trace(chunk, stone, -0.1, 0); }
