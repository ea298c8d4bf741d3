#include "sim/terrain.h"

#include "base/mem.h"
#include "sim/outline.h"
#include "sim/thing.h"

#include <stdlib.h>

enum { BUCKET_TILES = 4 };

/* A grid of buckets. Bucket n holds entries[starts[n]] up to entries[starts[n + 1]]. */
struct Terrain {
    const Level *level;
    Solids solids;
    Box *bounds; /* of each solid: all that it ever covers */
    int columns, rows;
    uint32_t *starts;
    uint32_t *entries;
};

typedef struct Buckets {
    int left, bottom, right, top;
} Buckets;

static Box solid_bounds(const Terrain *terrain, const Solid *solid) {
    Capsule capsule = solid->capsule;
    Box box =
        box_union(box_around(capsule.a, capsule.radius), box_around(capsule.b, capsule.radius));
    if (solid->thing == NO_THING || !thing_rules(terrain->level, solid->thing)->offset) return box;
    return lift_sweep(&terrain->level->things[solid->thing], box);
}

/* What lies outside the map belongs to the buckets at its edge. */
static inline Buckets buckets_under(const Terrain *terrain, Box box) {
    return (Buckets){clamp_int((int)box.low.x / BUCKET_TILES, 0, terrain->columns - 1),
                     clamp_int((int)box.low.y / BUCKET_TILES, 0, terrain->rows - 1),
                     clamp_int((int)box.high.x / BUCKET_TILES, 0, terrain->columns - 1),
                     clamp_int((int)box.high.y / BUCKET_TILES, 0, terrain->rows - 1)};
}

/* Counts the entries of each bucket, or, once there is room, fills each from its end. */
static void deal_solids(Terrain *terrain) {
    for (size_t i = terrain->solids.count; i-- > 0;) {
        Buckets span = buckets_under(terrain, terrain->bounds[i]);
        for (int row = span.bottom; row <= span.top; row++) {
            for (int column = span.left; column <= span.right; column++) {
                uint32_t *start = &terrain->starts[row * terrain->columns + column];
                if (terrain->entries)
                    terrain->entries[--*start] = (uint32_t)i;
                else
                    ++*start;
            }
        }
    }
}

Terrain *terrain_new(const Level *level) {
    Terrain *terrain = mem_alloc(1, sizeof *terrain);
    terrain->level = level;
    outline_trace(level, &terrain->solids);
    terrain->bounds = mem_alloc(terrain->solids.count, sizeof *terrain->bounds);
    for (size_t i = 0; i < terrain->solids.count; i++)
        terrain->bounds[i] = solid_bounds(terrain, &terrain->solids.list[i]);

    terrain->columns = level->width / BUCKET_TILES + 1;
    terrain->rows = level->height / BUCKET_TILES + 1;
    int buckets = terrain->columns * terrain->rows;
    terrain->starts = mem_alloc((size_t)buckets + 1, sizeof *terrain->starts);
    deal_solids(terrain);
    for (int i = 0; i < buckets; i++) terrain->starts[i + 1] += terrain->starts[i];
    terrain->entries = mem_alloc(terrain->starts[buckets], sizeof *terrain->entries);
    deal_solids(terrain);
    return terrain;
}

void terrain_free(Terrain *terrain) {
    free(terrain->solids.list);
    free(terrain->bounds);
    free(terrain->starts);
    free(terrain->entries);
    free(terrain);
}

static bool listed(const Solid *const *found, int count, const Solid *solid) {
    for (int i = 0; i < count; i++)
        if (found[i] == solid) return true;
    return false;
}

int terrain_find(const Terrain *terrain, Box area, const Solid **found, int room) {
    int count = 0;
    Buckets span = buckets_under(terrain, area);
    for (int row = span.bottom; row <= span.top; row++) {
        const uint32_t *starts = &terrain->starts[row * terrain->columns];
        for (uint32_t i = starts[span.left]; i < starts[span.right + 1] && count < room; i++) {
            uint32_t entry = terrain->entries[i];
            const Solid *solid = &terrain->solids.list[entry];
            if (box_overlaps(area, terrain->bounds[entry]) && !listed(found, count, solid))
                found[count++] = solid;
        }
    }
    return count;
}

void terrain_walk(const Terrain *terrain, Box area, void (*visit)(const Solid *, void *context),
                  void *context) {
    Buckets span = buckets_under(terrain, area);
    for (int row = span.bottom; row <= span.top; row++) {
        for (int column = span.left; column <= span.right; column++) {
            const uint32_t *start = &terrain->starts[row * terrain->columns + column];
            for (uint32_t i = start[0]; i < start[1]; i++) {
                const Solid *solid = &terrain->solids.list[terrain->entries[i]];
                Box bounds = terrain->bounds[terrain->entries[i]];
                /* Of the buckets that hold a solid, the first within the area speaks for it. */
                Buckets own = buckets_under(terrain, bounds);
                bool first = (row == span.bottom || row == own.bottom) &&
                             (column == span.left || column == own.left);
                if (first && box_overlaps(area, bounds)) visit(solid, context);
            }
        }
    }
}
