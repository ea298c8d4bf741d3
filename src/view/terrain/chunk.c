#include "view/terrain/chunk.h"

Cell chunk_cell(const Chunk *chunk, int x, int y) {
    const Level *level = chunk->level;
    int inside_x = clamp_int(x, 0, level->width - 1);
    int inside_y = clamp_int(y, 0, chunk->rooms->roofed ? level->height - 1 : level->height);
    Cell cell = level_cell(level, inside_x, inside_y);
    if (x == inside_x && y == inside_y) return cell;
    bool faces_away = cell.shape == (x < 0 ? SHAPE_RISE : SHAPE_FALL) && y == inside_y;
    cell.shape = cell_solid(cell) && !faces_away ? SHAPE_BLOCK : SHAPE_AIR;
    return cell;
}

bool chunk_floor(const Chunk *chunk, int x, int y, Edge *floor) {
    Shape shape = chunk_cell(chunk, x, y).shape;
    *floor = (Edge){{x, y + (shape != SHAPE_RISE)}, {x + 1, y + (shape != SHAPE_FALL)}};
    return shape != SHAPE_BLOCK || !chunk_solid(chunk, x, y + 1);
}

void chunk_trace_cell(const Chunk *chunk, int x, int y) {
    Shape shape = chunk_cell(chunk, x, y).shape;
    if (shape != SHAPE_BLOCK) {
        Vec corners[] = {chunk_at(chunk, x, y), chunk_at(chunk, x + 1, y),
                         chunk_at(chunk, x + (shape == SHAPE_RISE), y + 1)};
        pen_polygon(chunk->pen, corners, 3);
        return;
    }
    bool left = !chunk_solid(chunk, x - 1, y), right = !chunk_solid(chunk, x + 1, y);
    bool above = !chunk_solid(chunk, x, y + 1), below = !chunk_solid(chunk, x, y - 1);
    double upper = chunk->detailed ? CORNER_RADIUS * chunk->scale : 0, lower = 2 * upper;
    double radii[] = {above && left ? upper : 0, above && right ? upper : 0,
                      below && right ? lower : 0, below && left ? lower : 0};
    pen_corners(chunk->pen, chunk_box(chunk, x, y, x + 1, y + 1), radii);
}

void chunk_each(const Chunk *chunk, Surface surface, CellPainter *painter) {
    for (int y = chunk->bottom; y <= chunk->top; y++)
        for (int x = chunk->left; x <= chunk->right; x++)
            if (chunk_made_of(chunk, x, y, surface)) painter(chunk, x, y);
}
