#include "view/terrain/chunk.h"

#include "sim/thing.h"

Cell chunk_cell(const Chunk *chunk, int x, int y) {
    const Level *level = chunk->level;
    int inside_x = clamp_int(x, 0, level->width - 1);
    int inside_y = clamp_int(y, 0, chunk->rooms->roofed ? level->height - 1 : level->height);
    Cell cell = level_cell(level, inside_x, inside_y);
    if (x == inside_x && y == inside_y) return ramp_cells_apply(chunk->ramps, cell, x, y);
    bool faces_away = cell.shape == (x < 0 ? SHAPE_RISE : SHAPE_FALL) && y == inside_y;
    cell.shape = cell_solid(cell) && !faces_away ? SHAPE_BLOCK : SHAPE_AIR;
    return cell;
}

bool chunk_floor(const Chunk *chunk, int x, int y, Edge *floor) {
    Shape shape = chunk_cell(chunk, x, y).shape;
    *floor = (Edge){{x, y + (shape != SHAPE_RISE)}, {x + 1, y + (shape != SHAPE_FALL)}};
    if (shape == SHAPE_RAMP) return false;
    return shape != SHAPE_BLOCK || !chunk_solid(chunk, x, y + 1);
}

bool chunk_ceiling(const Chunk *chunk, int x, int y) {
    Cell below = chunk_cell(chunk, x, y - 1);
    return below.shape == SHAPE_RAMP ? chunk_cell(chunk, x, y).shape != SHAPE_RAMP
                                     : !cell_solid(below);
}

void chunk_trace_cell(const Chunk *chunk, int x, int y) {
    Shape shape = chunk_cell(chunk, x, y).shape;
    if (shape == SHAPE_RAMP) return;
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

bool chunk_next_ramp(const Chunk *chunk, Surface surface, int *next, RampCurve *curve) {
    while (chunk->ramps->cells && *next < chunk->level->thing_count) {
        const Thing *thing = &chunk->level->things[(*next)++];
        if (THING_RULES[thing->kind]->form != FORM_RAMP || thing->surface != surface ||
            !box_overlaps(chunk->area, box_grow(thing->bounds, 1)))
            continue;
        *curve = ramp_curve(thing);
        return true;
    }
    return false;
}

void chunk_trace_ramps(const Chunk *chunk, Surface surface) {
    RampCurve curve;
    for (int next = 0; chunk_next_ramp(chunk, surface, &next, &curve);) {
        for (int i = 0; i < RAMP_CORNERS; i++)
            pen_to(chunk->pen, chunk_point(chunk, curve.corners[i]));
        pen_close(chunk->pen);
    }
}

void chunk_trace_ramp_bands(const Chunk *chunk, Surface surface, double top, double bottom) {
    RampCurve curve;
    for (int next = 0; chunk_next_ramp(chunk, surface, &next, &curve);) {
        for (int i = 0; i <= RAMP_SIDES; i++)
            pen_to(chunk->pen, chunk_point(chunk, ramp_beneath(&curve, i, top)));
        for (int i = RAMP_SIDES; i >= 0; i--)
            pen_to(chunk->pen, chunk_point(chunk, ramp_beneath(&curve, i, bottom)));
        pen_close(chunk->pen);
    }
}

void chunk_show(Canvas *canvas, const Picture *picture, const Viewport *viewport) {
    if (viewport->scale == viewport->detail)
        picture_draw(&canvas->output, picture, picture->place, nearest_int(viewport->origin.x),
                     nearest_int(viewport->origin.y), COLOUR_WHITE);
    else
        picture_draw_stretched(&canvas->output, picture, viewport->origin,
                               viewport->scale / viewport->detail);
}
