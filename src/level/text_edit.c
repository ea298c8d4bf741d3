/* Splices into a level's text whatever differs between its own blueprint and another. */
#include "level/places.h"

#include "base/endings.h"
#include "base/mem.h"
#include "base/splice.h"

#include <stdlib.h>

static bool has_ink(uint32_t mark) { return mark != PAST_END && mark != ' '; }

/* Characters whose cells are unchanged are copied, so that an ellipsis or a no-break space stays.
 */
static char *write_row(Span old, const uint32_t *marks, int width) {
    while (width > 0 && !has_ink(marks[width - 1])) width--;
    Text row = {0};
    RowWalk walk = {.rest = old};
    for (int x = 0; x < width;) {
        const char *from = walk.rest.start;
        bool same = row_next(&walk);
        int end = x + 1 + walk.dots_left;
        walk.dots_left = 0;
        for (int i = x; i < end; i++) same = same && i < width && marks[i] == walk.code;
        if (same) text_add_bytes(&row, from, (size_t)(walk.rest.start - from));
        for (; x < end; x++)
            if (!same && x < width) text_add_code(&row, marks[x] ? marks[x] : AIR_MARK);
    }
    return text_take(&row);
}

static bool fills_its_width(const Blueprint *blueprint) {
    for (int y = 0; y < blueprint->height; y++)
        if (has_ink(blueprint_row(blueprint, y)[blueprint->width - 1])) return true;
    return false;
}

/* The row as it is to be written, or NULL where it can stay. White space at the map's edges would
 * count for nothing, so it becomes dots. */
static char *changed_row(const LevelText *text, const Blueprint *wanted, int y) {
    int width = wanted->width, origin = wanted->origins[y], blank = 0;
    size_t size = (size_t)width * sizeof(uint32_t);
    uint32_t *marks = mem_copy(blueprint_row(wanted, y), (size_t)width, sizeof *marks);
    while (blank < width && !has_ink(marks[blank])) blank++;
    if (blank == width && (y == 0 || y == wanted->height - 1)) marks[0] = AIR_MARK;
    if (y == 0 && !fills_its_width(wanted)) marks[width - 1] = AIR_MARK;
    bool same = origin != NEW_ROW && width == text->blueprint.width &&
                memcmp(marks, blueprint_row(&text->blueprint, origin), size) == 0;
    Span old = origin == NEW_ROW ? span_of("") : text->places->rows[origin];
    char *row = same ? NULL : write_row(old, marks, width);
    free(marks);
    return row;
}

static Span top_row_kept(const LevelText *text, const Blueprint *wanted) {
    int y = wanted->height - 1;
    while (y > 0 && wanted->origins[y] == NEW_ROW) y--;
    return text->places->rows[wanted->origins[y]];
}

static void splice_rows(Splice *splice, const LevelText *text, const Blueprint *wanted) {
    const Span *rows = text->places->rows;
    Span above = {0};                      /* the last old row that was kept */
    int next = text->blueprint.height - 1; /* the first old row that has not been dealt with */
    for (int y = wanted->height - 1; y >= 0; y--) {
        char *row = changed_row(text, wanted, y);
        if (wanted->origins[y] != NEW_ROW) {
            while (next > wanted->origins[y]) splice_remove_line(splice, rows[next--]);
            above = rows[next--];
            if (row) splice_replace(splice, above, row);
        } else if (above.line > 0) {
            splice_insert_line(splice, above, row);
        } else {
            splice_insert_above(splice, top_row_kept(text, wanted), row);
        }
        free(row);
    }
    while (next >= 0) splice_remove_line(splice, rows[next--]);
}

static void splice_entry(Splice *splice, Entry entry, const char *old, const char *value) {
    if (!value)
        splice_remove_line(splice, entry.key);
    else if (strcmp(old, value) != 0)
        splice_value(splice, entry, value);
}

static void splice_legend(Splice *splice, const LevelText *text, const Blueprint *wanted) {
    const Blueprint *old = &text->blueprint;
    for (size_t i = 0; i < old->legend_count; i++)
        splice_entry(splice, text->places->legend[i], old->legend[i].meaning,
                     blueprint_meaning(wanted, old->legend[i].mark));
    for (size_t i = 0; i < wanted->legend_count; i++) {
        if (blueprint_meaning(old, wanted->legend[i].mark)) continue;
        char *line = string_format("%s = %s", mark_text(wanted->legend[i].mark).chars,
                                   wanted->legend[i].meaning);
        splice_add_line(splice, "legend", line);
        free(line);
    }
}

/* The line that a new key follows: that of a key which usually comes before it, the header, or that
 * of any other key. It is on line 0 where the level has none of those. */
static Span line_before_key(const Places *places, int key) {
    /* With no [map], only the blank line after it tells a bare title from a row. */
    int first = places->bare_title && !document_section(places->document, "map") ? 1 : 0;
    while (--key >= first)
        if (places->keys[key].key.line > 0) return places->keys[key].key;
    const Section *header = document_section(places->document, "level");
    if (header) return header->name;
    for (key = first; key < BLUEPRINT_KEY_COUNT; key++)
        if (places->keys[key].key.line > 0) return places->keys[key].key;
    return (Span){0};
}

static void splice_keys(Splice *splice, const LevelText *text, const Blueprint *wanted) {
    const Places *places = text->places;
    const Section *header = document_section(places->document, "map");
    Span map = header ? header->name : top_row_kept(text, wanted);
    int added_above = 0;
    for (int key = 0; key < BLUEPRINT_KEY_COUNT; key++) {
        const char *old = text->blueprint.keys[key], *value = wanted->keys[key];
        char *line = string_format("%s = %s", BLUEPRINT_KEYS[key], value ? value : "");
        bool bare = places->bare_title && key == blueprint_key("title");
        Span before = line_before_key(places, key);
        if (old && value && bare && strcmp(old, value) != 0) {
            splice_replace(splice, places->keys[key].value, line);
        } else if (old) {
            splice_entry(splice, places->keys[key], old, value);
        } else if (value && before.line > 0) {
            splice_insert_line(splice, before, line);
        } else if (value) {
            if (added_above++ == 0 && header) splice_insert_above(splice, map, "[level]");
            splice_insert_above(splice, map, line);
        }
        free(line);
    }
    if (added_above > 0) splice_insert_above(splice, map, "");
}

LevelText *level_text_edit(const LevelText *text, const Blueprint *wanted) {
    Splice splice = {.document = text->places->document};
    splice_keys(&splice, text, wanted);
    splice_rows(&splice, text, wanted);
    splice_legend(&splice, text, wanted);
    Text spliced = {0}, restored = {0};
    splice_finish(&splice, &spliced);
    /* A first line that is removed leaves its line end. */
    const char *plain = text_string(&spliced);
    plain += *plain == '\n' && *level_text_plain(text) != '\n';
    bool changed = strcmp(plain, level_text_plain(text)) != 0;
    if (changed) endings_restore(&text->bytes, level_text_plain(text), plain, &restored);
    const Text *bytes = changed ? &restored : &text->bytes;
    LevelText *edited = level_text_new(text->path, text_string(bytes), bytes->length);
    text_free(&spliced);
    text_free(&restored);
    if (edited && blueprint_same_map(&edited->blueprint, wanted)) return edited;
    level_text_free(edited);
    return NULL;
}
