/* Where the legend meets the map: how many of a mark there are, and the marks that name others. */
#include "level/reader.h"

#include "base/mem.h"

#include <stdlib.h>

static void check_count(Reader *reader, const Mark *mark) {
    const Kind *kind = mark->kind;
    bool too_few = mark->count < kind->fewest_marks;
    if (!too_few && (!kind->most_marks || mark->count <= kind->most_marks)) return;
    const char *symbol = mark->thing.mark;
    Diagnostic *error =
        document_error(reader->document, mark->entry, "a %s takes %s, but the map has %d '%s'",
                       kind->name, kind->marks_rule, mark->count, symbol);
    int line = map_place(reader, mark->last).line;
    if (too_few)
        diagnostic_help(error, "add another '%s' to the one on line %d", symbol, line);
    else
        diagnostic_help(error, "give each %s a mark of its own; the last '%s' is on line %d",
                        kind->name, symbol, line);
}

static void check_one_row(Reader *reader, const Mark *mark) {
    const Kind *kind = mark->kind;
    int width = reader->level->width;
    if (mark->first / width == mark->last / width && mark->last - mark->first == mark->count - 1)
        return;
    diagnostic_help(
        document_error(reader->document, map_place(reader, mark->last),
                       "a %s is one unbroken row, but this '%s' is apart from the first",
                       kind->name, mark->thing.mark),
        "give each %s a mark and a point of its own", kind->name);
}

static void check_slant(Reader *reader, const Mark *mark) {
    int width = reader->level->width;
    if (mark->first / width != mark->last / width) return;
    diagnostic_help(document_error(reader->document, map_place(reader, mark->last),
                                   "both ends of this %s are in one row", mark->kind->name),
                    "move one '%s' up to where the %s is to rise", mark->thing.mark,
                    mark->kind->name);
}

static Mark *part_of_kind(const Reader *reader, const Mark *mark, const Kind *kind) {
    for (int i = 0; mark && i < MARK_PARTS; i++)
        if (reader->marks[mark->parts[i]].kind == kind) return &reader->marks[mark->parts[i]];
    return NULL;
}

/* The part that a symbol in one of the mark's settings names, or NULL after a message. */
static Mark *follow_link(Reader *reader, const Mark *mark, Option option, Span symbol) {
    const OptionRow *row = &OPTIONS[option];
    const char *wanted = row->word.target;
    const Mark *named = mark_named(reader, symbol);
    Mark *target = part_of_kind(reader, named, kind_find(span_of(wanted)));
    if (target && (target->count > 0 || mark->count == 0)) {
        target->linked |= mark->count > 0;
        return target;
    }
    if (named && named->faulty) return NULL; /* its own entry has the error */

    Document *document = reader->document;
    /* "goes to" and "nowhere" make "goes nowhere". */
    int verb = (int)strlen(row->verb) - (option == OPTION_TO ? (int)strlen(" to") : 0);
    char *fault = string_format("this %s %.*s %s", mark->kind->name, verb, row->verb, row->nothing);
    bool is_air = named && named->entry.line > 0 && named->parts[0] == AIR_MARK;
    if (target)
        diagnostic_help(
            document_error(document, symbol, "%s: the map has no '%.*s'", fault, SPAN_ARGS(symbol)),
            "put '%.*s' in the map where the %s belongs", SPAN_ARGS(symbol), wanted);
    else if (is_air && row->link != LINK_FAR_END) /* as when an author tries doing without it */
        diagnostic_help(document_warning(document, symbol, "'%.*s' is air, and no %s",
                                         SPAN_ARGS(symbol), wanted),
                        "make it a %s under [legend], or take it out of '%s'", wanted,
                        row->word.name);
    else if (named)
        diagnostic_help(document_error(document, symbol, "%s: '%.*s' is not a %s", fault,
                                       SPAN_ARGS(symbol), wanted),
                        "name a mark that the legend makes a %s", wanted);
    else
        diagnostic_help(document_error(document, symbol, "%s: '%.*s' is not a %s", fault,
                                       SPAN_ARGS(symbol), wanted),
                        "add the line \"%.*s = %s\" under [legend], and '%.*s' to the map",
                        SPAN_ARGS(symbol), wanted, SPAN_ARGS(symbol));
    free(fault);
    return NULL;
}

/* Until the circuits are numbered, a wire holds the MarkId of its door or lift. */
static void add_wire(Reader *reader, Mark *plate, Wire wire, Span symbol) {
    Level *level = reader->level;
    for (int i = plate->thing.first_wire; i < level->wire_count; i++) {
        if (level->wires[i].circuit != wire.circuit) continue;
        diagnostic_help(document_error(reader->document, symbol, "this %s names '%.*s' twice",
                                       plate->kind->name, SPAN_ARGS(symbol)),
                        "remove one of them");
        return;
    }
    if (level->wire_count == LEVEL_MAX_WIRES) return; /* links_count_plates() tells of it */
    level->wires[level->wire_count++] = wire;
    plate->thing.wire_count++;
}

static void join(Reader *reader, Mark *mark) {
    mark->thing.first_wire = reader->level->wire_count;
    for (Option option = 0; option < OPTION_COUNT; option++) {
        LinkUse use = OPTIONS[option].link;
        for (Span list = mark->links[option], symbol;
             !document_hopeless(reader->document) && marks_next(&list, &symbol);) {
            const Mark *target = follow_link(reader, mark, option, symbol);
            if (target && use == LINK_FAR_END)
                mark->far_end = target->first;
            else if (target && mark->count > 0)
                add_wire(reader, mark, (Wire){mark_id(reader, target), use == LINK_CLOSES}, symbol);
        }
    }
}

/* In the reading order of their first cells, so that no hash depends on the letters: the doors, and
 * after them the lifts that plates run. */
static void number_circuits(Reader *reader, bool doors) {
    Level *level = reader->level;
    for (int n = 0; n < level->width * level->height; n++) {
        int cell = cell_in_reading_order(level, n);
        for (int i = 0; i < MARK_PARTS; i++) {
            Mark *part = part_at(reader, cell, i);
            if (!part->kind || part->first != cell || part->kind->has_circuit != doors) continue;
            if (doors || (part->linked && part->kind->options & OPTION_BIT(OPTION_NEEDS)))
                part->thing.circuit = level->circuit_count++;
        }
    }
}

static int compare_wires(const void *first, const void *second) {
    return ((const Wire *)first)->circuit - ((const Wire *)second)->circuit;
}

static void number_wires(Reader *reader) {
    Level *level = reader->level;
    number_circuits(reader, true);
    number_circuits(reader, false);
    for (Wire *wire = level->wires; wire < level->wires + level->wire_count; wire++)
        wire->circuit = reader->marks[wire->circuit].thing.circuit;
    for (Mark *mark = reader->marks; mark < reader->marks + reader->mark_count; mark++) {
        if (mark->thing.wire_count == 0) continue;
        Wire *wires = &level->wires[mark->thing.first_wire];
        qsort(wires, (size_t)mark->thing.wire_count, sizeof *wires, compare_wires);
        mark->thing.circuit = wires->circuit;
    }
}

void links_resolve(Reader *reader) {
    Level *level = reader->level;
    level->wires = mem_alloc(LEVEL_MAX_WIRES, sizeof *level->wires);
    for (Mark *mark = reader->marks; mark < reader->marks + reader->mark_count; mark++) {
        if (!mark->kind) continue;
        int errors = reader->document->diagnostics->errors;
        if (mark->count > 0) check_count(reader, mark);
        if (mark->kind->slanted && mark->count == 2) check_slant(reader, mark);
        if (mark->kind->most_marks) mark->far_end = mark->last;
        join(reader, mark);
        /* An entry that lacks its point has an error already. */
        if (mark->kind->one_row && mark->count > 0 && mark->links[kind_far_end(mark->kind)].line)
            check_one_row(reader, mark);
        mark->misshapen = reader->document->diagnostics->errors > errors;
    }
    number_wires(reader);
    level->wires = mem_shrink(level->wires, (size_t)level->wire_count, sizeof *level->wires);
}

void links_count_plates(Reader *reader) {
    Level *level = reader->level;
    Plates *plates = mem_alloc((size_t)level->circuit_count + 1, sizeof *plates);
    int total = 0;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        for (int i = 0; i < thing->wire_count; i++) {
            Wire wire = level->wires[thing->first_wire + i];
            ++*(wire.closes ? &plates[wire.circuit].closing : &plates[wire.circuit].working);
        }
        total += thing->wire_count;
        if (total < LEVEL_MAX_WIRES) continue;
        diagnostic_help(document_error(reader->document, thing_place(reader, thing),
                                       "the level has more wires than the limit of %d",
                                       LEVEL_MAX_WIRES - 1),
                        "each plate has one for each mark that it names");
        reader->past_limit = true;
        break;
    }
    for (int i = 0; i < level->thing_count; i++) {
        const Mark *maker = &reader->marks[reader->makers[i]];
        if (maker->linked) level->things[i].plates = plates[level->things[i].circuit];
    }
    free(plates);
}
