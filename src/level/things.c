/* From the grid of marks to the level's things and balls, as each row of KINDS asks. */
#include "level/reader.h"

#include "base/mem.h"

#include <stdlib.h>

typedef struct Placer {
    Reader *reader;
    Level *level;
    bool *taken;           /* for each cell: it is part of a thing already */
    int *pending;          /* the cells of one group whose neighbours are still to be seen */
    int whole[MARK_COUNT]; /* the thing of a GROUP_ALL mark, once its first cell is passed */
} Placer;

static void add_cell(Placer *placer, int thing, int cell) {
    Level *level = placer->level;
    placer->taken[cell] = true;
    level->things[thing].bounds = box_union(level->things[thing].bounds, cell_box(level, cell));
    if (mark_at(placer->reader, cell)->kind->owns_cells) level->cells[cell].thing = (int16_t)thing;
}

/* Spreads from `first` over the cells of the same mark: sideways, or in all four directions. */
static void add_group(Placer *placer, int thing, int first, int directions) {
    static const int STEPS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Level *level = placer->level;
    const char *grid = placer->reader->grid;
    int count = 0;
    for (placer->pending[count++] = first; count > 0;) {
        int cell = placer->pending[--count];
        for (int i = 0; i < directions; i++) {
            int x = cell % level->width + STEPS[i][0], y = cell / level->width + STEPS[i][1];
            if (x < 0 || y < 0 || x >= level->width || y >= level->height) continue;
            int next = cell_index(level, x, y);
            if (placer->taken[next] || grid[next] != grid[first]) continue;
            add_cell(placer, thing, next);
            placer->pending[count++] = next;
        }
    }
}

static bool add_thing(Placer *placer, const Mark *mark, int cell) {
    Level *level = placer->level;
    const Kind *kind = mark->kind;
    int *whole = &placer->whole[(uint8_t)mark->thing.mark];
    if (kind->grouping == GROUP_ALL && cell != mark->first) {
        add_cell(placer, *whole, cell);
        return true;
    }
    if (level->thing_count == LEVEL_MAX_THINGS) {
        document_error(placer->reader->document, map_place(placer->reader, cell),
                       "the level has more things than the limit of %d", LEVEL_MAX_THINGS);
        return false;
    }
    int index = *whole = level->thing_count++;
    Thing *thing = &level->things[index];
    *thing = mark->thing;
    thing->bounds = cell_box(level, cell);
    thing->from = box_centre(thing->bounds);
    thing->to = mark->far_end == NO_CELL ? thing->from : box_centre(cell_box(level, mark->far_end));
    if (kind->only_seen) {
        thing->text = string_copy(thing->text ? thing->text : "");
        level->sign_count++;
    }
    add_cell(placer, index, cell);
    if (kind->grouping == GROUP_ROW) add_group(placer, index, cell, 2);
    if (kind->grouping == GROUP_TOUCHING) add_group(placer, index, cell, 4);
    return true;
}

static bool add_ball(Placer *placer, const Mark *mark, int cell) {
    Level *level = placer->level;
    if (level->ball_count == LEVEL_MAX_BALLS) {
        diagnostic_help(document_error(placer->reader->document, map_place(placer->reader, cell),
                                       "the level has more balls than the limit of %d",
                                       LEVEL_MAX_BALLS),
                        "each igloo counts as one");
        return false;
    }
    BallStart *ball = &level->balls[level->ball_count++];
    *ball = mark->ball;
    ball->x = cell % level->width;
    ball->y = cell / level->width;
    return true;
}

static bool place_marks(Placer *placer, bool only_seen) {
    const Level *level = placer->level;
    for (int n = 0; n < level->width * level->height; n++) {
        int cell = cell_in_reading_order(level, n);
        const Mark *mark = mark_at(placer->reader, cell);
        if (!mark->kind || placer->taken[cell] || mark->kind->only_seen != only_seen) continue;
        if (mark->kind->gives_ball && !add_ball(placer, mark, cell)) return false;
        if (mark->kind->grouping != GROUP_NONE && !add_thing(placer, mark, cell)) return false;
    }
    return true;
}

/* Last of all, so that a tall thing takes only cells that nothing else wants. */
static void raise_tall_things(Reader *reader) {
    Level *level = reader->level;
    for (int i = 0; i < level->thing_count; i++) {
        Thing *thing = &level->things[i];
        int x = floor_int(thing->from.x), foot = floor_int(thing->from.y);
        int top = foot + mark_of(reader, thing->mark)->kind->height;
        for (int y = foot + 1; y <= top && y < level->height; y++) {
            Cell *cell = &level->cells[cell_index(level, x, y)];
            if (cell->shape != SHAPE_AIR || cell->thing != NO_THING) break;
            cell->thing = (int16_t)i;
            thing->bounds = box_union(thing->bounds, level_cell_box(x, y));
        }
    }
}

static void require_start_and_pole(Reader *reader) {
    const Level *level = reader->level;
    if (level_count(level, THING_POLE) == 0)
        diagnostic_help(
            document_error(reader->document, reader->map_place, "the level has no pole"),
            "put 'G' in the map where it ends");
    for (int i = 0; i < level->ball_count; i++)
        if (level->balls[i].active && !(level->balls[i].from_igloo && level->ball_limit == 0))
            return;
    if (level_count(level, THING_IGLOO) > 0)
        diagnostic_help(document_error(reader->document, reader->balls_key,
                                       "there is no ball to play: the igloos give none"),
                        "allow at least 1, or put an active ball in the map");
    else
        diagnostic_help(document_error(reader->document, reader->map_place,
                                       "the level has no igloo and no active ball"),
                        "put 'S' in the map where it starts");
}

static void find_oldest_rules(Reader *reader) {
    Level *level = reader->level;
    level->oldest_rules = OLDEST_RULES;
    for (const Mark *mark = reader->marks; mark < reader->marks + MARK_COUNT; mark++) {
        if (!mark->kind || mark->count == 0 || mark->kind->rules <= level->oldest_rules) continue;
        level->oldest_rules = mark->kind->rules;
        if (level->rules < level->oldest_rules)
            diagnostic_help(document_error(reader->document, reader->rules_key,
                                           "rules %d have no %s", level->rules, mark->kind->name),
                            "remove this line, or '%c' from the map", mark->thing.mark);
    }
}

void things_place(Reader *reader) {
    Level *level = reader->level;
    size_t area = (size_t)level->width * (size_t)level->height;
    level->things = mem_alloc(LEVEL_MAX_THINGS, sizeof *level->things);
    level->balls = mem_alloc(LEVEL_MAX_BALLS, sizeof *level->balls);
    Placer placer = {.reader = reader,
                     .level = level,
                     .taken = mem_alloc(area, sizeof(bool)),
                     .pending = mem_alloc(area, sizeof(int))};
    if (place_marks(&placer, false) && place_marks(&placer, true)) {
        raise_tall_things(reader);
        require_start_and_pole(reader);
        find_oldest_rules(reader);
        machines_check(reader);
    }
    free(placer.taken);
    free(placer.pending);

    /* A run holds many levels, most of them far from the limits. */
    level->things = mem_shrink(level->things, (size_t)level->thing_count, sizeof *level->things);
    level->balls = mem_shrink(level->balls, (size_t)level->ball_count, sizeof *level->balls);
}
