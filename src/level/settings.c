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

enum { MAX_BALL_LIMIT = 1000000, MAX_SNOWMAN = SIZE_COUNT, LONGEST_NAME = 500 };

static const double MIN_PAR = 0.01, MAX_PAR = 24 * 60 * 60;

typedef enum Key {
    KEY_TITLE,
    KEY_AUTHOR,
    KEY_BALLS,
    KEY_SNOWMAN,
    KEY_PAR,
    KEY_THEME,
    KEY_FORMAT,
    KEY_RULES,
    KEY_COUNT,
} Key;

static const char *const KEYS[KEY_COUNT] = {"title", "author", "balls",  "snowman",
                                            "par",   "theme",  "format", "rules"};
static const char *const THEMES[] = {"morning", "noon", "dusk", "lamplight", "night"};

/* Tells "title = Cave" from a row such as "XXX===XXX", where a file has no headers. */
bool settings_is_line(Span line) {
    Entry entry;
    return entry_split(line, &entry) && span_nearest(entry.key, KEYS, KEY_COUNT);
}

static char *read_name(Document *document, Entry entry) {
    char *name = span_string(entry.value);
    if (utf8_count(name, strlen(name)) <= LONGEST_NAME) return name;
    free(name);
    document_error(document, entry.value, "'%.*s' is longer than the limit of %d characters",
                   SPAN_ARGS(entry.key), LONGEST_NAME);
    return NULL;
}

static void read_value(Reader *reader, Key key, Entry entry) {
    Document *document = reader->document;
    Level *level = reader->level;
    double par = 0;
    int number = 0;
    switch (key) {
    case KEY_TITLE: level->title = read_name(document, entry); break;
    case KEY_AUTHOR: level->author = read_name(document, entry); break;
    case KEY_BALLS:
        reader->balls_key = entry.key;
        value_int(document, entry, 0, MAX_BALL_LIMIT, &level->ball_limit);
        break;
    case KEY_SNOWMAN:
        reader->snowman_key = entry.key;
        value_int(document, entry, 1, MAX_SNOWMAN, &level->snowman);
        break;
    case KEY_PAR:
        if (value_real(document, entry, MIN_PAR, MAX_PAR, &par)) level->par_ticks = ticks_in(par);
        break;
    case KEY_THEME:
        number = value_word(document, entry.value, "theme", THEMES, COUNT_OF(THEMES));
        if (number >= 0) level->theme = string_copy(THEMES[number]);
        break;
    case KEY_FORMAT: value_version(document, entry, LEVEL_FORMAT, &number); break;
    case KEY_RULES:
        reader->rules_key = entry.key;
        value_version(document, entry, NEWEST_RULES, &level->rules);
        break;
    case KEY_COUNT: break;
    }
}

static void read_line(Reader *reader, Span line, int *key_lines) {
    Entry entry;
    if (!entry_parse(reader->document, line, &entry)) return;
    if (rules_has_key(entry.key)) {
        diagnostic_help(document_error(reader->document, entry.key,
                                       "'%.*s' is not a key of [level]", SPAN_ARGS(entry.key)),
                        "it belongs under [rules]");
        return;
    }
    int key = value_word(reader->document, entry.key, "key", KEYS, KEY_COUNT);
    if (key < 0 || !value_once(reader->document, entry.key, &key_lines[key])) return;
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
    fill_defaults(reader->level, document->path);
}
