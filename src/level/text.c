/* Takes a level's text apart. text_edit.c puts it together again. */
#include "level/places.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "base/value.h"
#include "level/read.h"
#include "level/reader.h"

#include <stdlib.h>

static char *copy_of(Span span) { return string_format("%.*s", span.length, span.start); }

static void take_rows(LevelText *text, const Reader *reader) {
    int height = reader->level->height;
    text->blueprint = blueprint_new(reader->level->width, height);
    text->places->rows = mem_alloc((size_t)height, sizeof(Span));
    for (int y = 0; y < height; y++) {
        text->places->rows[y] = reader->rows[height - 1 - y];
        text->blueprint.origins[y] = y;
        uint32_t *mark = blueprint_row(&text->blueprint, y);
        for (RowWalk walk = {.rest = text->places->rows[y]}; row_next(&walk);) *mark++ = walk.code;
    }
}

/* The lines that the reader took for the definitions of their marks. */
static void take_legend(LevelText *text, const Reader *reader) {
    Places *places = text->places;
    places->legend = mem_alloc(reader->mark_count, sizeof(Entry));
    Cursor cursor = document_cursor(places->document, "legend");
    for (Span line; cursor_next_raw(&cursor, &line);) {
        Entry entry;
        if (!legend_split(span_trim(line), &entry)) continue;
        const Mark *mark = mark_named(reader, entry.key);
        if (!mark || mark->entry.start != entry.key.start) continue;
        char *meaning = copy_of(entry.value);
        places->legend[text->blueprint.legend_count] = entry;
        blueprint_define(&text->blueprint, span_code(entry.key), meaning);
        free(meaning);
    }
}

static void take_key(LevelText *text, int key, Entry entry) {
    text->places->keys[key] = entry;
    text->blueprint.keys[key] = copy_of(entry.value);
}

static void take_keys(LevelText *text, const char *section) {
    Document *document = text->places->document;
    bool among_rows = !*section && !document_section(document, "map");
    Words words;
    vocabulary_level_keys(&words);
    Cursor cursor = document_cursor(document, section);
    for (Span line; cursor_next_raw(&cursor, &line);) {
        Entry entry;
        line = span_trim(line);
        if (!entry_split(line, &entry) || (among_rows && !settings_is_line(line))) continue;
        int key = 0;
        while (key < BLUEPRINT_KEY_COUNT &&
               (text->blueprint.keys[key] || !span_is(entry.key, BLUEPRINT_KEYS[key])))
            key++;
        if (key == BLUEPRINT_KEY_COUNT) continue;
        if (words_find(&words, entry.key)->type != VALUE_TEXT)
            entry.value = value_uncommented(entry.value);
        take_key(text, key, entry);
    }
}

static bool take_apart(LevelText *text) {
    Reader *reader = reader_new(text->places->document);
    legend_read(reader);
    Span title = reader->title_line = settings_find_title_line(reader);
    bool mapped = map_find_rows(reader, true);
    if (mapped) {
        take_rows(text, reader);
        take_legend(text, reader);
        take_keys(text, "");
        take_keys(text, "level");
        text->places->bare_title = title.line > 0 && !text->blueprint.keys[blueprint_key("title")];
        if (text->places->bare_title) take_key(text, blueprint_key("title"), (Entry){title, title});
    }
    level_free(reader->level);
    reader_free(reader);
    return mapped;
}

LevelText *level_text_new(const char *path, const void *bytes, size_t size) {
    if (size > LEVEL_MAX_BYTES) return NULL;
    LevelText *text = mem_alloc(1, sizeof *text);
    Places *places = text->places = mem_alloc(1, sizeof *places);
    text->path = string_copy(path);
    text->holders = 1;
    text_add_bytes(&text->bytes, bytes, size);
    places->document = document_parse(path, bytes, size, &places->unshown);
    if (places->document && reader_knows_version(places->document, true) && take_apart(text)) {
        places->document->dos_lines = false; /* an edit gives each line its own end back */
        return text;
    }
    level_text_free(text);
    return NULL;
}

LevelText *level_text_share(LevelText *text) {
    text->holders++;
    return text;
}

void level_text_free(LevelText *text) {
    if (!text || --text->holders > 0) return;
    document_free(text->places->document);
    diagnostics_free(&text->places->unshown);
    free(text->places->rows);
    free(text->places->legend);
    free(text->places);
    blueprint_free(&text->blueprint);
    text_free(&text->bytes);
    free(text->path);
    free(text);
}

Level *level_text_read(const LevelText *text, Diagnostics *diagnostics) {
    Document *document =
        document_parse(text->path, text->bytes.chars, text->bytes.length, diagnostics);
    Level *level = level_read_document(document);
    document_free(document);
    return level;
}

const char *level_text_plain(const LevelText *text) { return text->places->document->text; }

bool level_text_equal(const LevelText *a, const LevelText *b) {
    return text_equal(&a->bytes, &b->bytes);
}

int level_text_row_line(const LevelText *text, int y) { return text->places->rows[y].line; }

static int cell_in_column(Span row, int column) {
    const char *place = row.start;
    while (--column > 0 && place < span_end(row)) utf8_next(&place, span_end(row));
    return row_width(span_first(row, (int)(place - row.start)));
}

static bool find_mark(const Blueprint *blueprint, uint32_t mark, Spot *cell) {
    for (cell->y = blueprint->height - 1; cell->y >= 0; cell->y--)
        for (cell->x = 0; cell->x < blueprint->width; cell->x++)
            if (blueprint_row(blueprint, cell->y)[cell->x] == mark) return true;
    return false;
}

bool level_text_find_cell(const LevelText *text, int line, int column, Spot *cell) {
    const Blueprint *blueprint = &text->blueprint;
    for (int y = 0; y < blueprint->height; y++) {
        if (text->places->rows[y].line != line) continue;
        *cell = (Spot){cell_in_column(text->places->rows[y], column), y};
        return blueprint_has(blueprint, *cell);
    }
    for (size_t i = 0; i < blueprint->legend_count; i++)
        if (text->places->legend[i].key.line == line)
            return find_mark(blueprint, blueprint->legend[i].mark, cell);
    return false;
}
