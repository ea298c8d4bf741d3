#include "level/read.h"

#include "base/mem.h"
#include "base/value.h"
#include "level/reader.h"
#include "level/rules.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const char *const LEVEL_SECTIONS[LEVEL_SECTION_COUNT] = {"level", "map", "legend", "rules"};

static void add_line(Text *text, Span line) {
    text_add_bytes(text, line.start, (size_t)line.length);
    text_add_char(text, '\n');
}

static void copy_section(Text *text, Document *document, const char *name) {
    Cursor cursor = document_cursor(document, name);
    Span line;
    for (int count = 0; cursor_next_line(&cursor, &line); count++) {
        if (count == 0) text_add_format(text, "\n[%s]\n", name);
        add_line(text, line);
    }
}

/* Every section gets its header, and the title is spelled out, so that it reads the same inside
 * any other file. */
static char *write_source(Reader *reader) {
    Text text = {0};
    text_add(&text, "[level]\n");
    entry_write(&text, "title", reader->level->title);
    text_add_format(&text, "%s\n[map]\n", text_string(&reader->settings));
    for (int i = 0; i < reader->level->height; i++) add_line(&text, reader->rows[i]);
    copy_section(&text, reader->document, "legend");
    copy_section(&text, reader->document, "rules");
    return text_take(&text);
}

static void read_sections(Reader *reader, bool top) {
    Document *document = reader->document;
    legend_read(reader); /* first, as its marks tell a row from a title or a comment */
    if (top) reader->title_line = settings_find_title_line(reader);
    settings_read(reader, top);
    reader->level->tuning = rules_built_in();
    rules_read(document, &reader->level->tuning);
    if (map_read(reader, top)) {
        links_resolve(reader);
        things_place(reader);
    }
    document_reject_unclaimed(document, LEVEL_SECTIONS, LEVEL_SECTION_COUNT);
    if (reader->grid && !document->quiet) warnings_find(reader);
}

Reader *reader_new(Document *document) {
    Reader *reader = mem_alloc(1, sizeof *reader);
    reader->document = document;
    reader->level = mem_alloc(1, sizeof(Level));
    marks_define_built_in(reader);
    return reader;
}

void reader_free(Reader *reader) {
    for (size_t i = 0; i < reader->mark_count; i++) free(reader->marks[i].thing.text);
    free(reader->marks);
    free(reader->beyond_ascii);
    text_free(&reader->settings);
    free(reader->grid);
    free(reader);
}

bool reader_knows_version(Document *document, bool top) {
    return value_known_version(document, "level", "format", LEVEL_FORMAT) &&
           value_known_version(document, "level", "rules", NEWEST_RULES) &&
           (!top || value_known_version(document, "", "format", LEVEL_FORMAT));
}

Level *level_sketch(Document *document, bool **left_out) {
    const Section *nameless = document_section(document, "");
    bool top = nameless && !nameless->claimed;
    if (!reader_knows_version(document, top)) return NULL;

    Reader *reader = reader_new(document);
    Level *level = reader->level;
    read_sections(reader, top);
    if (document_ok(document)) {
        level->source = write_source(reader);
    } else if (left_out && reader->grid) {
        *left_out = sketch_make(reader);
    } else {
        level_free(level);
        level = NULL;
    }
    if (level) level->hash = level_compute_hash(level);
    reader_free(reader);
    return level;
}

Level *level_read_document(Document *document) { return level_sketch(document, NULL); }

bool level_has_headers(const Document *document) {
    for (int i = 0; i < document->section_count; i++) {
        Span name = document->sections[i].name;
        if (name.length > 0 && !span_nearest(name, LEVEL_SECTIONS, LEVEL_SECTION_COUNT))
            return false;
    }
    return document_section(document, "map");
}

static Level *read_and_free(Document *document) {
    Level *level = document ? level_read_document(document) : NULL;
    document_free(document);
    return level;
}

Level *level_read_file(const char *path, Diagnostics *diagnostics) {
    return read_and_free(document_open(path, LEVEL_MAX_BYTES, diagnostics));
}

Level *level_read_quietly(const char *path, Diagnostics *diagnostics) {
    Document *document = document_open(path, LEVEL_MAX_BYTES, diagnostics);
    if (document) document->quiet = true;
    return read_and_free(document);
}

Level *level_read_string(const char *name, const char *text, Diagnostics *diagnostics) {
    return read_and_free(document_parse(name, text, strlen(text), diagnostics));
}

Level *level_copy(const Level *level) {
    Diagnostics warnings = {0};
    Level *copy = level_read_string("", level->source, &warnings);
    assert(copy);
    memcpy(copy->row_lines, level->row_lines, (size_t)level->height * sizeof *level->row_lines);
    diagnostics_free(&warnings);
    return copy;
}
