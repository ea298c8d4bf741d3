#include "replay/parse.h"

#include "base/mem.h"
#include "base/value.h"
#include "level/read.h"
#include "replay/file.h"
#include "replay/log_keys.h"

#include <string.h>

const char BUTTON_LETTERS[BUTTON_COUNT + 1] = "LRJDFT";
static const char *const BUTTON_WORDS[BUTTON_COUNT] = {"left", "right",  "jump",
                                                       "down", "freeze", "tuck"};
static const char CHECK_WORD[] = "check";

typedef enum Key {
    KEY_RULES,
    KEY_LEVEL,
    KEY_FORMAT,
    KEY_ASSISTS,
    KEY_START,
    KEY_FIRST_OF_LOG,
    KEY_COUNT = KEY_FIRST_OF_LOG + LOG_KEY_COUNT,
} Key;

static const char *const KEYS[KEY_COUNT] = {"rules",   "level", "format",
                                            "assists", "start", LOG_KEY_NAMES};

typedef struct Parser {
    Document *document;
    Parsed *parsed;
    int key_lines[KEY_COUNT];
    Span assists; /* that key */
} Parser;

static void read_assists(Parser *parser, Entry entry) {
    Replay *replay = &parser->parsed->replay;
    Span rest = value_bare(entry.value);
    parser->assists = entry.key;
    for (Span word; span_next_word(&rest, &word);) {
        int index = value_word(parser->document, word, "assist", ASSIST_NAMES, ASSIST_COUNT);
        if (index < 0) return;
        replay->assists |= 1U << index;
    }
    replay->setup.unlimited_balls = replay->assists & ASSIST_UNLIMITED_BALLS;
}

static void read_start(Parser *parser, Entry entry) {
    Document *document = parser->document;
    SimSetup *setup = &parser->parsed->replay.setup;
    Span rest = value_bare(entry.value), x, y, more;
    if (!span_next_word(&rest, &x) || !span_next_word(&rest, &y) || span_next_word(&rest, &more)) {
        diagnostic_help(
            document_error(document, entry.value, "'start' takes the x and y of a cell"),
            "for example: start = 12 3");
        return;
    }
    parser->parsed->start = entry;
    setup->practice =
        value_int(document, (Entry){entry.key, x}, 0, LEVEL_MAX_WIDTH - 1, &setup->practice_x) &&
        value_int(document, (Entry){entry.key, y}, 0, LEVEL_MAX_HEIGHT - 1, &setup->practice_y);
}

static void read_setting(Parser *parser, Span line) {
    Entry entry;
    if (!entry_parse(parser->document, line, &entry)) return;
    int key = value_word(parser->document, entry.key, "key", KEYS, KEY_COUNT);
    if (key < 0) return;
    bool may_repeat = key == KEY_FIRST_OF_LOG + LOG_PAUSE;
    if (!may_repeat && !value_once(parser->document, entry.key, &parser->key_lines[key])) return;
    /* Both versions were checked before all else. */
    if (key == KEY_RULES) {
        parser->parsed->rules = entry;
        value_version(parser->document, entry, NEWEST_RULES, &parser->parsed->replay.setup.rules);
    }
    if (key == KEY_LEVEL) parser->parsed->level = entry;
    if (key == KEY_ASSISTS) read_assists(parser, entry);
    if (key == KEY_START) read_start(parser, entry);
    if (key >= KEY_FIRST_OF_LOG)
        log_key_read(parser->document, (LogKey)(key - KEY_FIRST_OF_LOG), entry,
                     &parser->parsed->replay.log);
}

LineKind parse_line_kind(Span line) {
    int length = (int)sizeof CHECK_WORD - 1;
    if (line.length > 0 && char_is_digit(*line.start)) return LINE_INPUT;
    if (line.length < length || !span_is(span_first(line, length), CHECK_WORD)) return LINE_OTHER;
    return line.length == length || !char_is_letter(line.start[length]) ? LINE_CHECK : LINE_OTHER;
}

int parse_ticks(Span *line) {
    int ticks = 0;
    for (; line->length > 0 && char_is_digit(*line->start); *line = span_after(*line, 1))
        ticks = clamp_int(ticks * 10 + (*line->start - '0'), 0, REPLAY_MAX_TICKS + 1);
    return ticks;
}

Span parse_comment(Span line) {
    Span rest = line;
    parse_ticks(&rest);
    for (Span word; span_next_word(&rest, &word);)
        if (line_is_comment(word)) return span_after(line, (int)(word.start - line.start));
    return span_after(line, line.length);
}

static void refuse_button(Document *document, Span word) {
    Diagnostic *error = document_error(document, word, "'%.*s' is not a button", SPAN_ARGS(word));
    const char *nearest = span_nearest(word, BUTTON_WORDS, BUTTON_COUNT);
    if (nearest)
        diagnostic_help(error, "did you mean '%c'?",
                        BUTTON_LETTERS[span_find(span_of(nearest), BUTTON_WORDS, BUTTON_COUNT)]);
    else
        diagnostic_help(error, "the buttons are L, R, J, D, F and T, apart by spaces or commas");
}

static Buttons read_buttons(Document *document, Span rest) {
    Buttons buttons = 0;
    for (Span word; span_next_word(&rest, &word) && !line_is_comment(word);) {
        bool is_letter = word.length == 1 && char_is_letter(*word.start);
        const char *letter = is_letter ? strchr(BUTTON_LETTERS, *word.start & ~('a' - 'A')) : NULL;
        if (!letter) {
            refuse_button(document, word);
            break;
        }
        buttons |= (Buttons)(1 << (letter - BUTTON_LETTERS));
    }
    return buttons;
}

/* False past the limit, where there is no use in reading on. */
static bool read_input(Document *document, Span line, Replay *replay) {
    Span rest = line;
    int ticks = parse_ticks(&rest);
    Span number = span_first(line, line.length - rest.length);
    if (ticks > REPLAY_MAX_TICKS - replay_ticks(replay)) {
        document_error(document, number,
                       "the replay is longer than the limit of 24 hours (%d ticks)",
                       REPLAY_MAX_TICKS);
        return false;
    }
    if (rest.length > 1 && (*rest.start == ',' || *rest.start == '.') &&
        char_is_digit(rest.start[1])) {
        rest = span_after(rest, 1);
        parse_ticks(&rest);
        number.length = line.length - rest.length;
        diagnostic_help(
            document_error(document, number,
                           "'%.*s' is ambiguous: ticks are a whole number, with no comma or point",
                           SPAN_ARGS(number)),
            "a second is %d ticks, and a thousand is written 1000", TICKS_PER_SECOND);
    } else {
        replay_append(replay, read_buttons(document, rest), ticks);
    }
    return true;
}

Span parse_check_hash(Span line) {
    Span rest = span_trim(span_after(line, (int)sizeof CHECK_WORD - 1)), hash;
    if (span_starts_with(rest, "=") || span_starts_with(rest, ":")) rest = span_after(rest, 1);
    span_next_word(&rest, &hash);
    return hash;
}

static void read_check(Document *document, Span line, Replay *replay) {
    Span word = parse_check_hash(line), more;
    Span rest = span_after(line, (int)(span_end(word) - line.start));
    uint64_t hash = 0;
    if (value_hash(document, word, &hash)) replay_append_check(replay, hash, line.line);
    if (span_next_word(&rest, &more) && !line_is_comment(more))
        document_error(document, more, "a check takes nothing but its hash");
}

static void refuse_line(Document *document, Span line) {
    Span word, rest = line;
    span_next_word(&rest, &word);
    Diagnostic *error = document_error(document, word, "expected a number of ticks, or 'check'");
    if (span_nearest(word, (const char *[]){CHECK_WORD}, 1))
        diagnostic_help(error, "did you mean '%s'?", CHECK_WORD);
    else if (span_find(word, KEYS, KEY_COUNT) >= 0)
        diagnostic_help(error, "a setting belongs under [replay]");
    else
        diagnostic_help(error, "\"30 R J\" holds Right and Jump for 30 ticks");
}

bool parse_has_level(const Document *document) {
    for (int i = 0; i < LEVEL_SECTION_COUNT; i++)
        if (document_section(document, LEVEL_SECTIONS[i])) return true;
    return false;
}

/* What stands above the first header is the replay's where it reads so, and otherwise a level's. */
bool parse_owns_top(const Document *document) {
    const Section *top = document_section(document, "");
    if (!top) return false;
    Section copy = *top; /* so that looking does not claim it */
    Document part = *document;
    part.sections = &copy;
    part.section_count = 1;
    Cursor cursor = document_cursor(&part, "");
    Span line;
    Entry entry;
    if (!cursor_next_line(&cursor, &line)) return !parse_has_level(document);
    if (!entry_split(line, &entry))
        return !document_section(document, "inputs") && parse_line_kind(line) != LINE_OTHER;
    /* A key of the log must be spelled exactly: "par" is a level's, not a mistyped "pause". */
    if (span_find(entry.key, KEYS, KEY_COUNT) >= KEY_FIRST_OF_LOG) return true;
    return span_nearest(entry.key, KEYS, KEY_FIRST_OF_LOG) &&
           !(span_is(entry.key, "format") && parse_has_level(document));
}

Cursor parse_inputs_cursor(Document *document) {
    bool headless = !document_section(document, "inputs") && parse_owns_top(document);
    return document_cursor(document, headless ? "" : "inputs");
}

static bool ends_tucked(const Replay *replay) {
    return replay->hold_count > 0 && replay->holds[replay->hold_count - 1].buttons & BUTTON_TUCK;
}

static void read_inputs(Parser *parser) {
    Document *document = parser->document;
    Parsed *parsed = parser->parsed;
    Cursor cursor = parse_inputs_cursor(document);
    parsed->has_inputs = document_section(document, "inputs");
    for (Span line; cursor_next_line(&cursor, &line);) {
        LineKind kind = parse_line_kind(line);
        parsed->has_inputs = parsed->has_inputs || kind != LINE_OTHER;
        if (kind == LINE_INPUT && !read_input(document, line, &parsed->replay)) return;
        if (kind == LINE_INPUT && !parsed->first_tuck.line && ends_tucked(&parsed->replay))
            parsed->first_tuck = line;
        if (kind == LINE_CHECK) read_check(document, line, &parsed->replay);
        if (kind == LINE_OTHER) {
            if (*cursor.name)
                refuse_line(document, line);
            else
                read_setting(parser, line);
        }
    }
}

static bool has_known_versions(Document *document, const char *section) {
    return value_known_version(document, section, "format", REPLAY_FORMAT) &&
           value_known_version(document, section, "rules", NEWEST_RULES);
}

bool parse_replay(Document *document, Parsed *parsed) {
    *parsed = (Parsed){0};
    bool top = parse_owns_top(document);
    if (!has_known_versions(document, "replay") || (top && !has_known_versions(document, "")))
        return false;

    Parser parser = {.document = document, .parsed = parsed};
    Span line;
    if (top && document_section(document, "inputs"))
        for (Cursor cursor = document_cursor(document, ""); cursor_next_line(&cursor, &line);)
            read_setting(&parser, line);
    for (Cursor cursor = document_cursor(document, "replay"); cursor_next_line(&cursor, &line);)
        read_setting(&parser, line);
    read_inputs(&parser);

    if (parsed->replay.assists & ASSIST_PRACTICE && !parser.key_lines[KEY_START])
        diagnostic_help(
            document_error(document, parser.assists, "a practice attempt needs its 'start'"),
            "for example: start = 12 3");
    if (!parsed->has_inputs) {
        bool is_level = !document_section(document, "replay") && parse_has_level(document);
        diagnostic_help(document_error(document, document_header(document, "replay"),
                                       "the replay has no [inputs]"),
                        is_level ? "this is a level, and a replay is needed here"
                                 : "add that header, and under it lines such as \"30 R J\"");
    }
    return true;
}

/* Without the key, they are the oldest that can play it: a file typed for those keeps its hash. */
static void settle_rules(Document *document, Parsed *parsed, const Level *level) {
    int *rules = &parsed->replay.setup.rules;
    int needed = parsed->first_tuck.line ? clamp_int(level->oldest_rules, 2, NEWEST_RULES)
                                         : level->oldest_rules;
    if (*rules == 0) *rules = needed;
    if (*rules >= needed) return;
    Diagnostic *error =
        *rules < level->oldest_rules
            ? document_error(document, parsed->rules.value,
                             "the level has things that rules %d do not", *rules)
            : document_error(document, parsed->first_tuck, "rules %d have no Tuck", *rules);
    diagnostic_help(error, "make line %d read \"rules = %d\"", parsed->rules.key.line, needed);
}

void parse_fit_level(Document *document, Parsed *parsed, const Level *level, Sim **sim) {
    settle_rules(document, parsed, level);
    const SimSetup *setup = &parsed->replay.setup;
    if (!setup->practice) return;
    if (!*sim) *sim = sim_new(level);
    if (!sim_has_room(*sim, setup->practice_x, setup->practice_y))
        diagnostic_help(
            document_error(document, parsed->start.value, "the level has no room for a ball there"),
            "x and y count cells from 0, from the map's bottom left corner");
}

void parse_reject_unclaimed(Document *document) {
    static const char *const SECTIONS[] = {"inputs", "replay", "level", "map", "legend", "rules"};
    document_reject_unclaimed(document, SECTIONS, COUNT_OF(SECTIONS));
}
