/* Where the legend meets the map: how many of a mark there are, and the marks that name others. */
#include "level/reader.h"

static void check_count(Reader *reader, const Mark *mark) {
    const Kind *kind = mark->kind;
    bool too_few = mark->count < kind->fewest_marks;
    if (!too_few && (!kind->most_marks || mark->count <= kind->most_marks)) return;
    char symbol = mark->thing.mark;
    Diagnostic *error =
        document_error(reader->document, mark->entry, "a %s takes %s, but the map has %d '%c'",
                       kind->name, kind->marks_rule, mark->count, symbol);
    int line = map_place(reader, mark->last).line;
    if (too_few)
        diagnostic_help(error, "add another '%c' to the one on line %d", symbol, line);
    else
        diagnostic_help(error, "give each %s a mark of its own; the last '%c' is on line %d",
                        kind->name, symbol, line);
}

/* The mark of kind `wanted` that this one names, or NULL after an error. */
static Mark *follow_link(Reader *reader, const Mark *mark, const char *wanted, const char *fault) {
    char symbol = *mark->link.start;
    Mark *target = mark_of(reader, symbol);
    if (target->entry.line > 0 && !target->kind) return NULL; /* its own entry has the error */
    bool right_kind = target->kind == kind_named(wanted);
    if (right_kind && (target->count > 0 || mark->count == 0)) {
        target->linked = target->linked || mark->count > 0;
        return target;
    }
    Diagnostic *error = right_kind ? document_error(reader->document, mark->link,
                                                    "%s: the map has no '%c'", fault, symbol)
                                   : document_error(reader->document, mark->link,
                                                    "%s: '%c' is not a %s", fault, symbol, wanted);
    if (right_kind)
        diagnostic_help(error, "put '%c' in the map where the %s belongs", symbol, wanted);
    else if (target->defined)
        diagnostic_help(error, "name a mark that the legend makes a %s", wanted);
    else
        diagnostic_help(error, "add the line \"%c = %s\" under [legend], and '%c' to the map",
                        symbol, wanted, symbol);
    return NULL;
}

static void link_plate(Reader *reader, Mark *plate) {
    const Mark *door = follow_link(reader, plate, "door", "this plate opens nothing");
    if (door) plate->thing.circuit = door->thing.circuit;
}

static void link_lift(Reader *reader, Mark *lift) {
    const Level *level = reader->level;
    const Mark *point = follow_link(reader, lift, "point", "this lift goes nowhere");
    if (point) lift->far_end = point->first;
    if (lift->count == 0) return;
    if (lift->first / level->width != lift->last / level->width ||
        lift->last - lift->first != lift->count - 1)
        diagnostic_help(
            document_error(reader->document, map_place(reader, lift->last),
                           "a lift is one unbroken row, but this '%c' is apart from the first",
                           lift->thing.mark),
            "give each lift a mark and a point of its own");
}

/* In the reading order of the doors' first cells, so that no hash depends on their letters. */
static void number_circuits(Reader *reader) {
    const Level *level = reader->level;
    const Kind *door = kind_named("door");
    int next = 0;
    for (int n = 0; n < level->width * level->height; n++) {
        int cell = cell_in_reading_order(level, n);
        Mark *mark = mark_at(reader, cell);
        if (mark->kind == door && mark->first == cell) mark->thing.circuit = next++;
    }
}

void links_resolve(Reader *reader) {
    number_circuits(reader);
    for (Mark *mark = reader->marks; mark < reader->marks + MARK_COUNT; mark++) {
        if (!mark->kind) continue;
        if (mark->count > 0) check_count(reader, mark);
        if (mark->kind->most_marks) mark->far_end = mark->last;
        if (mark->link.line > 0)
            (mark->thing.kind == THING_LIFT ? link_lift : link_plate)(reader, mark);
    }
}
