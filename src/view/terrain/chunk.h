/* One chunk of terrain while it is painted. Its plane is the level at `scale`, with y downwards.
 * Every detail is placed by scatter() from its cell, so that neighbouring chunks agree on it. */
#pragma once

#include "level/level.h"
#include "view/canvas_parts.h"
#include "view/motion.h"
#include "view/terrain/ramps.h"
#include "view/terrain/rooms.h"
#include "view/theme.h"
#include "view/viewport.h"

typedef struct Chunk {
    Canvas *canvas;
    const Level *level;
    const Rooms *rooms;
    const RampCells *ramps;
    const Theme *theme;
    Image *image;
    Pen *pen;
    double scale;
    Box area;                     /* what the image shows, in tiles */
    int left, right, bottom, top; /* the cells that may reach into it, all included */
    bool detailed;                /* tiles are large enough for ornament */
} Chunk;

enum { SMALLEST_DETAILED = 8 }; /* pixels to a tile */

static const double CORNER_RADIUS = 0.16; /* of the landscape's outline, in tiles */

static const Colour ICE_LIGHT = RGB_INIT(0xd6f7ff);
static const Colour ICE = RGB_INIT(0x74d3f5);
static const Colour ICE_DEEP = RGB_INIT(0x3f9fe0);

static inline Vec chunk_at(const Chunk *chunk, double x, double y) {
    return vec(x * chunk->scale, -y * chunk->scale);
}

static inline Vec chunk_point(const Chunk *chunk, Vec point) {
    return chunk_at(chunk, point.x, point.y);
}

static inline Box chunk_box(const Chunk *chunk, double left, double bottom, double right,
                            double top) {
    return (Box){chunk_at(chunk, left, top), chunk_at(chunk, right, bottom)};
}

static inline void chunk_fill(const Chunk *chunk, Colour colour, Blend blend) {
    pen_fill(chunk->pen, chunk->image, paint_flat(colour, blend));
}

/* From the colour `top` at the height `high` to `bottom` at `low`, in tiles. */
static inline void chunk_fade(const Chunk *chunk, Colour top, double high, Colour bottom,
                              double low, Blend blend) {
    pen_fill(chunk->pen, chunk->image,
             (Paint){top, bottom, -high * chunk->scale, -low * chunk->scale, blend});
}

static inline void chunk_line(const Chunk *chunk, Vec from, Vec to, double radius) {
    pen_capsule(chunk->pen, chunk_point(chunk, from), chunk_point(chunk, to),
                radius * chunk->scale);
}

static inline bool cell_solid(Cell cell) {
    return cell.shape != SHAPE_AIR && cell.shape != SHAPE_LEDGE;
}

/* As level_cell(), but the land runs on past the map's sides, its bottom and its roof, and a cell
 * that a ramp reaches into has SHAPE_RAMP. */
Cell chunk_cell(const Chunk *chunk, int x, int y);

static inline bool chunk_solid(const Chunk *chunk, int x, int y) {
    return cell_solid(chunk_cell(chunk, x, y));
}

static inline bool chunk_made_of(const Chunk *chunk, int x, int y, Surface surface) {
    Cell cell = chunk_cell(chunk, x, y);
    return cell_solid(cell) && cell.surface == surface;
}

/* The stretch of a solid cell that can be rolled on, from left to right. False where it has none.
 */
bool chunk_floor(const Chunk *chunk, int x, int y, Edge *floor);

/* Whether a solid cell's underside is bare. */
bool chunk_ceiling(const Chunk *chunk, int x, int y);

/* Whether there is a far wall behind the cell. */
static inline bool chunk_in_cave(const Chunk *chunk, int x, int y) {
    return rooms_hold(chunk->rooms, x, y);
}

/* Traces a solid cell, with the corners that stick out into the air rounded. */
void chunk_trace_cell(const Chunk *chunk, int x, int y);

typedef void CellPainter(const Chunk *chunk, int x, int y);

/* Calls `painter` for each solid cell of that surface. */
void chunk_each(const Chunk *chunk, Surface surface, CellPainter *painter);

/* Traces the whole of each ramp of that surface. */
void chunk_trace_ramps(const Chunk *chunk, Surface surface);

/* Traces a band along the curve of each, from `top` to `bottom` tiles beneath it. */
void chunk_trace_ramp_bands(const Chunk *chunk, Surface surface, double top, double bottom);

/* Finds the next ramp of that surface that reaches into the chunk. `*next` starts at 0. */
bool chunk_next_ramp(const Chunk *chunk, Surface surface, int *next, RampCurve *curve);

/* Draws a picture of the plane at the viewport's `detail`. */
void chunk_show(Canvas *canvas, const Picture *picture, const Viewport *viewport);

/* The steps of painting a chunk, in their order. */
void soil_paint(const Chunk *chunk);
void rock_paint(const Chunk *chunk);
void ice_paint(const Chunk *chunk);
void depth_paint(const Chunk *chunk);
void buried_paint(const Chunk *chunk);
void rims_paint(const Chunk *chunk);
void ledges_paint(const Chunk *chunk);
void snow_paint(const Chunk *chunk);
void scenery_paint(const Chunk *chunk);
void cave_paint(const Chunk *chunk);
