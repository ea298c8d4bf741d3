#include "sim/outline.h"

#include "base/mem.h"
#include "sim/thing.h"

/* Whose edge lies on one side of a cell: a thing's index, NO_THING for terrain, or these. */
enum { NO_EDGE = -2, LEDGE_EDGE = -3 };

/* A diagonal is indexed by the box round it, which grows with the square of its length. */
enum { LONGEST_DIAGONAL = 8 };

/* More than a ball can pass the sky's limit by, in one tick and with its radius. */
enum { WALL_OVERHANG = 8 };

typedef struct Facing {
    int x, y;
} Facing;

static void add(Solids *solids, Capsule capsule, int owner) {
    solids->list = mem_reserve(solids->list, &solids->capacity, solids->count + 1, sizeof(Solid));
    bool ledge = owner == LEDGE_EDGE;
    solids->list[solids->count++] = (Solid){capsule, (int16_t)(ledge ? NO_THING : owner), ledge};
}

static bool covers(Cell cell, Facing side) {
    if (cell.shape == SHAPE_RISE) return side.y < 0 || side.x > 0;
    if (cell.shape == SHAPE_FALL) return side.y < 0 || side.x < 0;
    return cell.shape == SHAPE_BLOCK;
}

static int edge_owner(const Level *level, int x, int y, Facing side) {
    Cell cell = level_cell(level, x, y);
    if (cell.shape == SHAPE_AIR && cell.thing == NO_THING) return NO_EDGE;
    Cell beyond = level_cell(level, x + side.x, y + side.y);
    bool at_wall = x + side.x < 0 || x + side.x >= level->width ||
                   (level->closed_top && y + side.y >= level->height);
    if (at_wall || covers(beyond, (Facing){-side.x, -side.y})) return NO_EDGE;
    if (covers(cell, side)) return NO_THING;
    if (cell.shape == SHAPE_LEDGE && side.y > 0) return LEDGE_EDGE;
    if (cell.thing == NO_THING || cell.thing == beyond.thing) return NO_EDGE;
    return thing_rules(level, cell.thing)->form == FORM_CELLS ? cell.thing : NO_EDGE;
}

/* Adds the run of edges that starts on this side of this cell, if one does. */
static void trace_edge(const Level *level, Solids *solids, int x, int y, Facing side) {
    int owner = edge_owner(level, x, y, side);
    Facing along = {side.y != 0, side.x != 0};
    if (owner == NO_EDGE || edge_owner(level, x - along.x, y - along.y, side) == owner) return;
    int length = 1;
    while (edge_owner(level, x + along.x * length, y + along.y * length, side) == owner) length++;
    Vec start = vec(x + (side.x > 0), y + (side.y > 0));
    add(solids, (Capsule){start, vec_step(start, vec(along.x, along.y), length), 0}, owner);
}

static void trace_diagonal(const Level *level, Solids *solids, int x, int y) {
    Shape shape = level_cell(level, x, y).shape;
    if (shape != SHAPE_RISE && shape != SHAPE_FALL) return;
    int climb = shape == SHAPE_RISE ? 1 : -1;
    if (x % LONGEST_DIAGONAL != 0 && level_cell(level, x - 1, y - climb).shape == shape) return;
    int length = 1;
    while ((x + length) % LONGEST_DIAGONAL != 0 &&
           level_cell(level, x + length, y + climb * length).shape == shape)
        length++;
    Vec start = vec(x, y + (climb < 0));
    add(solids, (Capsule){start, vec_step(start, vec(1, climb), length), 0}, NO_THING);
}

static void trace_ramp(const Level *level, Solids *solids, int thing) {
    Vec corners[RAMP_CORNERS];
    ramp_corners(&level->things[thing], corners);
    for (int i = 0; i < RAMP_CORNERS; i++)
        add(solids, (Capsule){corners[i], corners[(i + 1) % RAMP_CORNERS], 0}, thing);
}

void outline_trace(const Level *level, Solids *solids) {
    static const Facing sides[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    double bottom = -TERRAIN_DEPTH - WALL_OVERHANG;
    double top = level->height + TERRAIN_SKY + WALL_OVERHANG;
    add(solids, (Capsule){{0, bottom}, {0, top}, 0}, NO_THING);
    add(solids, (Capsule){{level->width, bottom}, {level->width, top}, 0}, NO_THING);
    if (level->closed_top)
        add(solids, (Capsule){{0, level->height}, {level->width, level->height}, 0}, NO_THING);

    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            for (int i = 0; i < COUNT_OF(sides); i++) trace_edge(level, solids, x, y, sides[i]);
            trace_diagonal(level, solids, x, y);
        }
    }
    for (int i = 0; i < level->thing_count; i++) {
        ThingForm form = thing_rules(level, i)->form;
        if (form == FORM_CAPSULE) add(solids, thing_capsule(&level->things[i]), i);
        if (form == FORM_RAMP) trace_ramp(level, solids, i);
    }
}
