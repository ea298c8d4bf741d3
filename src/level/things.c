/* From the grid of marks to the level's things and balls, as each row of KINDS asks. */
#include "level/reader.h"

#include "base/mem.h"

#include <stdlib.h>

typedef struct Placer {
    Reader *reader;
    Level *level;
    bool (*taken)[MARK_PARTS]; /* for each part of each cell: it is in a thing already */
    int *pending;              /* the cells of one group whose neighbours are still to be seen */
    int *whole;                /* by MarkId, the thing of a GROUP_ALL part once it has one */
} Placer;

/* Which of the cell's parts it is. */
static int slot_of(const Placer *placer, int cell, const Mark *part) {
    return part_at(placer->reader, cell, 0) != part;
}

static void add_cell(Placer *placer, const Mark *part, int thing, int cell) {
    Level *level = placer->level;
    int slot = slot_of(placer, cell, part);
    placer->taken[cell][slot] = true;
    level->things[thing].bounds = box_union(level->things[thing].bounds, cell_box(level, cell));
    if (!part->kind->owns_cells) return;
    bool second = slot > 0 && part_at(placer->reader, cell, 0)->kind->owns_cells;
    *(second ? &level->cells[cell].second : &level->cells[cell].thing) = (int16_t)thing;
}

/* How many of add_group()'s STEPS it takes. */
enum { SIDEWAYS = 2, ALL_WAYS = 4 };

/* Spreads from `first` over the cells with that part. */
static void add_group(Placer *placer, const Mark *part, int thing, int first, int directions) {
    static const int STEPS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Level *level = placer->level;
    int count = 0;
    for (placer->pending[count++] = first; count > 0;) {
        int cell = placer->pending[--count];
        for (int i = 0; i < directions; i++) {
            int x = cell % level->width + STEPS[i][0], y = cell / level->width + STEPS[i][1];
            if (x < 0 || y < 0 || x >= level->width || y >= level->height) continue;
            int next = cell_index(level, x, y);
            if (!cell_has_part(placer->reader, next, part) ||
                placer->taken[next][slot_of(placer, next, part)])
                continue;
            add_cell(placer, part, thing, next);
            placer->pending[count++] = next;
        }
    }
}

static bool add_thing(Placer *placer, const Mark *mark, int cell) {
    Level *level = placer->level;
    const Kind *kind = mark->kind;
    int *whole = &placer->whole[mark_id(placer->reader, mark)];
    if (kind->grouping == GROUP_ALL && cell != mark->first) {
        add_cell(placer, mark, *whole, cell);
        return true;
    }
    if (level->thing_count == LEVEL_MAX_THINGS) {
        document_error(placer->reader->document, map_place(placer->reader, cell),
                       "the level has more things than the limit of %d", LEVEL_MAX_THINGS);
        return false;
    }
    int index = *whole = level->thing_count++;
    placer->reader->makers[index] = mark_id(placer->reader, mark);
    Thing *thing = &level->things[index];
    *thing = mark->thing;
    thing->bounds = cell_box(level, cell);
    thing->from = box_centre(thing->bounds);
    thing->to = mark->far_end == NO_CELL ? thing->from : box_centre(cell_box(level, mark->far_end));
    if (kind->options & OPTION_BIT(OPTION_TEXT))
        thing->text = string_copy(thing->text ? thing->text : "");
    level->only_seen_count += kind->only_seen;
    add_cell(placer, mark, index, cell);
    if (kind->grouping == GROUP_ROW) add_group(placer, mark, index, cell, SIDEWAYS);
    if (kind->grouping == GROUP_TOUCHING) add_group(placer, mark, index, cell, ALL_WAYS);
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
        for (int slot = 0; slot < MARK_PARTS; slot++) {
            const Mark *part = part_at(placer->reader, cell, slot);
            if (!part->kind || placer->taken[cell][slot] || part->kind->only_seen != only_seen)
                continue;
            if (part->kind->gives_ball && !add_ball(placer, part, cell)) return false;
            if (part->kind->grouping != GROUP_NONE && !add_thing(placer, part, cell)) return false;
        }
    }
    return true;
}

/* Last of all, so that a tall thing takes only cells that nothing else wants. One that stands in
 * water or wind goes on up through it. */
static void raise_tall_things(Reader *reader) {
    Level *level = reader->level;
    for (int i = 0; i < level->thing_count; i++) {
        Thing *thing = &level->things[i];
        int x = floor_int(thing->from.x), foot = floor_int(thing->from.y);
        int top = foot + kind_of(thing)->height;
        Cell base = level_cell(level, x, foot);
        for (int y = foot + 1; y <= top && y < level->height; y++) {
            Cell *cell = &level->cells[cell_index(level, x, y)];
            bool shares = base.second == i && cell->thing == base.thing;
            int16_t *owner = shares ? &cell->second : &cell->thing;
            if (cell->shape != SHAPE_AIR || *owner != NO_THING) break;
            *owner = (int16_t)i;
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

/* `what` and `where` are for the message, if the level is pinned to older rules. */
static void need_rules(Reader *reader, int rules, const char *what, const char *where) {
    Level *level = reader->level;
    if (rules <= level->oldest_rules) return;
    level->oldest_rules = rules;
    if (level->rules < rules)
        diagnostic_help(document_error(reader->document, reader->rules_key, "rules %d have no %s",
                                       level->rules, what),
                        "remove this line, or '%s'%s", where,
                        strchr(where, '=') ? "" : " from the map");
}

static bool affects_play(const Reader *reader, MarkId part) {
    const Kind *kind = reader->marks[part].kind;
    return kind ? !kind->only_seen : part != AIR_MARK;
}

static void find_oldest_rules(Reader *reader) {
    Level *level = reader->level;
    level->oldest_rules = OLDEST_RULES;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        need_rules(reader, kind_of(thing)->rules, kind_of(thing)->name, thing->mark);
        const char *setting = thing_new_setting(level, thing);
        if (!setting) continue;
        char *what = string_format("such '%s' for %s %s", setting, article(kind_of(thing)->name),
                                   kind_of(thing)->name);
        need_rules(reader, 2, what, thing->mark);
        free(what);
    }
    for (const Mark *mark = reader->marks; mark < reader->marks + reader->mark_count; mark++)
        if (mark->typed > 0 && affects_play(reader, mark->parts[0]) &&
            affects_play(reader, mark->parts[1]))
            need_rules(reader, 2, "cell with two things", mark->thing.mark);
    if (level->closed_top) need_rules(reader, 2, "closed sky", "top = wall");
}

void things_place(Reader *reader) {
    Level *level = reader->level;
    size_t area = (size_t)level->width * (size_t)level->height;
    level->things = mem_alloc(LEVEL_MAX_THINGS, sizeof *level->things);
    level->balls = mem_alloc(LEVEL_MAX_BALLS, sizeof *level->balls);
    Placer placer = {.reader = reader,
                     .level = level,
                     .taken = mem_alloc(area, sizeof *placer.taken),
                     .pending = mem_alloc(area, sizeof(int)),
                     .whole = mem_alloc(reader->mark_count, sizeof(int))};
    reader->past_limit = !place_marks(&placer, false) || !place_marks(&placer, true);
    if (!reader->past_limit) {
        raise_tall_things(reader);
        require_start_and_pole(reader);
        links_count_plates(reader);
        find_oldest_rules(reader);
        machines_check(reader);
    }
    free(placer.taken);
    free(placer.pending);
    free(placer.whole);

    /* A run holds many levels, most of them far from the limits. */
    level->things = mem_shrink(level->things, (size_t)level->thing_count, sizeof *level->things);
    level->balls = mem_shrink(level->balls, (size_t)level->ball_count, sizeof *level->balls);
}
