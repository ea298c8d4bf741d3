#include "level/text.h"

#include "base/encoding.h"
#include "base/splice.h"
#include "level/read.h"
#include "level/reader.h"

#include <stdlib.h>

LevelText level_text_new(const char *path, const void *bytes, size_t size) {
    LevelText text = {.path = string_copy(path)};
    text_add_bytes(&text.bytes, bytes, size);
    return text;
}

void level_text_free(LevelText *text) {
    free(text->path);
    text_free(&text->bytes);
    *text = (LevelText){0};
}

static Document *parse(const char *path, const Text *bytes, Diagnostics *diagnostics) {
    return document_parse(path, text_string(bytes), bytes->length, diagnostics);
}

Level *level_text_read(const LevelText *text, Diagnostics *diagnostics) {
    Document *document = parse(text->path, &text->bytes, diagnostics);
    Level *level = document ? level_read_document(document) : NULL;
    document_free(document);
    return level;
}

/* One edit while it is made. */
typedef struct Edit {
    Splice splice;
    Diagnostics unshown; /* level_text_read() tells of faults */
} Edit;

static bool edit_start(Edit *edit, const LevelText *text) {
    *edit = (Edit){0};
    edit->splice.document = parse(text->path, &text->bytes, &edit->unshown);
    if (!edit->splice.document) diagnostics_free(&edit->unshown);
    return edit->splice.document;
}

static void edit_finish(Edit *edit, LevelText *text) {
    Text changed = {0};
    if (splice_finish(&edit->splice, &changed)) {
        text_free(&text->bytes);
        text->bytes = changed;
    } else {
        text_free(&changed);
    }
    document_free(edit->splice.document);
    diagnostics_free(&edit->unshown);
}

static bool is_mark(char mark) { return mark > ' ' && mark <= '~' && mark != ';'; }

static void splice_cell(Splice *splice, Span row, int x, char mark) {
    const char *at = row.start, *end = span_end(row);
    for (; x > 0 && at < end; x--) utf8_next(&at, end);
    const char *after = at;
    if ((at < end ? utf8_next(&after, end) : AIR_MARK) == (uint32_t)mark) return;

    Text marks = {0};
    for (; x > 0; x--) text_add_char(&marks, AIR_MARK);
    text_add_char(&marks, mark);
    splice_replace(splice, (Span){at, (int)(after - at), row.line}, marks.chars);
    text_free(&marks);
}

static int count_rows(const LevelText *text) {
    Edit edit;
    Span rows[LEVEL_MAX_HEIGHT];
    if (!edit_start(&edit, text)) return 0;
    int count = reader_find_rows(edit.splice.document, rows);
    document_free(edit.splice.document);
    diagnostics_free(&edit.unshown);
    return count;
}

bool level_text_set_cell(LevelText *text, int x, int y, char mark) {
    Edit edit;
    if (!is_mark(mark) || x < 0 || x >= LEVEL_MAX_WIDTH || y < 0 || !edit_start(&edit, text))
        return false;
    Span rows[LEVEL_MAX_HEIGHT];
    int height = reader_find_rows(edit.splice.document, rows);
    if (y < height) splice_cell(&edit.splice, rows[height - 1 - y], x, mark);
    LevelText edited = level_text_new(text->path, text->bytes.chars, text->bytes.length);
    edit_finish(&edit, &edited);

    /* Marks can spell what is no row, such as the header "[ab]". */
    bool done = y < height && count_rows(&edited) == height;
    level_text_free(done ? text : &edited);
    if (done) *text = edited;
    return done;
}

/* Settings may also stand above the first header. */
static bool find_key_on_top(Document *document, const char *key, Entry *entry) {
    Cursor cursor = document_cursor(document, "");
    for (Span line; cursor_next_line(&cursor, &line);)
        if (entry_split(line, entry) && span_is(entry->key, key)) return true;
    return false;
}

bool level_text_set_key(LevelText *text, const char *key, const char *value) {
    Edit edit;
    if (!edit_start(&edit, text)) return false;
    char *written = entry_quote(value);
    Entry entry;
    if (find_key_on_top(edit.splice.document, key, &entry))
        splice_value(&edit.splice, entry, written);
    else
        splice_set(&edit.splice, "level", key, written);
    free(written);
    edit_finish(&edit, text);
    return true;
}

/* Unlike a key, a mark has a letter case, and may itself be ':'. */
static bool find_legend_entry(Document *document, char mark, Entry *entry) {
    Cursor cursor = document_cursor(document, "legend");
    for (Span line; cursor_next_line(&cursor, &line);) {
        Span rest = span_trim(span_after(line, 1));
        if (*line.start != mark || !(span_starts_with(rest, "=") || span_starts_with(rest, ":")))
            continue;
        *entry = (Entry){span_first(line, 1), span_trim(span_after(rest, 1))};
        return true;
    }
    return false;
}

bool level_text_set_legend(LevelText *text, char mark, const char *meaning) {
    Edit edit;
    if (!is_mark(mark) || line_is_comment((Span){.start = &mark, .length = 1}) ||
        strpbrk(meaning, "\r\n") || !edit_start(&edit, text))
        return false;
    Entry entry;
    if (find_legend_entry(edit.splice.document, mark, &entry)) {
        splice_value(&edit.splice, entry, meaning);
    } else {
        char *line = string_format("%c = %s", mark, meaning);
        splice_add_line(&edit.splice, "legend", line);
        free(line);
    }
    edit_finish(&edit, text);
    return true;
}
