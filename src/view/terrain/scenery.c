/* Tufts, toys and benches behind the floors, ornaments on far walls, and keepsakes in the ground,
 * scattered wherever they have room and hide nothing. */
#include "view/terrain/scenery.h"

#include "view/things/things.h"

/* A wall has at most one ornament in so many cells, and the ground one keepsake. */
enum { HOOK_COLUMNS = 6, HOOK_ROWS = 4, WORKS_REACH = 3 };

bool scenery_cells_are_clear(const Chunk *chunk, Box room) {
    for (int y = floor_int(room.low.y); y <= floor_int(room.high.y); y++) {
        for (int x = floor_int(room.low.x); x <= floor_int(room.high.x); x++) {
            Cell cell = chunk_cell(chunk, x, y);
            if (cell.shape != SHAPE_AIR || cell.thing != NO_THING) return false;
        }
    }
    return true;
}

bool scenery_has_room(const Chunk *chunk, Box room) {
    if (!scenery_cells_are_clear(chunk, room)) return false;
    for (int i = 0; i < chunk->level->thing_count; i++) {
        const Thing *thing = &chunk->level->things[i];
        const ThingArt *art = thing_art(thing);
        double margin = 0.3 + art->elbow_room + thing->radius;
        if (!art->sprawls && box_overlaps(room, box_grow(thing->bounds, margin))) return false;
    }
    return true;
}

bool scenery_is_ground(const Chunk *chunk, int x, int y) {
    Cell cell = chunk_cell(chunk, x, y);
    return cell.shape == SHAPE_BLOCK && cell.surface != SURFACE_ICE &&
           !chunk_solid(chunk, x, y + 1);
}

void scenery_stamp(const Chunk *chunk, const char *name, SpritePose pose, bool indoors) {
    pose.tint = chunk->theme->land.light;
    sprite_stamp(chunk->canvas, chunk->image, name, pose, theme_haze(chunk->theme, indoors),
                 BLEND_UNDER);
}

/* One of the list for the top of that cell, if it fits. A wide one needs a floor for each leg. */
static bool find_planting(const Chunk *chunk, const Scenery *list, int x, int y, Planting *plant) {
    if (list->count == 0) return false;
    *plant = (Planting){scenery_pick(list, scatter(x, y, 62)),
                        {x + mix(0.35, 0.65, scatter(x, y, 61)), y + 1},
                        stepped(mix(0.7, 1.1, scatter(x, y, 60)), 0.15)};
    Vec foot = plant->at;
    Vec tiles =
        sprite_anchored(chunk->canvas, plant->sprite, foot, vec(plant->size, plant->size), 0).size;
    Box room = {{foot.x - tiles.x * 0.35, foot.y + 0.1},
                {foot.x + tiles.x * 0.35, foot.y + tiles.y}};
    return chunk_solid(chunk, floor_int(room.low.x), y) &&
           chunk_solid(chunk, floor_int(room.high.x), y) && scenery_has_room(chunk, room);
}

/* Tall things gather in groves, and never on neighbouring cells. */
bool scenery_tree_at(const Chunk *chunk, int x, int y, Planting *tree) {
    return x % 2 == 0 && scenery_is_ground(chunk, x, y) && !chunk_in_cave(chunk, x, y + 1) &&
           scatter(x, y, 63) < (0.42 + 0.35 * sin(x * 0.45 + y)) *
                                   (chunk_made_of(chunk, x, y, SURFACE_SNOW) ? 1 : 0.45) &&
           find_planting(chunk, &chunk->theme->land.tall, x, y, tree);
}

static void dress(const Chunk *chunk, int x, int y) {
    if (!scenery_is_ground(chunk, x, y)) return;
    const Land *land = &chunk->theme->land;
    bool indoors = chunk_in_cave(chunk, x, y + 1);
    const Scenery *list = indoors                                    ? &land->indoor
                          : chunk_made_of(chunk, x, y, SURFACE_ROCK) ? &land->bare
                                                                     : &land->low;
    /* Furniture is wide, so it has every third cell. */
    bool wanted = indoors ? x % 3 == 0 && scatter(x, y, 64) < 0.7 : scatter(x, y, 64) < 0.24;
    Planting plant;
    if (!wanted || scenery_tree_at(chunk, x, y, &plant) ||
        !find_planting(chunk, list, x, y, &plant))
        return;
    double size = plant.size * chunk->scale;
    scenery_stamp(chunk, plant.sprite,
                  sprite_anchored(chunk->canvas, plant.sprite, chunk_point(chunk, plant.at),
                                  vec(size, size), 0),
                  indoors);
}

static bool starts_block(int x, int y) {
    return x >= 0 && y >= 0 && x % HOOK_COLUMNS == 0 && y % HOOK_ROWS == 0;
}

static bool is_bare_wall(const Chunk *chunk, int x, int y) {
    for (int i = 0; i < 9; i++)
        if (!chunk_in_cave(chunk, x + i % 3 - 1, y + i / 3 - 1)) return false;
    return scenery_has_room(chunk, box_around(vec(x + 0.5, y + 0.5), 1));
}

/* Tries a few hooks in the block of cells with its lower left corner at (x, y). */
static bool find_hook(const Chunk *chunk, int x, int y, Vec *hook) {
    int first = (int)(scatter(x, y, 65) * HOOK_ROWS), column = x + 2 + (int)(scatter(x, y, 66) * 3);
    for (int i = 0; i < HOOK_ROWS && starts_block(x, y); i++) {
        int row = y + (first + i) % HOOK_ROWS;
        *hook = vec(column + 0.5, row + 0.5);
        /* Blocks that lie over each other take turns, or two would hang in one place. */
        if ((x / HOOK_COLUMNS + y / HOOK_ROWS) % 2 == 0 || i == 0)
            if (is_bare_wall(chunk, column, row)) return true;
    }
    return false;
}

/* Never in two blocks that lie over each other, as works are larger than a block is tall. */
static bool has_works(const Chunk *chunk, int x, int y) {
    return chunk->theme->land.works.count > 0 && (x / HOOK_COLUMNS + y / HOOK_ROWS) % 2 == 0 &&
           scatter(x, y, 67) < 0.55;
}

bool scenery_works_at(const Chunk *chunk, int x, int y, Vec *centre) {
    return starts_block(x, y) && has_works(chunk, x, y) && find_hook(chunk, x, y, centre);
}

static void hang(const Chunk *chunk, int x, int y) {
    const Scenery *hung = &chunk->theme->land.hung;
    Vec hook;
    if (hung->count == 0 || !find_hook(chunk, x, y, &hook)) return;
    for (int row = y - HOOK_ROWS; row <= y + HOOK_ROWS; row += HOOK_ROWS) {
        Vec works;
        if (scenery_works_at(chunk, x, row, &works) && vec_distance(works, hook) < WORKS_REACH)
            return;
    }
    const char *name = hung->names[(x / HOOK_COLUMNS + 3 * (y / HOOK_ROWS)) % hung->count];
    SpritePose pose = sprite_anchored(chunk->canvas, name, chunk_point(chunk, hook),
                                      vec(chunk->scale, chunk->scale), 0);
    scenery_stamp(chunk, name, pose, true);
}

void scenery_paint(const Chunk *chunk) {
    for (int y = chunk->bottom - SCENERY_TALLEST; y <= chunk->top; y++)
        for (int x = chunk->left - SCENERY_WIDEST; x <= chunk->right + SCENERY_WIDEST; x++)
            dress(chunk, x, y);
    for (int y = chunk->bottom - HOOK_ROWS; y <= chunk->top; y++)
        for (int x = chunk->left - HOOK_COLUMNS; x <= chunk->right; x++) hang(chunk, x, y);
}

/* Deep enough not to be taken for something that a ball could reach. */
static bool is_deep(const Chunk *chunk, int x, int y) {
    for (int i = 0; i < 25; i++) {
        Cell cell = chunk_cell(chunk, x + i % 5 - 2, y + i / 5 - 2);
        if (cell.shape != SHAPE_BLOCK || cell.surface == SURFACE_ICE) return false;
    }
    return true;
}

void buried_paint(const Chunk *chunk) {
    const Land *land = &chunk->theme->land;
    for (int y = chunk->bottom - HOOK_ROWS; y <= chunk->top && land->buried.count > 0; y++) {
        for (int x = chunk->left - HOOK_COLUMNS; x <= chunk->right; x++) {
            if (!starts_block(x, y) || scatter(x, y, 68) > 0.4) continue;
            Vec at = {x + 1 + scatter(x, y, 69) * (HOOK_COLUMNS - 2),
                      y + 0.7 + scatter(x, y, 70) * (HOOK_ROWS - 1.4)};
            if (!is_deep(chunk, floor_int(at.x), floor_int(at.y))) continue;
            const char *name = scenery_pick(&land->buried, scatter(x, y, 71));
            SpritePose pose = sprite_anchored(chunk->canvas, name, chunk_point(chunk, at),
                                              vec(chunk->scale, chunk->scale), 0);
            sprite_stamp(chunk->canvas, chunk->image, name, pose, colour_fade(land->deep, 0.55),
                         BLEND_ATOP);
        }
    }
}
