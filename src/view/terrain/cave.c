/* The far wall of a cave or a tunnel, so that the sky does not show through a mountain. It is flat
 * and hazy, as all that cannot be touched. */
#include "view/terrain/stones.h"

enum {
    TALLEST = 9,    /* a taller gap between a floor and a roof is open air */
    NARROWEST = 12, /* so is one under a narrower roof, counting the land beside it */
    SHALLOWEST = 3, /* a shorter overhang on a cliff makes no cave */
    WIDEST_SHAFT = 3,
};

/* The row of the roof, where the cell lies in a gap that is low enough; otherwise -1. */
static int roof_over(const Plot *plot, int x, int y) {
    int roof = y + 1, floor = y;
    while (roof - y <= TALLEST && !plot_solid(plot, x, roof)) roof++;
    if (roof - y > TALLEST) return -1;
    while (roof - floor <= TALLEST + 1 && !plot_solid(plot, x, floor)) floor--;
    return roof - floor <= TALLEST + 1 ? roof : -1;
}

static bool is_covered(const Plot *plot, int x, int y) {
    int roof = roof_over(plot, x, y), width = 1, hollow = 1;
    if (roof < 0) return false;
    int open_sides = 0;
    for (int side = -1; side <= 1; side += 2) {
        for (int step = 1; step < NARROWEST; step++, width++) {
            if (plot_solid(plot, x + side * step, roof - 1)) continue;
            if (roof_over(plot, x + side * step, roof - 1) < 0) {
                open_sides += step <= SHALLOWEST;
                break;
            }
            hollow++;
        }
    }
    return width >= NARROWEST && (open_sides == 0 || hollow >= SHALLOWEST);
}

static int distance_to_land(const Plot *plot, int x, int y, int dx, int dy, int limit) {
    int distance = 1;
    while (distance <= limit && !plot_solid(plot, x + dx * distance, y + dy * distance)) distance++;
    return distance;
}

/* A tall space is still a cave if it has a roof, and walls close on both sides. */
static bool is_chimney(const Plot *plot, int x, int y) {
    return distance_to_land(plot, x, y, -1, 0, TALLEST) +
                   distance_to_land(plot, x, y, 1, 0, TALLEST) <=
               TALLEST &&
           distance_to_land(plot, x, y, 0, 1, 2 * TALLEST) <= 2 * TALLEST;
}

static bool is_cave(const Plot *plot, int x, int y) {
    if (plot_cell(plot, x, y).shape == SHAPE_BLOCK) return false;
    if (plot_solid(plot, x, y))
        return plot_solid(plot, x, y + 1) || is_cave(plot, x, y + 1); /* a slope */
    if (is_covered(plot, x, y) || is_chimney(plot, x, y)) return true;
    /* Under a hole in its roof, a cave goes on. */
    int gap = 1;
    bool caved = false;
    for (int side = -1; side <= 1; side += 2) {
        for (int at = x + side; gap <= WIDEST_SHAFT && !plot_solid(plot, at, y);
             at += side, gap++) {
            if (!is_covered(plot, at, y)) continue;
            caved = true;
            break;
        }
    }
    return caved && gap <= WIDEST_SHAFT;
}

bool plot_in_cave(const Plot *plot, int x, int y) {
    int width = plot->right - plot->left + 1;
    if (x < plot->left || x > plot->right || y < plot->bottom || y > plot->top)
        return is_cave(plot, x, y);
    int8_t *known = &plot->caves[(y - plot->bottom) * width + x - plot->left];
    if (*known == 0) *known = is_cave(plot, x, y) ? 1 : -1;
    return *known > 0;
}

/* The stones make the wall's ragged end, but may leave chinks against the land. */
static void trace_corner_filling(const Plot *plot, int x, int y) {
    if (!plot_in_cave(plot, x, y)) return;
    double reach[4];
    for (int side = 0; side < 4; side++) {
        int next_x = x + (side == 2) - (side == 0), next_y = y + (side == 3) - (side == 1);
        reach[side] =
            plot_solid(plot, next_x, next_y) || plot_in_cave(plot, next_x, next_y) ? 0.2 : -0.3;
    }
    pen_box(plot->pen,
            plot_box(plot, x - reach[0], y - reach[1], x + 1 + reach[2], y + 1 + reach[3]), 0);
}

static void trace_relief(const Plot *plot, Stone stone) {
    if (scatter(stone.half, stone.row, 24) < 0.4) stone_trace(plot, stone, 0.07, 0);
}

static void paint_roof_shadow(const Plot *plot, int x, int y) {
    if (plot_solid(plot, x, y - 1)) return;
    Colour deep = plot->theme->land.deep;
    pen_box(plot->pen, plot_box(plot, x, y - 0.9, x + 1, y + 0.5), 0);
    plot_fade(plot, colour_fade(deep, 0.3), y, colour_fade(deep, 0), y - 0.9, BLEND_ATOP);
}

void cave_paint(const Plot *plot) {
    const Land *land = &plot->theme->land;
    if (land->cave.a == 0) return;
    stones_each(plot, plot_in_cave, stone_trace_bed);
    if (plot->pen->edge_count == 0) return;

    Image image = image_new(plot->image->x, plot->image->y, plot->image->w, plot->image->h);
    Plot wall = *plot;
    wall.image = &image;
    for (int y = plot->bottom; y <= plot->top; y++)
        for (int x = plot->left; x <= plot->right; x++) trace_corner_filling(plot, x, y);
    plot_fill(&wall, land->cave, BLEND_OVER);
    stones_each(&wall, plot_in_cave, trace_relief);
    plot_fill(&wall, colour_fade(land->snow_shade, 0.1), BLEND_ATOP);
    for (Surface surface = SURFACE_ROCK; surface <= SURFACE_ICE; surface++)
        plot_each(&wall, surface, paint_roof_shadow);
    image_stamp(plot->image, &image, 0, 0, BLEND_UNDER);
    image_free(&image);
}
