/* The settings that follow a kind in the legend, such as "weight=3 opens=A". */
#include "level/reader.h"

#include "base/mem.h"
#include "base/value.h"

enum { MAX_WEIGHT = LEVEL_MAX_BALLS * SIZE_COUNT, LONGEST_HOLD = 300 };

static const char *const SURFACES[] = {
    [SURFACE_ROCK] = "rock", [SURFACE_SNOW] = "snow", [SURFACE_ICE] = "ice"};
static const char *const DIRECTION_NAMES[] = {"up", "down", "left", "right"};
static const Vec DIRECTIONS[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
static const char *const SIDES[] = {"left", "right"};
static const char *const NEEDS[] = {"any", "all"};

#define CHOICE_OF(words) VALUE_CHOICE, .choices = (words), .choice_count = COUNT_OF(words)

/* clang-format off */
const OptionRow OPTIONS[OPTION_COUNT] = {
    [OPTION_SIZE] = {.word = {"size", "The size of the ball, or of those that it gives",
                              VALUE_WHOLE, 1, SIZE_COUNT, .usual = {"1"}}},
    [OPTION_ACTIVE] = {.word = {"active", "The player steers it from the start", .type = VALUE_FLAG}},
    [OPTION_TEXT] = {.word = {"text", "What it says. {jump} shows the player's key, and \\n breaks "
                              "the line", .type = VALUE_TEXT, .names_buttons = true}},
    [OPTION_RADIUS] = {.word = {"radius", "Its radius in tiles", VALUE_REAL, 0.5, .high = 32}},
    [OPTION_SURFACE] = {.word = {"surface", "What it is made of", CHOICE_OF(SURFACES)}},
    [OPTION_WEIGHT] = {.word = {"weight", "The load that presses or breaks it, or a crate's own "
                                "weight. A ball weighs its size", VALUE_WHOLE, 1, .high = MAX_WEIGHT}},
    [OPTION_OPENS] = {{"opens", "The doors that it opens", VALUE_MARKS, .target = "door"},
                      LINK_WORKS, "opens", "nothing"},
    [OPTION_CLOSES] = {{"closes", "The doors that it closes", VALUE_MARKS, .target = "door"},
                       LINK_CLOSES, "closes", "nothing"},
    [OPTION_RUNS] = {{"runs", "The lifts that go only while it is pressed", VALUE_MARKS,
                      .target = "lift"}, LINK_WORKS, "runs", "nothing"},
    [OPTION_EXACT] = {.word = {"exact", "Only that very weight presses it", .type = VALUE_FLAG}},
    [OPTION_LATCH] = {.word = {"latch", "Once pressed, it stays so", .type = VALUE_FLAG}},
    [OPTION_HOLD] = {.word = {"hold", "The seconds for which it stays pressed after its load has "
                              "gone", VALUE_SECONDS, 0.1, .high = LONGEST_HOLD}},
    [OPTION_NEEDS] = {.word = {"needs", "How many of its plates must be pressed", CHOICE_OF(NEEDS)}},
    [OPTION_TO] = {{"to", "The point that its left end travels to", VALUE_MARK, .target = "point"},
                   LINK_FAR_END, "goes to", "nowhere"},
    [OPTION_SPEED] = {.word = {"speed", "Tiles a second", VALUE_REAL, 0.1, .high = 12}},
    [OPTION_DIR] = {.word = {"dir", "The way that it blows", CHOICE_OF(DIRECTION_NAMES)}},
    [OPTION_FACING] = {.word = {"dir", "The way that it sets off", CHOICE_OF(SIDES)}},
    [OPTION_FORCE] = {.word = {"force", "A wind's push, or the weight × speed that breaks a drift",
                               VALUE_REAL, 0, .high = 1000}},
    [OPTION_FROM] = {{"from", "The point that it hangs from, 2 to 32 tiles above", VALUE_MARK,
                      .target = "point"}, LINK_FAR_END, "hangs from", "nothing"},
    [OPTION_NAME] = {.word = {"name", "Which one it is", CHOICE_OF(LANDMARKS)}},
};
/* clang-format on */

Word option_word(const Kind *kind, Option option) {
    const Thing *usual = &kind->thing;
    const double numbers[OPTION_COUNT] = {[OPTION_RADIUS] = usual->radius,
                                          [OPTION_WEIGHT] = usual->weight,
                                          [OPTION_SPEED] = usual->speed,
                                          [OPTION_FORCE] = vec_length(usual->force)};
    Word word = OPTIONS[option].word;
    if (numbers[option] > 0) word.usual = number_text(numbers[option], SHOWN_DECIMALS);
    if (word.choices) snprintf(word.usual.chars, sizeof word.usual.chars, "%s", word.choices[0]);
    if (option == OPTION_WEIGHT && kind->heaviest) word.high = kind->heaviest;
    word.required = kind->required & OPTION_BIT(option);
    return word;
}

/* One entry while its settings are read. */
typedef struct Draft {
    Document *document;
    Mark *mark;
    int lines[OPTION_COUNT]; /* on which each was given */
    Vec direction;
    double force;
} Draft;

bool is_joiner(Span span) { return span_starts_with(span, "=") || span_starts_with(span, ":"); }

static bool ends_word(Span rest) {
    return rest.length == 0 || span_leading_space(rest) || *rest.start == ',';
}

bool ends_part(Span rest) {
    return rest.length == 0 || *rest.start == '+' || line_is_comment(rest);
}

Span skip_commas(Span rest) {
    while (span_starts_with(rest, ",")) rest = span_trim(span_after(rest, 1));
    return rest;
}

static Span take(Span *rest, int length) {
    Span taken = span_first(*rest, length);
    *rest = span_trim(span_after(*rest, length));
    return taken;
}

Span take_name(Span *rest) {
    *rest = skip_commas(*rest);
    Span after = *rest;
    while (!ends_word(after) && !is_joiner(after) && *after.start != '+' && *after.start != ';')
        after = span_after(after, 1);
    return take(rest, rest->length - after.length);
}

static int word_length(Span rest) {
    int length = 0;
    while (length < rest.length && !span_leading_space(span_after(rest, length)) &&
           rest.start[length] != ';')
        length++;
    return length - (length > 1 && rest.start[length - 1] == ',');
}

/* The bytes of the marks at the front, with their commas; 0 where a longer word is there. */
static int marks_length(Span rest) {
    int length = 0;
    for (Span at = rest; at.length > 0 && *at.start != ';';) {
        at = span_after(at, span_first_character(at).length);
        if (!ends_word(at) && *at.start != ';') break;
        length = rest.length - at.length;
        at = span_trim(at);
        if (!span_starts_with(at, ",")) break;
        at = span_trim(span_after(at, 1));
    }
    return length;
}

bool marks_next(Span *list, Span *mark) {
    if (list->length == 0) return false;
    *mark = take(list, span_first_character(*list).length);
    if (span_starts_with(*list, ",")) take(list, 1);
    return true;
}

Span take_value(Span *rest, ValueType type) {
    int length = span_quoted_length(*rest);
    if (type == VALUE_TEXT && !(span_starts_with(*rest, "\"") && length > 0 &&
                                ends_part(span_trim(span_after(*rest, length)))))
        length = rest->length;
    if (length <= 0 && type == VALUE_MARKS) length = marks_length(*rest);
    return take(rest, length > 0 ? length : word_length(*rest));
}

static void read_link(Draft *draft, Option which, Entry option) {
    Span list = span_unquote(option.value);
    bool many = OPTIONS[which].word.type == VALUE_MARKS;
    int length = many ? marks_length(list) : span_first_character(list).length;
    if (length > 0 && length == list.length)
        draft->mark->links[which] = list;
    else
        diagnostic_help(document_error(draft->document, list, "'%.*s' takes %s",
                                       SPAN_ARGS(option.key),
                                       many ? "marks with commas between them" : "a single mark"),
                        "for example: %s", draft->mark->kind->example);
}

static void set_option(Draft *draft, Option which, double value) {
    Thing *thing = &draft->mark->thing;
    switch (which) {
    case OPTION_SIZE: thing->size = draft->mark->ball.size = (int)value; break;
    case OPTION_ACTIVE: draft->mark->ball.active = value > 0; break;
    case OPTION_RADIUS: thing->radius = value; break;
    case OPTION_SURFACE: thing->surface = (Surface)value; break;
    case OPTION_WEIGHT: thing->weight = (int)value; break;
    case OPTION_EXACT: thing->exact = value > 0; break;
    case OPTION_LATCH: thing->latch = value > 0; break;
    case OPTION_HOLD: thing->hold_ticks = ticks_in(value); break;
    case OPTION_NEEDS: thing->needs_all = value > 0; break;
    case OPTION_SPEED: thing->speed = value; break;
    case OPTION_DIR: draft->direction = DIRECTIONS[(int)value]; break;
    case OPTION_FACING: thing->faces_right = value > 0; break;
    case OPTION_FORCE: draft->force = value; break;
    case OPTION_NAME: thing->landmark = LANDMARKS[(int)value]; break;
    default: break; /* text and links */
    }
}

static void read_option(Draft *draft, Option which, Entry option) {
    Word word = option_word(draft->mark->kind, which);
    double value = 0;
    if (word.type == VALUE_TEXT)
        draft->mark->thing.text = speech_read(draft->document, option.value, "sign's text");
    else if (OPTIONS[which].link)
        read_link(draft, which, option);
    else if (word_read(draft->document, &word, option, &value))
        set_option(draft, which, value);
}

/* One that this kind has, or OPTION_COUNT after an error. */
static Option find_option(Document *document, const Kind *kind, Span name) {
    Option found = kind_option(kind, name);
    if (found != OPTION_COUNT) return found;
    const char *names[OPTION_COUNT];
    int count = 0;
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (kind->options & OPTION_BIT(option)) names[count++] = OPTIONS[option].word.name;
    Diagnostic *error = document_error(document, name, "%s %s has no setting '%.*s'",
                                       article(kind->name), kind->name, SPAN_ARGS(name));
    const char *nearest = span_nearest(name, names, count);
    if (nearest)
        diagnostic_help(error, "did you mean '%s'?", nearest);
    else if (kind_find(name))
        diagnostic_help(error, "two things in one cell are \"%s + %.*s\"", kind->name,
                        SPAN_ARGS(name));
    else
        diagnostic_help(error, "for example: %s", kind->example);
    return OPTION_COUNT;
}

/* False where some of them could not be made out. */
static bool read_options(Draft *draft, Span *rest) {
    const Kind *kind = draft->mark->kind;
    bool all_known = true;
    for (int count = 0; count < OPTION_COUNT; count++) {
        *rest = skip_commas(*rest);
        if (ends_part(*rest)) return all_known;
        Entry option = {.key = take_name(rest), .value = span_of("yes")};
        Option which = find_option(draft->document, kind, option.key);
        ValueType type = which == OPTION_COUNT ? VALUE_NONE : OPTIONS[which].word.type;
        if (is_joiner(*rest)) {
            take(rest, 1);
            option.value = take_value(rest, type);
        } else if (type != VALUE_FLAG) {
            if (which != OPTION_COUNT)
                diagnostic_help(document_error(draft->document, option.key,
                                               "'%s' needs '=' and a value",
                                               OPTIONS[which].word.name),
                                "for example: %s", kind->example);
            return false;
        }
        if (which == OPTION_COUNT)
            all_known = false;
        else if (value_once(draft->document, option.key, &draft->lines[which]))
            read_option(draft, which, option);
    }
    return false;
}

static void check_required(const Draft *draft, Span name) {
    const Kind *kind = draft->mark->kind;
    const char *first = NULL;
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (!(kind->required & OPTION_BIT(option))) continue;
        if (draft->lines[option]) return;
        if (!first) first = OPTIONS[option].word.name;
    }
    if (first)
        diagnostic_help(document_error(draft->document, name, "a %s needs '%s'", kind->name, first),
                        "for example: %s = %s", draft->mark->thing.mark, kind->example);
}

bool options_read(Document *document, Mark *mark, Span name, Span *rest) {
    const Kind *kind = mark->kind;
    Draft draft = {document, mark, .direction = DIRECTIONS[0],
                   .force = vec_length(kind->thing.force)};
    if (!read_options(&draft, rest)) return false;
    if (kind->options & OPTION_BIT(OPTION_FORCE))
        mark->thing.force = vec_scale(draft.direction, draft.force);
    check_required(&draft, name);
    if (mark->thing.latch && mark->thing.hold_ticks)
        diagnostic_help(
            document_error(document, name, "a %s cannot have both 'latch' and 'hold'", kind->name),
            "'latch' keeps it pressed for ever, and 'hold' for a time; remove one");
    return true;
}
