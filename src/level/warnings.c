/* Warnings: what a level may hold, but its author can hardly have meant. */
#include "level/reader.h"

#include "base/mem.h"

#include <stdlib.h>
#include <string.h>

/* A ball that overlaps terrain by less than this settles without anyone noticing. */
static const double HARMLESS_OVERLAP = 0.2;

/* A thing that fills no cells, as a lift or a planet, may catch a ball from this far aside. */
static const double CATCHING_REACH = 2;

/* On a floor no longer than this, a crawler is back before a player has got away. */
enum { CRAMPED_FLOOR = 8 };

static const char *const BUTTON_NAMES[] = {"left", "right", "jump",   "down",    "freeze",
                                           "tuck", "look",  "rewind", "restart", "pause"};

/* A sign shows {jump} as the player's own key, and {jupm} as it stands. */
static void check_sign(Reader *reader, const Mark *mark) {
    for (const char *open = strchr(mark->thing.text, '{'); open; open = strchr(open + 1, '{')) {
        Span name = {open + 1, (int)strcspn(open + 1, "{}"), 0};
        const char *nearest = span_nearest(name, BUTTON_NAMES, COUNT_OF(BUTTON_NAMES));
        if (nearest && !span_is(name, nearest))
            diagnostic_help(document_warning(reader->document, mark->entry,
                                             "{%.*s} is not a button", SPAN_ARGS(name)),
                            "did you mean {%s}?", nearest);
    }
}

static void check_entry(Reader *reader, const Mark *mark) {
    Document *document = reader->document;
    char symbol = mark->thing.mark;
    const Kind *source = kind_linking_to(mark->kind);
    if (mark->count == 0)
        diagnostic_help(document_warning(document, mark->entry,
                                         "'%c' is in the legend but is not used in the map",
                                         symbol),
                        "put it in the map, or remove this line");
    else if (source && !mark->linked && document_ok(document))
        diagnostic_help(document_warning(document, mark->entry, "no %s %s %s '%c'", source->name,
                                         source->link.verb, mark->kind->name, symbol),
                        "add a mark that means \"%s %s=%c\"", source->name,
                        OPTION_NAMES[source->link.option], symbol);
    if (mark->thing.text) check_sign(reader, mark);
}

static bool is_solid(const Level *level, int x, int y) {
    return x < 0 || x >= level->width || level_cell(level, x, y).shape == SHAPE_BLOCK;
}

static bool overlaps_terrain(Reader *reader, Vec centre, double radius) {
    const Level *level = reader->level;
    for (int y = floor_int(centre.y - radius); y <= floor_int(centre.y + radius); y++)
        for (int x = floor_int(centre.x - radius); x <= floor_int(centre.x + radius); x++)
            if (is_solid(level, x, y) && box_touches_circle(level_cell_box(x, y), centre, radius))
                return true;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (mark_of(reader, thing->mark)->kind->round_solid &&
            vec_distance_to_segment(centre, thing->from, thing->to) < thing->radius + radius)
            return true;
    return false;
}

/* Between two walls, even a small overlap has nowhere to go. */
static bool is_pinched(const Level *level, const BallStart *ball, double radius) {
    return 2 * radius > 1 && is_solid(level, ball->x - 1, ball->y) &&
           is_solid(level, ball->x + 1, ball->y);
}

/* From the bottom up, since a ball is lifted clear of any beneath it. */
static void check_balls(Reader *reader) {
    const Level *level = reader->level;
    double *tops = mem_alloc((size_t)level->width, sizeof *tops);
    for (int i = level->ball_count - 1; i >= 0; i--) {
        const BallStart *ball = &level->balls[i];
        double radius = tuning_size(&level->tuning, ball->size)->radius;
        Vec centre = {ball->x + 0.5, greater(ball->y, tops[ball->x]) + radius};
        tops[ball->x] = centre.y + radius;
        if (overlaps_terrain(reader, centre, radius - HARMLESS_OVERLAP) ||
            is_pinched(level, ball, radius))
            diagnostic_help(
                document_warning(reader->document,
                                 map_place(reader, cell_index(level, ball->x, ball->y)),
                                 "this ball is inside terrain"),
                "a ball of size %d needs a gap of %d; move it, or clear the cells round it",
                ball->size, (int)ceil(2 * radius));
    }
    free(tops);
}

/* Whether a cell can be entered or left by its side that faces (dx, dy). */
static bool is_open(const Level *level, int x, int y, int dx, int dy) {
    Shape shape = level_cell(level, x, y).shape;
    if (shape == SHAPE_RISE) return dx < 0 || dy > 0;
    if (shape == SHAPE_FALL) return dx > 0 || dy > 0;
    return shape != SHAPE_BLOCK;
}

/* For each cell, and a row of sky above them: whether any gap leads there from an active ball. */
static bool *find_open_air(const Level *level) {
    static const int STEPS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    size_t area = (size_t)level->width * (size_t)(level->height + 1);
    bool *reached = mem_alloc(area, sizeof *reached);
    int *pending = mem_alloc(area, sizeof *pending), count = 0;
    for (const BallStart *ball = level->balls; ball < level->balls + level->ball_count; ball++)
        if (ball->active) reached[pending[count++] = cell_index(level, ball->x, ball->y)] = true;
    while (count > 0) {
        int cell = pending[--count], from_x = cell % level->width, from_y = cell / level->width;
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            int dx = STEPS[i][0], dy = STEPS[i][1], x = from_x + dx, y = from_y + dy;
            if (x < 0 || y < 0 || x >= level->width || y > level->height) continue;
            int next = cell_index(level, x, y);
            if (!reached[next] && is_open(level, from_x, from_y, dx, dy) &&
                is_open(level, x, y, -dx, -dy))
                reached[pending[count++] = next] = true;
        }
    }
    free(pending);
    return reached;
}

static void check_walled_in(Reader *reader) {
    const Level *level = reader->level;
    bool *reached = find_open_air(level);
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        int cell = cell_index(level, floor_int(thing->from.x), floor_int(thing->from.y));
        if (mark_of(reader, thing->mark)->kind->must_be_reached && !reached[cell])
            diagnostic_help(document_warning(reader->document, map_place(reader, cell),
                                             "this %s is walled in",
                                             mark_at(reader, cell)->kind->name),
                            "no gap leads to it from the start; open one");
    }
    free(reached);
}

static bool may_be_caught(Reader *reader, Vec source) {
    const Level *level = reader->level;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const Kind *kind = mark_of(reader, thing->mark)->kind;
        if (kind->owns_cells || kind->only_seen || thing->kind == THING_CRAWLER) continue;
        double reach = CATCHING_REACH + thing->radius + thing->bounds.high.x - thing->bounds.low.x;
        if (source.x > lesser(thing->from.x, thing->to.x) - reach &&
            source.x < greater(thing->from.x, thing->to.x) + reach)
            return true;
    }
    return false;
}

/* Where a ball that drops from that cell ends, in words; NULL if it may land safely. */
static const char *deadly_drop(const Level *level, int x, int y) {
    while (--y >= 0) {
        Cell cell = level_cell(level, x, y);
        if (cell.thing != NO_THING)
            return level->things[cell.thing].kind == THING_FIRE ? "into fire" : NULL;
        if (cell.shape != SHAPE_AIR) return NULL;
    }
    return "out of the map";
}

/* How many cells of level floor follow that one, on one side; at most a cramped floor's worth. */
static int floor_beside(const Level *level, int x, int y, int side) {
    int count = 0;
    for (x += side; count < CRAMPED_FLOOR && !is_solid(level, x, y); x += side, count++)
        if (level_cell(level, x, y - 1).shape == SHAPE_AIR) break;
    return count;
}

static bool penned_with_crawler(const Level *level, int x, int y) {
    int left = x - floor_beside(level, x, y, -1), right = x + floor_beside(level, x, y, 1);
    if (right - left >= CRAMPED_FLOOR || !is_solid(level, x, y - 1)) return false;
    Box pen = box_union(level_cell_box(left, y), level_cell_box(right, y));
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->kind == THING_CRAWLER && box_overlaps(pen, box_around(thing->from, 0)))
            return true;
    return false;
}

static void check_death_traps(Reader *reader) {
    const Level *level = reader->level;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (thing->kind != THING_IGLOO && thing->kind != THING_CHECKPOINT) continue;
        int x = floor_int(thing->from.x), y = floor_int(thing->from.y);
        Span place = map_place(reader, cell_index(level, x, y));
        const char *name = mark_of(reader, thing->mark)->kind->name;
        const char *drop = deadly_drop(level, x, y);
        if (drop && !may_be_caught(reader, thing->from))
            diagnostic_help(document_warning(reader->document, place,
                                             "every ball from this %s falls %s", name, drop),
                            "put ground under it");
        else if (penned_with_crawler(level, x, y))
            diagnostic_help(document_warning(reader->document, place,
                                             "a crawler keeps walking over this %s", name),
                            "put a wall, a step or a gap between them");
    }
}

static void check_snowman(Reader *reader) {
    const Level *level = reader->level;
    int igloos = level_count(level, THING_IGLOO), balls = level->ball_count - igloos;
    if (igloos > 0 && level->ball_limit == LEVEL_NO_BALL_LIMIT) return;
    if (level->ball_limit > 0 && igloos + level_count(level, THING_CHECKPOINT) > 0)
        balls += level->ball_limit;
    if (balls < level->snowman && (igloos > 0 || level_count(level, THING_CHECKPOINT) == 0))
        diagnostic_help(
            document_warning(reader->document, reader->snowman_key,
                             "the pole asks for a snowman of %d, but the level has only %d ball%s",
                             level->snowman, balls, plural(balls)),
            "raise 'balls', or put more in the map");
}

void warnings_find(Reader *reader) {
    for (const Mark *mark = reader->marks; mark < reader->marks + MARK_COUNT; mark++)
        if (mark->entry.line > 0 && mark->kind) check_entry(reader, mark);
    /* In a level with errors, the rest would mostly be their echoes. */
    if (!document_ok(reader->document)) return;
    check_balls(reader);
    check_walled_in(reader);
    check_death_traps(reader);
    check_snowman(reader);
}
