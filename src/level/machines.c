/* The shapes and the numbers of machines that the simulation can bear. */
#include "level/reader.h"

enum { SHORTEST_ROPE = 2, LONGEST_ROPE = 32 };

static void check_filled(Reader *reader, const Thing *thing, const Mark *mark) {
    const Kind *kind = mark->kind;
    for (int y = (int)thing->bounds.high.y - 1; y >= (int)thing->bounds.low.y; y--) {
        for (int x = (int)thing->bounds.low.x; x < (int)thing->bounds.high.x; x++) {
            int cell = cell_index(reader->level, x, y);
            if (cell_has_part(reader, cell, mark)) continue;
            diagnostic_help(document_error(reader->document, thing_place(reader, thing),
                                           "a %s is a full block, but this one lacks a '%s' at "
                                           "line %d, column %d",
                                           kind->name, thing->mark, map_place(reader, cell).line,
                                           x + 1),
                            "give each %s that touches another a mark of its own", kind->name);
            return;
        }
    }
}

static void check_size(Reader *reader, const Thing *thing, const Mark *mark) {
    const Kind *kind = mark->kind;
    Vec size = vec_sub(thing->bounds.high, thing->bounds.low);
    Span place = thing_place(reader, thing);
    if (size.x < kind->narrowest)
        diagnostic_help(document_error(reader->document, place,
                                       "a %s is at least %d cells wide, but this one is %d",
                                       kind->name, kind->narrowest, (int)size.x),
                        "add more '%s' to its row", thing->mark);
    else if (greater(size.x, size.y) > kind->widest)
        diagnostic_help(document_error(reader->document, place,
                                       "a %s is at most %d cells %s, but this one is %d",
                                       kind->name, kind->widest, size.x > size.y ? "wide" : "tall",
                                       (int)greater(size.x, size.y)),
                        "make it smaller, or make two of it with a mark each");
    else if (!kind->one_row)
        check_filled(reader, thing, mark);
}

static void check_rope(Reader *reader, const Thing *thing, const Mark *mark) {
    Vec rope = vec_sub(thing->to, box_centre(thing->bounds));
    if (rope.y >= SHORTEST_ROPE && vec_length(rope) < LONGEST_ROPE + 1) return;
    Diagnostic *error =
        rope.y < SHORTEST_ROPE
            ? document_error(reader->document, map_place(reader, mark->far_end),
                             "a %s hangs from at least %d rows above it", mark->kind->name,
                             SHORTEST_ROPE)
            : document_error(reader->document, map_place(reader, mark->far_end),
                             "a %s's ropes are at most %d tiles long, but these are %d",
                             mark->kind->name, LONGEST_ROPE, (int)vec_length(rope));
    diagnostic_help(error, "move this '%.*s', or the seat on line %d",
                    SPAN_ARGS(mark->links[kind_far_end(mark->kind)]),
                    thing_place(reader, thing).line);
}

void machines_check(Reader *reader) {
    const Level *level = reader->level;
    int machines = 0, parts = 0;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const Mark *mark = &reader->marks[reader->makers[thing - level->things]];
        const Kind *kind = mark->kind;
        if (!kind->widest) continue;
        int errors = reader->document->diagnostics->errors;
        check_size(reader, thing, mark);
        if (mark->far_end != NO_CELL) check_rope(reader, thing, mark);
        reader->misshapen[thing - level->things] = reader->document->diagnostics->errors > errors;
        parts += kind->part_per_cell ? (int)(thing->bounds.high.x - thing->bounds.low.x) : 1;
        if (++machines <= LEVEL_MAX_MACHINES && parts <= LEVEL_MAX_PARTS) continue;
        bool many = machines > LEVEL_MAX_MACHINES;
        diagnostic_help(document_error(reader->document, thing_place(reader, thing),
                                       "the level has more %s than the limit of %d",
                                       many ? "machines" : "moving parts",
                                       many ? LEVEL_MAX_MACHINES : LEVEL_MAX_PARTS),
                        "each seesaw, swing, crate and %s counts as one",
                        many ? "bridge" : "plank of a bridge");
        reader->past_limit = true;
        return;
    }
}
