#include "edit/area.h"

#include "base/mem.h"

#include <stdlib.h>

Area area_including(Area area, Spot spot) {
    if (spot.x < area.left) area.left = spot.x;
    if (spot.x > area.right) area.right = spot.x;
    if (spot.y < area.bottom) area.bottom = spot.y;
    if (spot.y > area.top) area.top = spot.y;
    return area;
}

Area area_between(Spot a, Spot b) { return area_including((Area){a.x, a.y, a.x, a.y}, b); }

Spot area_clamp(Area area, Spot spot) {
    return (Spot){clamp_int(spot.x, area.left, area.right),
                  clamp_int(spot.y, area.bottom, area.top)};
}

Spot area_shift(Area area, const Blueprint *blueprint, Spot from, Spot to) {
    Area room = {-area.left, -area.bottom, blueprint->width - 1 - area.right,
                 blueprint->height - 1 - area.top};
    return area_clamp(room, (Spot){to.x - from.x, to.y - from.y});
}

void spots_add(Spots *spots, Spot spot) {
    spots->list = mem_reserve(spots->list, &spots->capacity, spots->count + 1, sizeof spot);
    spots->list[spots->count++] = spot;
}

void spots_free(Spots *spots) {
    free(spots->list);
    *spots = (Spots){0};
}

void spots_extend(Spots *spots, Spot to) {
    if (spots->count == 0) spots_add(spots, to);
    Spot from = spots->list[spots->count - 1];
    double across = to.x - from.x, up = to.y - from.y, steps = greater(fabs(across), fabs(up));
    for (int i = 1; i <= steps; i++)
        spots_add(spots, (Spot){from.x + floor_int(across * i / steps + 0.5),
                                from.y + floor_int(up * i / steps + 0.5)});
}

static bool is_among(uint32_t mark, const uint32_t *marks, size_t count) {
    while (count > 0 && marks[count - 1] != mark) count--;
    return count > 0;
}

Spots spots_flood(const Blueprint *blueprint, Spot start, Area within, const uint32_t *marks,
                  size_t mark_count) {
    static const Spot STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool *seen = mem_alloc((size_t)blueprint->width * (size_t)blueprint->height, sizeof *seen);
    Spots found = {0};
    spots_add(&found, start);
    seen[start.y * blueprint->width + start.x] = true;
    for (size_t i = 0; i < found.count; i++) {
        for (int side = 0; side < COUNT_OF(STEPS); side++) {
            Spot next = {found.list[i].x + STEPS[side].x, found.list[i].y + STEPS[side].y};
            if (!area_has(within, next) || seen[next.y * blueprint->width + next.x] ||
                !is_among(blueprint_at(blueprint, next), marks, mark_count))
                continue;
            seen[next.y * blueprint->width + next.x] = true;
            spots_add(&found, next);
        }
    }
    free(seen);
    return found;
}
