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

/* The mark that this one names, or NULL after an error. */
static Mark *follow_link(Reader *reader, const Mark *mark) {
    const char *wanted = mark->kind->link.target, *fault = mark->kind->link.if_broken;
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

static void check_one_row(Reader *reader, const Mark *mark) {
    const Kind *kind = mark->kind;
    int width = reader->level->width;
    if (mark->first / width == mark->last / width && mark->last - mark->first == mark->count - 1)
        return;
    Diagnostic *error =
        document_error(reader->document, map_place(reader, mark->last),
                       "a %s is one unbroken row, but this '%c' is apart from the first",
                       kind->name, mark->thing.mark);
    if (kind->link.target)
        diagnostic_help(error, "give each %s a mark and a %s of its own", kind->name,
                        kind->link.target);
    else
        diagnostic_help(error, "give each %s a mark of its own", kind->name);
}

static void check_slant(Reader *reader, const Mark *mark) {
    int width = reader->level->width;
    if (mark->first / width != mark->last / width) return;
    diagnostic_help(document_error(reader->document, map_place(reader, mark->last),
                                   "both ends of this %s are in one row", mark->kind->name),
                    "move one '%c' up to where the %s is to rise", mark->thing.mark,
                    mark->kind->name);
}

static void join(Reader *reader, Mark *mark) {
    const Mark *target = follow_link(reader, mark);
    if (!target) return;
    switch (mark->kind->link.use) {
    case LINK_CIRCUIT: mark->thing.circuit = target->thing.circuit; break;
    case LINK_FAR_END: mark->far_end = target->first; break;
    }
}

/* In the reading order of their marks' first cells, so that no hash depends on the letters. */
static void number_circuits(Reader *reader) {
    const Level *level = reader->level;
    int next = 0;
    for (int n = 0; n < level->width * level->height; n++) {
        int cell = cell_in_reading_order(level, n);
        Mark *mark = mark_at(reader, cell);
        if (mark->kind && mark->kind->has_circuit && mark->first == cell)
            mark->thing.circuit = next++;
    }
}

void links_resolve(Reader *reader) {
    number_circuits(reader);
    for (Mark *mark = reader->marks; mark < reader->marks + MARK_COUNT; mark++) {
        if (!mark->kind) continue;
        if (mark->count > 0) check_count(reader, mark);
        if (mark->kind->slanted && mark->count == 2) check_slant(reader, mark);
        if (mark->kind->most_marks) mark->far_end = mark->last;
        if (mark->link.line > 0) join(reader, mark);
        /* An entry that lacks its link has an error already. */
        bool complete = !mark->kind->link.target || mark->link.line > 0;
        if (mark->kind->one_row && mark->count > 0 && complete) check_one_row(reader, mark);
    }
}
