/* Cells of a blueprint, as a rectangle or as a list. */
#pragma once

#include "level/blueprint.h"
#include "level/level.h"

static inline Vec spot_middle(Spot spot) { return vec(spot.x + 0.5, spot.y + 0.5); }

/* All four edges are included. */
typedef struct Area {
    int left, bottom, right, top;
} Area;

Area area_between(Spot a, Spot b);
static inline Area area_of(const Blueprint *blueprint) {
    return (Area){0, 0, blueprint->width - 1, blueprint->height - 1};
}

static inline bool area_has(Area area, Spot spot) {
    return spot.x >= area.left && spot.x <= area.right && spot.y >= area.bottom &&
           spot.y <= area.top;
}

static inline Box area_box(Area area) {
    return (Box){{area.left, area.bottom}, {area.right + 1, area.top + 1}};
}

Area area_including(Area area, Spot spot);

static inline Area area_moved(Area area, Spot by) {
    return (Area){area.left + by.x, area.bottom + by.y, area.right + by.x, area.top + by.y};
}

/* The nearest cell that is in it. */
Spot area_clamp(Area area, Spot spot);

/* As much of a move from `from` to `to` as keeps the area within the map. */
Spot area_shift(Area area, const Blueprint *blueprint, Spot from, Spot to);

/* Start from (Spots){0}. */
typedef struct Spots {
    Spot *list;
    size_t count, capacity;
} Spots;

void spots_add(Spots *spots, Spot spot);
void spots_free(Spots *spots);

/* Adds the straight way from its last cell, if it has one, to that one. */
void spots_extend(Spots *spots, Spot to);

/* The cells `within` that are joined to `start` by their edges, and hold one of those marks. */
Spots spots_flood(const Blueprint *blueprint, Spot start, Area within, const uint32_t *marks,
                  size_t mark_count);
