/* Warnings: what a level may hold, but its author can hardly have meant. */
#include "level/reader.h"

#include "base/mem.h"
#include "level/reach.h"

#include <stdlib.h>

/* A ball that overlaps terrain by less than this settles without anyone noticing. */
static const double HARMLESS_OVERLAP = 0.2;

/* A thing that fills no cells, as a lift or a planet, may catch a ball from this far aside. */
static const double CATCHING_REACH = 2;

/* On a floor no longer than this, a crawler is back before a player has got away. */
enum { CRAMPED_FLOOR = 8 };

static void check_entry(Reader *reader, const Mark *mark) {
    Document *document = reader->document;
    const char *symbol = mark->thing.mark;
    const Mark *part = &reader->marks[mark->parts[0]];
    bool used_within = part->entry.line == mark->entry.line && part->count > 0;
    if (mark->typed == 0 && !used_within)
        diagnostic_help(document_warning(document, mark->entry,
                                         "'%s' is in the legend but is not used in the map",
                                         symbol),
                        "put it in the map, or remove this line");
}

static void check_linked(Reader *reader, const Mark *mark) {
    Option option;
    const Kind *source = kind_linking_to(mark->kind, &option);
    diagnostic_help(document_warning(reader->document, mark->entry, "no %s %s %s '%s'",
                                     source->name, OPTIONS[option].verb, mark->kind->name,
                                     mark->thing.mark),
                    "add a mark that means \"%s %s=%s\"", source->name, OPTIONS[option].word.name,
                    mark->thing.mark);
}

static void check_indent(Reader *reader) {
    for (int i = 0; i < reader->level->height; i++)
        if (reader->rows[i].length > 0 && !span_leading_space(reader->rows[i])) return;
    diagnostic_help(document_warning(reader->document, row_place(reader->rows[0], 0),
                                     "the map is indented, which leaves a pit at its left wall"),
                    "take out the spaces before each row, or write '.' where air is meant");
}

static void check_spacing(Reader *reader) {
    int height = reader->level->height;
    for (int i = 1; i < height; i += 2)
        if (reader->rows[i].length > 0) return;
    if (height > 1)
        diagnostic_help(
            document_warning(reader->document, reader->rows[1],
                             "the map is double-spaced, and each blank line is a row of air"),
            "take out the blank lines, or write '.' where air is meant");
}

static bool is_solid(const Level *level, int x, int y) {
    return x < 0 || x >= level->width || level_cell(level, x, y).shape == SHAPE_BLOCK;
}

static bool overlaps_terrain(const Level *level, Vec centre, double radius) {
    for (int y = floor_int(centre.y - radius); y <= floor_int(centre.y + radius); y++)
        for (int x = floor_int(centre.x - radius); x <= floor_int(centre.x + radius); x++)
            if (is_solid(level, x, y) && box_touches_circle(level_cell_box(x, y), centre, radius))
                return true;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (kind_of(thing)->round_solid &&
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
        if (overlaps_terrain(level, centre, radius - HARMLESS_OVERLAP) ||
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

static void check_walled_in(Reader *reader) {
    const Level *level = reader->level;
    bool *reachable = level_find_reachable(level);
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (kind_of(thing)->must_be_reached && !reachable[i])
            diagnostic_help(document_warning(reader->document, thing_place(reader, thing),
                                             "this %s is walled in", kind_of(thing)->name),
                            "no gap leads to it from the start; open one");
    }
    free(reachable);
}

static bool may_be_caught(const Level *level, Vec source) {
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const Kind *kind = kind_of(thing);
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
        Span place = thing_place(reader, thing);
        const char *name = kind_of(thing)->name;
        const char *drop = deadly_drop(level, x, y);
        if (drop && !may_be_caught(level, thing->from))
            diagnostic_help(document_warning(reader->document, place,
                                             "every ball from this %s falls %s", name, drop),
                            "put ground under it");
        else if (penned_with_crawler(level, x, y))
            diagnostic_help(document_warning(reader->document, place,
                                             "a crawler keeps walking over this %s", name),
                            "put a wall, a step or a gap between them");
    }
}

/* How many there can ever be, or LEVEL_MAX_BALLS where that is less. */
static int most_balls(const Level *level) {
    int igloos = level_count(level, THING_IGLOO), balls = level->ball_count - igloos;
    if (igloos + level_count(level, THING_CHECKPOINT) == 0) return balls;
    if (level->ball_limit == LEVEL_NO_BALL_LIMIT) return LEVEL_MAX_BALLS;
    return clamp_int(balls + level->ball_limit, 0, LEVEL_MAX_BALLS);
}

static bool has_snow(const Level *level) {
    for (int i = 0; i < level->width * level->height; i++)
        if (level->cells[i].shape != SHAPE_AIR && level->cells[i].surface == SURFACE_SNOW)
            return true;
    for (int i = 0; i < level->thing_count; i++)
        if (level->things[i].surface == SURFACE_SNOW) return true;
    return false;
}

/* Of all the balls and crates together, with every ball as large as it could be. */
static int greatest_weight(const Level *level) {
    int given = most_balls(level), largest_given = 1, weight = 0;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (thing->size > largest_given) largest_given = thing->size;
        if (thing->kind == THING_CRATE) weight += thing->weight;
    }
    if (has_snow(level)) return weight + given * SIZE_COUNT;
    for (const BallStart *ball = level->balls; ball < level->balls + level->ball_count; ball++) {
        if (ball->from_igloo) continue;
        weight += ball->size;
        given--;
    }
    return weight + given * largest_given;
}

static void check_weights(Reader *reader) {
    int most = greatest_weight(reader->level);
    for (const Mark *mark = reader->marks; mark < reader->marks + reader->mark_count; mark++)
        if (mark->thing.wire_count > 0 && mark->thing.weight > most)
            diagnostic_help(document_warning(reader->document, mark->entry,
                                             "this %s needs a weight of %d, but all that the level "
                                             "has can weigh only %d",
                                             mark->kind->name, mark->thing.weight, most),
                            "lower 'weight', or give more balls, or snow for them to grow on");
}

static void check_snowman(Reader *reader) {
    const Level *level = reader->level;
    int balls = most_balls(level);
    if (balls < level->snowman)
        diagnostic_help(
            document_warning(reader->document, reader->snowman_key,
                             "the pole asks for a snowman of %d, but the level has only %d ball%s",
                             level->snowman, balls, plural(balls)),
            "raise 'balls', or put more in the map");
}

void warnings_find(Reader *reader) {
    const Mark *end = reader->marks + reader->mark_count;
    for (const Mark *mark = reader->marks; mark < end; mark++)
        if (mark->defined && mark->entry.line > 0 && !mark->faulty) check_entry(reader, mark);
    check_indent(reader);
    check_spacing(reader);
    /* In a level with errors, the rest would mostly be their echoes. */
    if (!document_ok(reader->document)) return;
    for (const Mark *mark = reader->marks; mark < end; mark++)
        if (mark->count > 0 && mark->kind && mark->kind->needs_link && !mark->linked)
            check_linked(reader, mark);
    check_balls(reader);
    check_walled_in(reader);
    check_death_traps(reader);
    check_snowman(reader);
    check_weights(reader);
}
