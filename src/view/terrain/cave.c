/* The far wall of a cave or a tunnel, so that the sky does not show through a mountain. It is flat
 * and hazy, as all that cannot be touched. What counts as a cave is judged from the map nearby. */
#include "view/terrain/stones.h"

enum {
    TALLEST = 9, /* a taller gap between a floor and a roof is open air, unless it is a chimney */
    NARROWEST = 12, /* so is one under a narrower roof, counting the land beside it */
    SHALLOWEST = 3, /* a shorter overhang on a cliff makes no cave */
    WIDEST_SHAFT = 3,
    TALLEST_CHIMNEY = 18,
    WIDEST_CHIMNEY = 8,
};

/* The rows of a column's floor and roof, round one cell. */
typedef struct Gap {
    int floor, roof;
} Gap;

static bool closed_by(const Plot *plot, int x, int y, ThingKind kind) {
    Cell cell = plot_cell(plot, x, y);
    return cell_solid(cell) ||
           (cell.thing != NO_THING && plot->level->things[cell.thing].kind == kind);
}

/* False where they are more than `tallest` rows apart. Brittle ice is a roof, and water a floor. */
static bool find_gap(const Plot *plot, int x, int y, int tallest, Gap *gap) {
    *gap = (Gap){y - 1, y + 1};
    while (gap->roof - y <= tallest && !closed_by(plot, x, gap->roof, THING_BRITTLE)) gap->roof++;
    while (gap->roof - gap->floor <= tallest + 1 && !closed_by(plot, x, gap->floor, THING_WATER))
        gap->floor--;
    return gap->roof - gap->floor <= tallest + 1;
}

static bool is_covered(const Plot *plot, int x, int y) {
    Gap gap, beside;
    if (!find_gap(plot, x, y, TALLEST, &gap)) return false;
    int width = 1, hollow = 1;
    bool near_mouth = false;
    for (int side = -1; side <= 1; side += 2) {
        for (int step = 1; step < NARROWEST; step++, width++) {
            if (closed_by(plot, x + side * step, gap.roof - 1, THING_BRITTLE)) continue;
            if (!find_gap(plot, x + side * step, gap.roof - 1, TALLEST, &beside)) {
                near_mouth |= step <= SHALLOWEST;
                break;
            }
            hollow++;
        }
    }
    return width >= NARROWEST && (!near_mouth || hollow >= SHALLOWEST);
}

static bool is_walled(const Plot *plot, int x, int y) {
    int left = x, right = x;
    while (right - left <= WIDEST_CHIMNEY + 1 && !plot_solid(plot, left, y)) left--;
    while (right - left <= WIDEST_CHIMNEY + 1 && !plot_solid(plot, right, y)) right++;
    return right - left <= WIDEST_CHIMNEY + 1;
}

/* A tall gap is still a cave where it has walls close on both sides for most of its height. */
static bool is_chimney(const Plot *plot, int x, int y) {
    Gap gap;
    if (!find_gap(plot, x, y, TALLEST_CHIMNEY, &gap)) return false;
    int walled = 0;
    for (int row = gap.floor + 1; row < gap.roof; row++) walled += is_walled(plot, x, row);
    return 2 * walled > gap.roof - gap.floor;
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
