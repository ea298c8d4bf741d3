/* The keys of [level]. */
#include "level/reader.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "base/path.h"
#include "base/value.h"
#include "level/read.h"
#include "level/rules.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BALL_LIMIT = 1000000, MAX_PAR = 24 * 60 * 60, MAX_UNLOCK = 1000, LONGEST_NAME = 500 };

typedef enum Key {
    KEY_TITLE,
    KEY_AUTHOR,
    KEY_BALLS,
    KEY_SNOWMAN,
    KEY_PAR,
    KEY_THEME,
    KEY_FORMAT,
    KEY_RULES,
    KEY_TOP,
    KEY_HINT,
    KEY_UNLOCK,
    KEY_COUNT,
} Key;

static const char *const THEMES[] = {"morning", "noon", "dusk", "lamplight", "night", "dawn"};
static const char *const TOPS[] = {"open", "wall"};
static const char *const NO_LIMIT[] = {"unlimited", "no limit", "infinite"};

/* clang-format off */
const Word LEVEL_KEYS[KEY_COUNT] = {
    {"title", "What menus call the level", VALUE_TEXT, .usual = {"the file's name"}},
    {"author", "Who made it", .type = VALUE_TEXT},
    {"balls", "How many the igloos give in all", VALUE_WHOLE, 0, MAX_BALL_LIMIT,
     .usual = {"unlimited"}},
    {"snowman", "How many balls must reach the pole, each smaller than the one beneath",
     VALUE_WHOLE, 1, SIZE_COUNT, .usual = {"1"}},
    {"par", "The time that medals are measured by, as 12.5 or 0:12.500", VALUE_SECONDS, 0.01,
     .high = MAX_PAR},
    {"theme", "The sky, the colours and the tune", VALUE_CHOICE, .choices = THEMES,
     .choice_count = COUNT_OF(THEMES), .usual = {"morning"}},
    {"format", "The version of the level format", VALUE_WHOLE, 1, LEVEL_FORMAT,
     .usual = {"the newest"}},
    {"rules", "Pins the level to an older version of the rules", VALUE_WHOLE, OLDEST_RULES,
     NEWEST_RULES, .usual = {"the newest"}},
    {"top", "Whether a ball can rise above the map", VALUE_CHOICE, .choices = TOPS,
     .choice_count = COUNT_OF(TOPS), .usual = {"open"}},
    {"hint", "A nudge in words, shown when a player asks. Up to three, the gentlest first",
     .type = VALUE_TEXT, .names_buttons = true},
    {"unlock", "Makes it a side level of its pack, which opens with so many presents", VALUE_WHOLE,
     1, .high = MAX_UNLOCK},
};
/* clang-format on */

const int LEVEL_KEY_COUNT = KEY_COUNT;

typedef struct KeyNames {
    const char *list[KEY_COUNT];
} KeyNames;

static KeyNames key_names(void) {
    KeyNames names;
    for (int i = 0; i < KEY_COUNT; i++) names.list[i] = LEVEL_KEYS[i].name;
    return names;
}

/* Tells "title = Cave" from a row such as "XXX===XXX", where a file has no headers. The keys
 * from `top` on were added when a row such as "to====" was valid already. So that it still is, they
 * count only when spelt right and with a space beside the '='. */
bool settings_is_line(Span line) {
    enum { OLDER_KEY_COUNT = KEY_TOP };
    Entry entry;
    if (!entry_split(line, &entry)) return false;
    KeyNames names = key_names();
    return span_nearest(entry.key, names.list, OLDER_KEY_COUNT) ||
           (span_find(entry.key, names.list, KEY_COUNT) >= 0 &&
            (span_leading_space(span_after(line, entry.key.length)) ||
             span_end(entry.key) + 1 < entry.value.start));
}

Span settings_find_title_line(const Reader *reader) {
    Cursor cursor = document_cursor(reader->document, "");
    Span line, next, word;
    if (!cursor_next_line(&cursor, &line)) return (Span){0};
    Span rest = line;
    bool prose = char_is_letter(*line.start) && map_line_has_word(reader, line) &&
                 !memchr(line.start, '=', (size_t)line.length) && !settings_is_line(line) &&
                 span_next_word(&rest, &word) && span_end(word)[-1] != ':' &&
                 span_find(word, key_names().list, KEY_COUNT) < 0 && !rules_has_key(word);
    /* With no header between them, only a blank line tells it from a row with unknown marks. */
    bool apart = document_section(reader->document, "map") ||
                 (cursor_next_raw(&cursor, &next) && span_trim(next).length == 0);
    return prose && apart ? line : (Span){0};
}

static char *read_name(Document *document, Span value, const char *what) {
    char *name = span_string(value);
    if (utf8_count(name, strlen(name)) <= LONGEST_NAME) {
        text_check_for_comment(document, value, what);
        return name;
    }
    free(name);
    document_error(document, value, "'%s' is longer than the limit of %d characters", what,
                   LONGEST_NAME);
    return NULL;
}

static void read_hint(Reader *reader, Entry entry) {
    Level *level = reader->level;
    if (level->hint_count == LEVEL_MAX_HINTS) {
        diagnostic_help(document_error(reader->document, entry.key, "a level has at most %d hints",
                                       LEVEL_MAX_HINTS),
                        "join two of them; the ghost of its replay comes after the last");
        return;
    }
    char *hint = speech_read(reader->document, entry.value, "hint");
    if (hint && *hint)
        level->hints[level->hint_count++] = hint;
    else
        free(hint);
}

static void read_value(Reader *reader, Key key, Entry entry) {
    Document *document = reader->document;
    Level *level = reader->level;
    const Word *word = &LEVEL_KEYS[key];
    double value = 0;
    int format = 0;
    switch (key) {
    case KEY_TITLE: level->title = read_name(document, entry.value, word->name); break;
    case KEY_AUTHOR: level->author = read_name(document, entry.value, word->name); break;
    case KEY_BALLS:
        reader->balls_key = entry.key;
        if (span_find(value_bare(entry.value), NO_LIMIT, COUNT_OF(NO_LIMIT)) < 0 &&
            word_read(document, word, entry, &value))
            level->ball_limit = (int)value;
        break;
    case KEY_SNOWMAN:
        reader->snowman_key = entry.key;
        if (word_read(document, word, entry, &value)) level->snowman = (int)value;
        break;
    case KEY_PAR:
        if (word_read(document, word, entry, &value)) level->par_ticks = ticks_in(value);
        break;
    case KEY_THEME:
        if (word_read(document, word, entry, &value))
            level->theme = string_copy(THEMES[(int)value]);
        break;
    case KEY_FORMAT: value_version(document, entry, LEVEL_FORMAT, &format); break;
    case KEY_RULES:
        reader->rules_key = entry.key;
        value_version(document, entry, NEWEST_RULES, &level->rules);
        break;
    case KEY_TOP: level->closed_top = word_read(document, word, entry, &value) && value > 0; break;
    case KEY_HINT: read_hint(reader, entry); break;
    case KEY_UNLOCK:
        if (word_read(document, word, entry, &value)) level->unlock = (int)value;
        break;
    case KEY_COUNT: break;
    }
}

static void read_line(Reader *reader, Span line, int *key_lines) {
    Entry entry;
    if (line.line == reader->title_line.line || !entry_parse(reader->document, line, &entry))
        return;
    if (rules_has_key(entry.key)) {
        diagnostic_help(document_error(reader->document, entry.key,
                                       "'%.*s' is not a key of [level]", SPAN_ARGS(entry.key)),
                        "it belongs under [rules]");
        return;
    }
    int key = value_word(reader->document, entry.key, "key", key_names().list, KEY_COUNT);
    if (key < 0 || (key != KEY_HINT && !value_once(reader->document, entry.key, &key_lines[key])))
        return;
    read_value(reader, (Key)key, entry);
    if (key != KEY_TITLE) text_add_format(&reader->settings, "%.*s\n", line.length, line.start);
}

static void fill_defaults(Level *level, const char *path) {
    if (!level->title || !*level->title) {
        char *stem = path_stem(path);
        free(level->title);
        level->title = string_visible(strlen(stem) <= LONGEST_NAME ? stem : "Untitled");
        free(stem);
    }
    if (!level->author) level->author = string_copy("");
    if (!level->theme) level->theme = string_copy(THEMES[0]);
}

void settings_read(Reader *reader, bool top) {
    Document *document = reader->document;
    reader->level->ball_limit = LEVEL_NO_BALL_LIMIT;
    reader->level->snowman = 1;
    reader->level->rules = NEWEST_RULES;

    int key_lines[KEY_COUNT] = {0};
    Span line;
    if (top) {
        bool shared_with_map = !document_section(document, "map");
        for (Cursor cursor = document_cursor(document, ""); cursor_next_line(&cursor, &line);)
            if (!shared_with_map || settings_is_line(line)) read_line(reader, line, key_lines);
    }
    for (Cursor cursor = document_cursor(document, "level"); cursor_next_line(&cursor, &line);)
        read_line(reader, line, key_lines);
    if (!key_lines[KEY_TITLE] && reader->title_line.line > 0)
        reader->level->title = read_name(document, reader->title_line, "title");
    fill_defaults(reader->level, document->path);
}
