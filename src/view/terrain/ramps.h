/* Ramps as a part of the land: the cells that they reach into, and places along their curves. */
#pragma once

#include "sim/shapes.h"

/* The shape of such a cell, to the painters alone. Its neighbours take it for solid land, and so
 * show no floor or wall against it. */
static const uint8_t SHAPE_RAMP = SHAPE_LEDGE + 1;

typedef struct RampCell {
    bool covered;
    uint8_t surface;
    uint8_t back; /* the side that the ramp's lip is on: 0 for the left, 1 for the right */
} RampCell;

typedef struct RampCells {
    int width, height;
    RampCell *cells; /* NULL where the level has no ramp */
} RampCells;

RampCells ramp_cells_find(const Level *level);
void ramp_cells_free(RampCells *ramps);

/* `cell`, which is at (x, y), or a ramp's cell in its place. */
static inline Cell ramp_cells_apply(const RampCells *ramps, Cell cell, int x, int y) {
    if (!ramps->cells || cell.shape != SHAPE_AIR || y >= ramps->height) return cell;
    RampCell ramp = ramps->cells[y * ramps->width + x];
    return ramp.covered ? (Cell){SHAPE_RAMP, ramp.surface, cell.thing, cell.second} : cell;
}

static inline int ramp_cells_back(const RampCells *ramps, int x, int y) {
    return ramps->cells[y * ramps->width + x].back;
}

typedef struct RampCurve {
    Vec corners[RAMP_CORNERS];
    double length;
    double direction; /* in which it rises: -1 or 1 */
} RampCurve;

typedef struct RampSpot {
    Vec at;
    Vec onwards, inwards; /* towards the lip, and into the ramp */
} RampSpot;

RampCurve ramp_curve(const Thing *ramp);

/* That far along the curve from its foot. */
RampSpot ramp_spot(const RampCurve *curve, double distance);

/* `depth` tiles in from a corner of the curve, but never out through the ramp's back. */
Vec ramp_beneath(const RampCurve *curve, int corner, double depth);

/* Whether the point is at least `margin` short of the ramp's back. */
bool ramp_has_room(const RampCurve *curve, Vec point, double margin);
