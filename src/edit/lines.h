/* Inserting and deleting a map's columns and rows. The map stays within its limits, and keeps at
 * least one cell. */
#pragma once

#include "level/blueprint.h"

typedef enum Axis { AXIS_COLUMNS, AXIS_ROWS } Axis;

/* Before the one of that index, which may be one past the last. New cells carry on the ground,
 * water or door that is on both sides of them, and at the map's sides and bottom what is beside
 * them. */
void lines_insert(Blueprint *blueprint, Axis axis, int index, int count);

void lines_delete(Blueprint *blueprint, Axis axis, int index, int count);

static inline int lines_count(const Blueprint *blueprint, Axis axis) {
    return axis == AXIS_COLUMNS ? blueprint->width : blueprint->height;
}
