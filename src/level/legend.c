/* The marks that are built in, and the [legend] that defines the others. */
#include "level/reader.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "base/value.h"

#include <assert.h>

enum { MAX_WEIGHT = LEVEL_MAX_BALLS * SIZE_COUNT, LONGEST_SIGN = 2000, MAX_CHOICES = 32 };

static const double MIN_RADIUS = 0.5, MAX_RADIUS = 32;
static const double MIN_SPEED = 0.1, MAX_SPEED = 12;
static const double MIN_FORCE = 0, MAX_FORCE = 1000;

static const char *const SURFACE_NAMES[] = {
    [SURFACE_ROCK] = "rock", [SURFACE_SNOW] = "snow", [SURFACE_ICE] = "ice"};
static const char *const DIRECTION_NAMES[] = {"up", "down", "left", "right"};
static const Vec DIRECTIONS[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};

static const struct {
    char symbol;
    Shape shape;
    Surface surface;
} TILES[] = {{AIR_MARK, SHAPE_AIR, SURFACE_ROCK}, {' ', SHAPE_AIR, SURFACE_ROCK},
             {'#', SHAPE_BLOCK, SURFACE_SNOW},    {'X', SHAPE_BLOCK, SURFACE_ROCK},
             {'=', SHAPE_BLOCK, SURFACE_ICE},     {'-', SHAPE_LEDGE, SURFACE_ROCK},
             {'/', SHAPE_RISE, SURFACE_ROCK},     {'\\', SHAPE_FALL, SURFACE_ROCK}};

/* One entry while its options are read. */
typedef struct Draft {
    Document *document;
    Mark *mark;
    int lines[OPTION_COUNT]; /* on which each was given */
    Vec direction;
    double force;
} Draft;

static Mark *define(Reader *reader, char symbol, const Kind *kind) {
    Mark *mark = mark_of(reader, symbol);
    *mark = (Mark){.defined = true, .kind = kind, .ball = {.size = 1}, .far_end = NO_CELL};
    if (kind) mark->thing = kind->thing;
    mark->thing.mark = symbol;
    return mark;
}

static void define_built_in(Reader *reader) {
    for (int i = 0; i < COUNT_OF(TILES); i++)
        define(reader, TILES[i].symbol, NULL)->tile =
            (Cell){.shape = (uint8_t)TILES[i].shape, .surface = (uint8_t)TILES[i].surface};
    for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++)
        if (kind->fixed_mark)
            define(reader, kind->fixed_mark, kind)->ball =
                (BallStart){.size = 1, .active = true, .from_igloo = true};
    for (int size = 1; size <= SIZE_COUNT; size++)
        define(reader, (char)('0' + size), kind_named("ball"))->ball.size = size;
}

static bool is_joiner(Span span) {
    return span_starts_with(span, "=") || span_starts_with(span, ":");
}

/* Takes a kind's or an option's name off the front. */
static Span take_name(Span *rest) {
    while (span_starts_with(*rest, ",")) *rest = span_trim(span_after(*rest, 1));
    Span name = *rest;
    while (rest->length > 0 && !span_leading_space(*rest) && !is_joiner(*rest) &&
           *rest->start != ',')
        *rest = span_after(*rest, 1);
    name.length -= rest->length;
    *rest = span_trim(*rest);
    return name;
}

/* Takes what follows an option's '='. Text without quotes runs to the end of the line. */
static Span take_value(Span *rest, bool is_text) {
    int length = span_quoted_length(*rest);
    if (is_text && length != rest->length) length = rest->length;
    if (length <= 0) {
        length = 0;
        while (length < rest->length && !span_leading_space(span_after(*rest, length))) length++;
        if (length > 1 && rest->start[length - 1] == ',') length--;
    }
    Span value = span_first(*rest, length);
    *rest = span_trim(span_after(*rest, length));
    return value;
}

static void read_text(Draft *draft, Entry option) {
    if (span_quoted_length(option.value) < 0 && span_starts_with(option.value, "\""))
        diagnostic_help(document_error(draft->document, span_first(option.value, 1),
                                       "this quote is never closed"),
                        "end the text with '\"'");
    else if (span_starts_with(option.value, "\"") &&
             span_quoted_length(option.value) < option.value.length)
        diagnostic_help(document_error(draft->document,
                                       span_after(option.value, span_quoted_length(option.value)),
                                       "there is more after the sign's text"),
                        "write \\\" for a quote within it, and put a comment on a line of its own");
    else if (utf8_count(option.value.start, (size_t)option.value.length) > LONGEST_SIGN)
        document_error(draft->document, option.value,
                       "the text is longer than the limit of %d characters", LONGEST_SIGN);
    else
        draft->mark->thing.text = span_string(option.value);
}

static void read_link(Draft *draft, Entry option) {
    Span link = span_unquote(option.value);
    if (link.length == 1)
        draft->mark->link = link;
    else
        diagnostic_help(document_error(draft->document, link, "'%.*s' takes a single mark",
                                       SPAN_ARGS(option.key)),
                        "for example: %s", draft->mark->kind->example);
}

static void read_option(Draft *draft, Option which, Entry option) {
    Document *document = draft->document;
    Thing *thing = &draft->mark->thing;
    int index = 0, heaviest = draft->mark->kind->heaviest;
    switch (which) {
    case OPTION_SIZE: value_int(document, option, 1, SIZE_COUNT, &draft->mark->ball.size); break;
    case OPTION_ACTIVE: value_bool(document, option, &draft->mark->ball.active); break;
    case OPTION_TEXT: read_text(draft, option); break;
    case OPTION_RADIUS: value_real(document, option, MIN_RADIUS, MAX_RADIUS, &thing->radius); break;
    case OPTION_WEIGHT:
        value_int(document, option, 1, heaviest ? heaviest : MAX_WEIGHT, &thing->weight);
        break;
    case OPTION_SPEED: value_real(document, option, MIN_SPEED, MAX_SPEED, &thing->speed); break;
    case OPTION_FORCE: value_real(document, option, MIN_FORCE, MAX_FORCE, &draft->force); break;
    case OPTION_OPENS:
    case OPTION_FROM:
    case OPTION_TO: read_link(draft, option); break;
    case OPTION_SURFACE:
        index =
            value_word(document, option.value, "surface", SURFACE_NAMES, COUNT_OF(SURFACE_NAMES));
        if (index >= 0) thing->surface = (Surface)index;
        break;
    case OPTION_DIR:
        index = value_word(document, option.value, "direction", DIRECTION_NAMES,
                           COUNT_OF(DIRECTION_NAMES));
        if (index >= 0) draft->direction = DIRECTIONS[index];
        break;
    case OPTION_COUNT: break;
    }
}

/* One that this kind has, or OPTION_COUNT after an error. */
static Option find_option(Document *document, const Kind *kind, Span name) {
    const char *names[OPTION_COUNT];
    int count = 0;
    for (int i = 0; i < OPTION_COUNT; i++)
        if (kind->options & OPTION_BIT(i)) names[count++] = OPTION_NAMES[i];
    if (span_find(name, names, count) >= 0)
        return (Option)span_find(name, OPTION_NAMES, OPTION_COUNT);

    Diagnostic *error =
        document_error(document, name, "a %s has no setting '%.*s'", kind->name, SPAN_ARGS(name));
    const char *nearest = span_nearest(name, names, count);
    if (nearest)
        diagnostic_help(error, "did you mean '%s'?", nearest);
    else if (line_is_comment(name))
        diagnostic_help(error, "a comment goes on a line of its own");
    else
        diagnostic_help(error, "for example: %s", kind->example);
    return OPTION_COUNT;
}

/* False where the rest of the line could not be made out. */
static bool read_options(Draft *draft, Span rest) {
    const Kind *kind = draft->mark->kind;
    bool all_known = true;
    for (int count = 0; count < OPTION_COUNT; count++) {
        Entry option = {.key = take_name(&rest)};
        if (option.key.length == 0 && rest.length == 0) return all_known;
        Option which = find_option(draft->document, kind, option.key);
        bool has_value = is_joiner(rest);
        if (has_value) {
            rest = span_trim(span_after(rest, 1));
            option.value = take_value(&rest, which == OPTION_TEXT);
        }
        if (!has_value && which != OPTION_ACTIVE) {
            if (which != OPTION_COUNT)
                diagnostic_help(document_error(draft->document, option.key,
                                               "'%s' needs '=' and a value", OPTION_NAMES[which]),
                                "for example: %s", kind->example);
            return false;
        }
        if (!has_value) option.value = span_of("yes");
        if (which == OPTION_COUNT)
            all_known = false;
        else if (value_once(draft->document, option.key, &draft->lines[which]))
            read_option(draft, which, option);
    }
    return false;
}

static const Kind *find_kind(Document *document, Span name) {
    const char *names[MAX_CHOICES];
    int count = 0;
    assert(KIND_COUNT <= MAX_CHOICES);
    for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++) {
        if (!kind->fixed_mark) {
            names[count++] = kind->name;
        } else if (span_is(name, kind->name)) {
            diagnostic_help(
                document_error(document, name, "'%s' needs no legend entry", kind->name),
                "put '%c' in the map", kind->fixed_mark);
            return NULL;
        }
    }
    int index = value_word(document, name, "kind of thing", names, count);
    return index >= 0 ? kind_named(names[index]) : NULL;
}

static void read_meaning(Reader *reader, Span symbol, Span rest) {
    Span name = take_name(&rest);
    const Kind *kind = find_kind(reader->document, name);
    Mark *mark = define(reader, *symbol.start, kind);
    mark->entry = symbol;
    if (!kind) return;

    Draft draft = {reader->document, mark, .direction = DIRECTIONS[0],
                   .force = vec_length(kind->thing.force)};
    if (!read_options(&draft, rest)) return;
    if (kind->options & OPTION_BIT(OPTION_FORCE))
        mark->thing.force = vec_scale(draft.direction, draft.force);
    for (int i = 0; i < OPTION_COUNT; i++)
        if (kind->required & OPTION_BIT(i) && !draft.lines[i])
            diagnostic_help(document_error(reader->document, name, "a %s needs '%s'", kind->name,
                                           OPTION_NAMES[i]),
                            "for example: %c = %s", *symbol.start, kind->example);
}

static void read_entry(Reader *reader, Span line) {
    Document *document = reader->document;
    Span symbol = span_first(line, 1), rest = span_trim(span_after(line, 1));
    if (*line.start <= ' ' || *line.start > '~' || !is_joiner(rest)) {
        Entry entry;
        if (entry_parse(document, line, &entry))
            diagnostic_help(document_error(document, entry.key, "'%.*s' cannot be a mark",
                                           SPAN_ARGS(entry.key)),
                            settings_is_line(line)
                                ? "a setting belongs under [level]"
                                : "a mark is one printable ASCII character, as in \"A = door\"");
        return;
    }
    Mark *mark = mark_of(reader, *symbol.start);
    if (!mark->defined)
        read_meaning(reader, symbol, span_trim(span_unquote(span_trim(span_after(rest, 1)))));
    else if (mark->entry.line > 0)
        value_once(document, symbol, &mark->entry.line);
    else
        diagnostic_help(
            document_error(document, symbol, "'%c' has a meaning of its own", *symbol.start),
            "choose another mark, such as a small letter");
}

void legend_read(Reader *reader) {
    define_built_in(reader);
    Cursor cursor = document_cursor(reader->document, "legend");
    for (Span line; cursor_next_line(&cursor, &line);) read_entry(reader, line);
}
