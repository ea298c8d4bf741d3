/* Ledges: bare wooden boards. They carry no snow, since they do not make a ball grow. */
#include "view/terrain/plot.h"

static const double THICKNESS = 0.24;
static const Colour WOOD = RGB_INIT(0xb9794a), WOOD_LIGHT = RGB_INIT(0xe8b276);
static const Colour WOOD_DARK = RGB_INIT(0x5e3a2e);

/* Under an end: a strut to the wall, or a short peg where there is none. */
static void paint_bracket(const Plot *plot, int x, int y, int side) {
    double end = x + (side > 0), top = y + 1 - THICKNESS / 2;
    if (plot_cell(plot, x + side, y).shape == SHAPE_BLOCK)
        plot_line(plot, vec(end - side * 0.6, top), vec(end + side * 0.05, top - 0.62), 0.06);
    else
        plot_line(plot, vec(end - side * 0.3, top), vec(end - side * 0.3, top - 0.18), 0.08);
    plot_fill(plot, colour_mix(WOOD, WOOD_DARK, 0.6), BLEND_UNDER);
}

static void paint_board(const Plot *plot, int x, int y) {
    double top = y + 1, scale = plot->scale;
    pen_box(plot->pen, plot_box(plot, x - 0.02, top - THICKNESS - 0.04, x + 1.02, top + 0.01),
            0.08 * scale);
    plot_fill(plot, WOOD_DARK, BLEND_OVER);
    pen_box(plot->pen, plot_box(plot, x + 0.02, top - THICKNESS, x + 0.98, top - 0.02),
            0.05 * scale);
    plot_fade(plot, WOOD_LIGHT, top - 0.06, WOOD, top - 0.12, BLEND_OVER);
    if (!plot->detailed) return;
    double grain = x + mix(0.25, 0.5, scatter(x, y, 50));
    plot_line(plot, vec(grain, top - 0.16), vec(grain + 0.25, top - 0.16), 0.012);
    pen_disc(plot->pen, plot_at(plot, x + 0.12, top - 0.14), 0.025 * scale);
    pen_disc(plot->pen, plot_at(plot, x + 0.88, top - 0.14), 0.025 * scale);
    plot_fill(plot, colour_fade(WOOD_DARK, 0.6), BLEND_OVER);
    for (int side = -1; side <= 1; side += 2)
        if (plot_cell(plot, x + side, y).shape != SHAPE_LEDGE) paint_bracket(plot, x, y, side);
}

void ledges_paint(const Plot *plot) {
    for (int y = plot->bottom; y <= plot->top; y++)
        for (int x = plot->left; x <= plot->right; x++)
            if (plot_cell(plot, x, y).shape == SHAPE_LEDGE) paint_board(plot, x, y);
}
