/* Trees, lamps and tufts, scattered behind the floors wherever they have room and hide nothing. */
#include "view/terrain/plot.h"

enum { TALLEST = 5, WIDEST = 2 }; /* how far a sprite can reach, in tiles */

static const double HAZE = 0.27; /* sets it back from what can be touched */

static bool is_clear(const Plot *plot, Box room) {
    for (int y = floor_int(room.low.y); y <= floor_int(room.high.y); y++) {
        for (int x = floor_int(room.low.x); x <= floor_int(room.high.x); x++) {
            Cell cell = plot_cell(plot, x, y);
            if (cell.shape != SHAPE_AIR || cell.thing != NO_THING) return false;
        }
    }
    for (int i = 0; i < plot->level->thing_count; i++) {
        const Thing *thing = &plot->level->things[i];
        bool sprawls = thing->kind == THING_THORNS || thing->kind == THING_FIRE ||
                       thing->kind == THING_WATER || thing->kind == THING_WIND;
        double margin = thing->kind == THING_IGLOO ? 1 : 0.3 + thing->radius;
        if (!sprawls && box_overlaps(room, box_grow(thing->bounds, margin))) return false;
    }
    return true;
}

static bool plant(const Plot *plot, const char *name, int x, int y) {
    double size = plot->scale * stepped(mix(0.7, 1.1, scatter(x, y, 60)), 0.15);
    Vec foot = {x + mix(0.35, 0.65, scatter(x, y, 61)), y + 1};
    SpritePose pose =
        sprite_anchored(plot->canvas, name, plot_point(plot, foot), vec(size, size), 0);
    Vec tiles = vec_scale(pose.size, 1 / plot->scale);
    Box room = {{foot.x - tiles.x * 0.3, foot.y + 0.1}, {foot.x + tiles.x * 0.3, foot.y + tiles.y}};
    if (!is_clear(plot, room)) return false;
    pose.tint = plot->theme->land.light;
    sprite_stamp(plot->canvas, plot->image, name, pose,
                 colour_fade(plot->theme->ranges[RANGE_COUNT - 1].foot, HAZE));
    return true;
}

static bool plant_one_of(const Plot *plot, const Scenery *scenery, int x, int y) {
    return scenery->count > 0 &&
           plant(plot, scenery->names[(int)(scatter(x, y, 62) * scenery->count)], x, y);
}

static void dress(const Plot *plot, int x, int y) {
    const Land *land = &plot->theme->land;
    Cell cell = plot_cell(plot, x, y);
    if (cell.shape != SHAPE_BLOCK || cell.surface == SURFACE_ICE || plot_solid(plot, x, y + 1))
        return;
    double luck = scatter(x, y, 63);
    if (plot_in_cave(plot, x, y + 1)) {
        if (luck < 0.16 && land->low.count > 0)
            plant(plot, luck < 0.09 ? "scenery/toadstools" : "scenery/pebbles", x, y);
        return;
    }
    if (cell.surface == SURFACE_ROCK) {
        if (luck < 0.3 && land->low.count > 0)
            plant(plot, luck < 0.17 ? "scenery/grass" : "scenery/pebbles", x, y);
        return;
    }
    /* Tall things gather in groves, and never on neighbouring cells. */
    double grove = 0.42 + 0.35 * sin(x * 0.45 + y);
    bool broad = plot_solid(plot, x - 1, y) && plot_solid(plot, x + 1, y);
    if (broad && x % 2 == 0 && luck < grove && plant_one_of(plot, &land->tall, x, y)) return;
    if (scatter(x, y, 64) < 0.2) plant_one_of(plot, &land->low, x, y);
}

void scenery_paint(const Plot *plot) {
    for (int y = plot->bottom - TALLEST; y <= plot->top; y++)
        for (int x = plot->left - WIDEST; x <= plot->right + WIDEST; x++) dress(plot, x, y);
}
