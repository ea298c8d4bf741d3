#include "view/terrain/stones.h"

static const Vec SPACING = {1.05, 0.66}; /* tiles */

/* A corner of the honeycomb, on the boundary beneath that row. */
static Vec corner_at(int half, int row) {
    double peak = (half + row) & 1 ? 0.14 : -0.14;
    return vec((half / 2.0 + 0.42 * (scatter(half, row, 20) - 0.5)) * SPACING.x,
               (row - peak + 0.5 * (scatter(half, row, 21) - 0.5)) * SPACING.y);
}

static bool lies_on(const Chunk *chunk, CellTest *test, Vec centre) {
    for (int i = 0; i < 4; i++)
        if (test(chunk, floor_int(centre.x + (i & 1 ? 0.3 : -0.3)),
                 floor_int(centre.y + (i & 2 ? 0.2 : -0.2))))
            return true;
    return false;
}

void stones_each(const Chunk *chunk, CellTest *test, StonePainter *painter) {
    Box area = chunk->area;
    for (int row = floor_int(area.low.y / SPACING.y) - 1; (row - 1) * SPACING.y < area.high.y;
         row++) {
        int first = 2 * floor_int(area.low.x / SPACING.x) - 2 - (row & 1);
        for (int half = first; (half - 1) * SPACING.x / 2 < area.high.x; half += 2) {
            Stone stone = {half, row, {(half + 1) / 2.0 * SPACING.x, (row + 0.5) * SPACING.y}};
            if (lies_on(chunk, test, stone.centre)) painter(chunk, stone);
        }
    }
}

void stone_trace(const Chunk *chunk, Stone stone, double inset, double drop) {
    for (int i = 0; i < 6; i++) {
        bool top = i >= 3;
        Vec corner = corner_at(stone.half + (top ? 5 - i : i), stone.row + top);
        corner = vec_step(corner, vec_unit(vec_sub(stone.centre, corner), vec(0, 0)), inset);
        pen_to(chunk->pen, chunk_at(chunk, corner.x, corner.y - top * drop));
    }
    pen_close_rounded(chunk->pen, 0.32);
}

void stone_trace_bed(const Chunk *chunk, Stone stone) { stone_trace(chunk, stone, -0.1, 0); }
