/* Trees, lamps and tufts behind the floors, and ornaments on far walls, scattered wherever they
 * have room and hide nothing. */
#include "view/terrain/chunk.h"
#include "view/things/things.h"

enum { TALLEST = 5, WIDEST = 2 }; /* how far a sprite can reach, in tiles */

enum { HOOK_COLUMNS = 6, HOOK_ROWS = 4 }; /* a wall has at most one ornament in so many cells */

static const double HAZE = 0.27; /* sets it back from what can be touched */

static bool is_clear(const Chunk *chunk, Box room) {
    for (int y = floor_int(room.low.y); y <= floor_int(room.high.y); y++) {
        for (int x = floor_int(room.low.x); x <= floor_int(room.high.x); x++) {
            Cell cell = chunk_cell(chunk, x, y);
            if (cell.shape != SHAPE_AIR || cell.thing != NO_THING) return false;
        }
    }
    for (int i = 0; i < chunk->level->thing_count; i++) {
        const Thing *thing = &chunk->level->things[i];
        const ThingArt *art = thing_art(thing);
        double margin = 0.3 + art->elbow_room + thing->radius;
        if (!art->sprawls && box_overlaps(room, box_grow(thing->bounds, margin))) return false;
    }
    return true;
}

static bool plant(const Chunk *chunk, const char *name, int x, int y) {
    double size = chunk->scale * stepped(mix(0.7, 1.1, scatter(x, y, 60)), 0.15);
    Vec foot = {x + mix(0.35, 0.65, scatter(x, y, 61)), y + 1};
    SpritePose pose =
        sprite_anchored(chunk->canvas, name, chunk_point(chunk, foot), vec(size, size), 0);
    Vec tiles = vec_scale(pose.size, 1 / chunk->scale);
    Box room = {{foot.x - tiles.x * 0.3, foot.y + 0.1}, {foot.x + tiles.x * 0.3, foot.y + tiles.y}};
    if (!is_clear(chunk, room)) return false;
    pose.tint = chunk->theme->land.light;
    sprite_stamp(chunk->canvas, chunk->image, name, pose,
                 colour_fade(chunk->theme->ranges[RANGE_COUNT - 1].foot, HAZE));
    return true;
}

static bool plant_one_of(const Chunk *chunk, const Scenery *scenery, int x, int y) {
    return scenery->count > 0 &&
           plant(chunk, scenery->names[(int)(scatter(x, y, 62) * scenery->count)], x, y);
}

static void dress(const Chunk *chunk, int x, int y) {
    const Land *land = &chunk->theme->land;
    Cell cell = chunk_cell(chunk, x, y);
    if (cell.shape != SHAPE_BLOCK || cell.surface == SURFACE_ICE || chunk_solid(chunk, x, y + 1))
        return;
    double luck = scatter(x, y, 63);
    if (chunk_in_cave(chunk, x, y + 1)) {
        if (luck < 0.16 && land->boards.a == 0 && land->low.count > 0)
            plant(chunk, luck < 0.09 ? "scenery/toadstools" : "scenery/pebbles", x, y);
        return;
    }
    if (cell.surface == SURFACE_ROCK) {
        if (luck < 0.3 && land->low.count > 0)
            plant(chunk, luck < 0.17 ? "scenery/grass" : "scenery/pebbles", x, y);
        return;
    }
    /* Tall things gather in groves, and never on neighbouring cells. */
    double grove = 0.42 + 0.35 * sin(x * 0.45 + y);
    bool broad = chunk_solid(chunk, x - 1, y) && chunk_solid(chunk, x + 1, y);
    if (broad && x % 2 == 0 && luck < grove && plant_one_of(chunk, &land->tall, x, y)) return;
    if (scatter(x, y, 64) < 0.2) plant_one_of(chunk, &land->low, x, y);
}

static bool hang_at(const Chunk *chunk, const char *name, int x, int y) {
    for (int i = 0; i < 9; i++)
        if (!chunk_in_cave(chunk, x + i % 3 - 1, y + i / 3 - 1)) return false;
    Vec centre = {x + 0.5, y + 0.5};
    if (!is_clear(chunk, box_around(centre, 1))) return false;
    SpritePose pose = sprite_anchored(chunk->canvas, name, chunk_point(chunk, centre),
                                      vec(chunk->scale, chunk->scale), 0);
    sprite_stamp(chunk->canvas, chunk->image, name, pose,
                 colour_fade(chunk->theme->land.cave, HAZE));
    return true;
}

/* Tries a few hooks in the block of cells with its lower left corner at (x, y). */
static void hang(const Chunk *chunk, int x, int y) {
    const Scenery *hung = &chunk->theme->land.hung;
    if (hung->count == 0 || x < 0 || y < 0 || x % HOOK_COLUMNS != 0 || y % HOOK_ROWS != 0) return;
    const char *name = hung->names[(x / HOOK_COLUMNS + 2 * (y / HOOK_ROWS)) % hung->count];
    int first = (int)(scatter(x, y, 65) * 3);
    for (int i = 0; i < 3; i++)
        if (hang_at(chunk, name, x + 2 + (int)(scatter(x, y, 66) * 3), y + (first + i) % 3)) return;
}

void scenery_paint(const Chunk *chunk) {
    for (int y = chunk->bottom - TALLEST; y <= chunk->top; y++)
        for (int x = chunk->left - WIDEST; x <= chunk->right + WIDEST; x++) dress(chunk, x, y);
    for (int y = chunk->bottom - HOOK_ROWS; y <= chunk->top; y++)
        for (int x = chunk->left - HOOK_COLUMNS; x <= chunk->right; x++) hang(chunk, x, y);
}
