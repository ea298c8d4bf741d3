/* The [legend]. An entry is one part, or two with a '+' between them. A part is a kind with its
 * settings, a tile, or another mark. */
#include "level/reader.h"

#include "base/value.h"

static void refuse_name(Document *document, Span name) {
    const char *names[VOCABULARY_MAX];
    for (int i = 0; i < KIND_COUNT; i++) names[i] = KINDS[i].name;
    for (int i = 0; i < TILE_COUNT; i++) names[KIND_COUNT + i] = TILES[i].name;
    if (span_nearest(name, names, KIND_COUNT + TILE_COUNT) || name.length == 0)
        value_word(document, name, "kind of thing", names, KIND_COUNT + TILE_COUNT);
    else
        diagnostic_help(
            document_error(document, name, "unknown kind of thing '%.*s'", SPAN_ARGS(name)),
            "some are sign, plate, door, lift, planet, beam, wind, crawler, seesaw and crate");
}

/* Takes one part off the front of `rest`. False where it cannot be made out. */
static bool read_part(Reader *reader, MarkId owner, int part, Span *rest) {
    Span symbol = span_first_character(*rest), after = span_trim(span_after(*rest, symbol.length));
    if (symbol.length > 0 && ends_part(after)) {
        reader->marks[owner].named[part] = symbol;
        *rest = after;
        return true;
    }
    Span name = take_name(rest);
    const Tile *tile = tile_find(name);
    const Kind *kind = kind_find(name);
    if (tile && !ends_part(*rest)) {
        diagnostic_help(document_error(reader->document, *rest, "%s has no settings", tile->name),
                        "a thing in terrain is written as in \"point + rock\"");
        return false;
    }
    if (tile || (kind && kind->fixed_mark && ends_part(*rest))) {
        reader->marks[owner].parts[part] = (uint8_t)(tile ? tile->mark : kind->fixed_mark);
        return true;
    }
    if (!kind) {
        refuse_name(reader->document, name);
        return false;
    }
    Mark *mark = mark_add(reader, 0);
    mark_define(reader, mark, reader->marks[owner].entry, kind);
    mark->defined = false; /* it is no character of its own */
    reader->marks[owner].parts[part] = mark_id(reader, mark);
    return options_read(reader->document, mark, name, rest);
}

static void read_meaning(Reader *reader, MarkId mark, Span rest) {
    reader->marks[mark].parts[0] = AIR_MARK;
    bool sound = read_part(reader, mark, 0, &rest);
    bool two = sound && span_starts_with(rest, "+");
    if (two) {
        rest = span_trim(span_after(rest, 1));
        sound = read_part(reader, mark, 1, &rest);
    }
    if (sound && span_starts_with(rest, "+"))
        diagnostic_help(document_error(reader->document, rest, "a cell holds at most two things"),
                        "terrain counts as one of them");
    reader->marks[mark].faulty = !sound;
    reader->marks[mark].borrows = two || reader->marks[mark].named[0].line > 0;
}

bool legend_split(Span line, Entry *entry) {
    Span symbol = span_first_character(line), rest = span_trim(span_after(line, symbol.length));
    if (!is_joiner(rest)) return false;
    *entry = (Entry){symbol, span_trim(span_after(rest, 1))};
    return true;
}

static void refuse_entry(Document *document, Span line) {
    Entry entry;
    if (!legend_split(line, &entry) && !entry_parse(document, line, &entry)) return;
    diagnostic_help(
        document_error(document, entry.key, "'%.*s' cannot be a mark", SPAN_ARGS(entry.key)),
        settings_is_line(line)
            ? "a setting belongs under [level]"
            : "a mark is one visible character, one column wide, as in \"A = door\"");
}

static void read_entry(Reader *reader, Span line, int *entries) {
    Document *document = reader->document;
    uint32_t code = span_code(line);
    Entry entry;
    if (!legend_split(line, &entry) || !row_can_hold(code)) {
        refuse_entry(document, line);
        return;
    }
    Mark *mark = mark_named(reader, entry.key);
    if (mark && mark->entry.line > 0) {
        value_once(document, entry.key, &mark->entry.line);
    } else if (mark) {
        diagnostic_help(
            document_error(document, entry.key, "'%s' has a meaning of its own", mark->thing.mark),
            "choose another mark, such as a small letter");
    } else if ((*entries)++ < LEVEL_MAX_MARKS) {
        mark = mark_add(reader, code);
        mark_define(reader, mark, entry.key, NULL);
        read_meaning(reader, mark_id(reader, mark), span_trim(span_unquote(entry.value)));
    } else if (*entries == LEVEL_MAX_MARKS + 1) {
        document_error(document, entry.key, "the legend has more marks than the limit of %d",
                       LEVEL_MAX_MARKS);
    }
}

static MarkId find_named_part(Reader *reader, Mark *mark, Span symbol) {
    const Mark *named = mark_named(reader, symbol);
    if (named && !named->borrows) return named->parts[0];
    mark->faulty = true;
    if (named)
        diagnostic_help(document_error(reader->document, symbol,
                                       "'%.*s' is itself made of other marks", SPAN_ARGS(symbol)),
                        "name its parts instead");
    else
        diagnostic_help(document_error(reader->document, symbol,
                                       "'%.*s' is not a tile and is not in the legend",
                                       SPAN_ARGS(symbol)),
                        "name a kind or a mark, as in \"present + water\"");
    return AIR_MARK;
}

static bool blend(const Mark *a, const Mark *b) {
    return a->kind == b->kind && a->thing.weight == b->thing.weight &&
           a->thing.force.x == b->thing.force.x && a->thing.force.y == b->thing.force.y;
}

/* So that "present + wind" lies in the wind round it, and not in a second one of a single cell. A
 * mark that means just that comes first, and then the first such part after or before a '+'. */
static MarkId find_blend(const Reader *reader, MarkId own) {
    const Mark *part = &reader->marks[own];
    if (!part->kind || !part->kind->blends) return own;
    for (const Mark *mark = reader->marks; mark < reader->marks + reader->mark_count; mark++)
        if (mark->defined && !mark->borrows && blend(&reader->marks[mark->parts[0]], part))
            return mark->parts[0];
    MarkId first = 0;
    while (!blend(&reader->marks[first], part)) first++;
    return first;
}

static bool is_terrain(const Mark *part) { return part->tile.shape != SHAPE_AIR; }
static bool is_solid(const Mark *part) {
    return is_terrain(part) || (part->kind && part->kind->solid);
}
static bool gives_ball(const Mark *part) { return part->kind && part->kind->gives_ball; }

/* The order of a cell's two things, which no hash may take from the order of their names: what is
 * solid, then what sprawls as water does, and then the rest. */
static int rank(const Mark *part) {
    if (!part->kind) return 3 * KIND_COUNT;
    return (part->kind->solid          ? 0
            : kind_sprawls(part->kind) ? 1
                                       : 2) *
               KIND_COUNT +
           (int)(part->kind - KINDS);
}

static const char *clash(const Mark *a, const Mark *b) {
    if (is_solid(a) && is_solid(b)) return "both are solid";
    if (gives_ball(a) && gives_ball(b)) return "both put a ball there";
    return a->kind && a->kind == b->kind ? "they are of one kind" : NULL;
}

static void settle(Reader *reader, Mark *mark) {
    MarkId parts[MARK_PARTS];
    for (int i = 0; i < MARK_PARTS; i++)
        parts[i] = mark->named[i].line ? find_named_part(reader, mark, mark->named[i])
                                       : find_blend(reader, mark->parts[i]);
    const Mark *first = &reader->marks[parts[0]], *second = &reader->marks[parts[1]];
    const char *fault = clash(first, second);
    if (fault)
        diagnostic_help(document_error(reader->document, mark->entry,
                                       "the two parts of '%s' cannot share a cell: %s",
                                       mark->thing.mark, fault),
                        "give each a cell of its own");
    bool swap = !fault && rank(second) < rank(first);
    mark->parts[0] = parts[swap];
    mark->parts[1] = fault ? AIR_MARK : parts[!swap];
    mark->faulty |= fault != NULL;
}

void legend_read(Reader *reader) {
    Cursor cursor = document_cursor(reader->document, "legend");
    int entries = 0;
    for (Span line; cursor_next_line(&cursor, &line);) read_entry(reader, line, &entries);
    /* Only now, since an entry may name a later one. */
    for (Mark *mark = reader->marks; mark < reader->marks + reader->mark_count; mark++)
        if (mark->borrows) settle(reader, mark);
}
