#include "view/terrain/plot.h"

Cell plot_cell(const Plot *plot, int x, int y) {
    const Level *level = plot->level;
    int inside_x = clamp_int(x, 0, level->width - 1);
    int inside_y = clamp_int(y, 0, plot->rooms->roofed ? level->height - 1 : level->height);
    Cell cell = level_cell(level, inside_x, inside_y);
    if (x == inside_x && y == inside_y) return cell;
    bool faces_away = cell.shape == (x < 0 ? SHAPE_RISE : SHAPE_FALL) && y == inside_y;
    cell.shape = cell_solid(cell) && !faces_away ? SHAPE_BLOCK : SHAPE_AIR;
    return cell;
}

bool plot_floor(const Plot *plot, int x, int y, Edge *floor) {
    Shape shape = plot_cell(plot, x, y).shape;
    *floor = (Edge){{x, y + (shape != SHAPE_RISE)}, {x + 1, y + (shape != SHAPE_FALL)}};
    return shape != SHAPE_BLOCK || !plot_solid(plot, x, y + 1);
}

void plot_trace_cell(const Plot *plot, int x, int y) {
    Shape shape = plot_cell(plot, x, y).shape;
    if (shape != SHAPE_BLOCK) {
        Vec corners[] = {plot_at(plot, x, y), plot_at(plot, x + 1, y),
                         plot_at(plot, x + (shape == SHAPE_RISE), y + 1)};
        pen_polygon(plot->pen, corners, 3);
        return;
    }
    bool left = !plot_solid(plot, x - 1, y), right = !plot_solid(plot, x + 1, y);
    bool above = !plot_solid(plot, x, y + 1), below = !plot_solid(plot, x, y - 1);
    double upper = plot->detailed ? CORNER_RADIUS * plot->scale : 0, lower = 2 * upper;
    double radii[] = {above && left ? upper : 0, above && right ? upper : 0,
                      below && right ? lower : 0, below && left ? lower : 0};
    pen_corners(plot->pen, plot_box(plot, x, y, x + 1, y + 1), radii);
}

void plot_each(const Plot *plot, Surface surface, CellPainter *painter) {
    for (int y = plot->bottom; y <= plot->top; y++)
        for (int x = plot->left; x <= plot->right; x++)
            if (plot_made_of(plot, x, y, surface)) painter(plot, x, y);
}
