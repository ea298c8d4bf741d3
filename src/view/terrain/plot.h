/* One chunk of terrain while it is painted. Its plane is the level at `scale`, with y downwards.
 * Every detail is placed by scatter() from its cell, so that neighbouring chunks agree on it. */
#pragma once

#include "level/level.h"
#include "view/canvas_parts.h"
#include "view/motion.h"
#include "view/terrain/rooms.h"
#include "view/theme.h"

typedef struct Plot {
    Canvas *canvas;
    const Level *level;
    const Rooms *rooms;
    const Theme *theme;
    Image *image;
    Pen *pen;
    double scale;
    Box area;                     /* what the image shows, in tiles */
    int left, right, bottom, top; /* the cells that may reach into it, all included */
    bool detailed;                /* tiles are large enough for ornament */
} Plot;

static const double CORNER_RADIUS = 0.16; /* of the landscape's outline, in tiles */

static const Colour ICE_LIGHT = RGB_INIT(0xd6f7ff);
static const Colour ICE = RGB_INIT(0x74d3f5);
static const Colour ICE_DEEP = RGB_INIT(0x3f9fe0);

static inline Vec plot_at(const Plot *plot, double x, double y) {
    return vec(x * plot->scale, -y * plot->scale);
}

static inline Vec plot_point(const Plot *plot, Vec point) {
    return plot_at(plot, point.x, point.y);
}

static inline Box plot_box(const Plot *plot, double left, double bottom, double right, double top) {
    return (Box){plot_at(plot, left, top), plot_at(plot, right, bottom)};
}

static inline void plot_fill(const Plot *plot, Colour colour, Blend blend) {
    pen_fill(plot->pen, plot->image, paint_flat(colour, blend));
}

/* From the colour `top` at the height `high` to `bottom` at `low`, in tiles. */
static inline void plot_fade(const Plot *plot, Colour top, double high, Colour bottom, double low,
                             Blend blend) {
    pen_fill(plot->pen, plot->image,
             (Paint){top, bottom, -high * plot->scale, -low * plot->scale, blend});
}

static inline void plot_line(const Plot *plot, Vec from, Vec to, double radius) {
    pen_capsule(plot->pen, plot_point(plot, from), plot_point(plot, to), radius * plot->scale);
}

static inline bool cell_solid(Cell cell) {
    return cell.shape != SHAPE_AIR && cell.shape != SHAPE_LEDGE;
}

/* As level_cell(), but the land runs on past the map's sides, its bottom and its roof. */
Cell plot_cell(const Plot *plot, int x, int y);

static inline bool plot_solid(const Plot *plot, int x, int y) {
    return cell_solid(plot_cell(plot, x, y));
}

static inline bool plot_made_of(const Plot *plot, int x, int y, Surface surface) {
    Cell cell = plot_cell(plot, x, y);
    return cell_solid(cell) && cell.surface == surface;
}

/* The stretch of a solid cell that can be rolled on, from left to right. False where it has none.
 */
bool plot_floor(const Plot *plot, int x, int y, Edge *floor);

/* Whether there is a far wall behind the cell. */
static inline bool plot_in_cave(const Plot *plot, int x, int y) {
    return rooms_hold(plot->rooms, x, y);
}

/* Traces a solid cell, with the corners that stick out into the air rounded. */
void plot_trace_cell(const Plot *plot, int x, int y);

typedef void CellPainter(const Plot *plot, int x, int y);

/* Calls `painter` for each solid cell of that surface. */
void plot_each(const Plot *plot, Surface surface, CellPainter *painter);

/* The steps of painting a chunk, in their order. */
void soil_paint(const Plot *plot);
void rock_paint(const Plot *plot);
void ice_paint(const Plot *plot);
void depth_paint(const Plot *plot);
void rims_paint(const Plot *plot);
void ledges_paint(const Plot *plot);
void snow_paint(const Plot *plot);
void scenery_paint(const Plot *plot);
void cave_paint(const Plot *plot);
