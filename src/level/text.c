#include "level/text.h"

#include "base/splice.h"
#include "level/outline.h"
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

static void splice_cell(Splice *splice, Span row, int x, uint32_t mark) {
    RowWalk walk = {.rest = row};
    int width = 0;
    while (width <= x && row_next(&walk)) width++;
    bool within = width > x;
    if ((within ? walk.code : AIR_MARK) == mark) return;

    /* An ellipsis gives way to the dots round the cell. */
    bool dotted = within && row_width(walk.place) > 1;
    int before = dotted ? row_width(walk.place) - 1 - walk.dots_left : within ? 0 : x - width;
    Text marks = {0};
    for (int i = 0; i < before; i++) text_add_char(&marks, AIR_MARK);
    text_add_code(&marks, mark);
    for (int i = 0; dotted && i < walk.dots_left; i++) text_add_char(&marks, AIR_MARK);
    splice_replace(splice, row_place(row, x), marks.chars);
    text_free(&marks);
}

static int count_rows(const LevelText *text) {
    Edit edit;
    if (!edit_start(&edit, text)) return 0;
    Outline outline = outline_find(edit.splice.document);
    int count = outline.row_count;
    outline_free(&outline);
    document_free(edit.splice.document);
    diagnostics_free(&edit.unshown);
    return count;
}

bool level_text_set_cell(LevelText *text, int x, int y, uint32_t mark) {
    Edit edit;
    if (!row_can_hold(mark) || x < 0 || x >= LEVEL_MAX_WIDTH || y < 0 || !edit_start(&edit, text))
        return false;
    Outline outline = outline_find(edit.splice.document);
    int height = outline.row_count;
    if (y < height) splice_cell(&edit.splice, outline.rows[height - 1 - y], x, mark);
    outline_free(&outline);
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
static bool find_legend_entry(Document *document, const char *mark, Entry *entry) {
    Cursor cursor = document_cursor(document, "legend");
    for (Span line; cursor_next_line(&cursor, &line);)
        if (span_starts_with(line, mark) && legend_split(line, entry)) return true;
    return false;
}

bool level_text_set_legend(LevelText *text, uint32_t mark, const char *meaning) {
    Edit edit;
    if (!row_can_hold(mark) || mark == '#' || strpbrk(meaning, "\r\n") || !edit_start(&edit, text))
        return false;
    Text line = {0};
    text_add_code(&line, mark);
    Entry entry;
    if (find_legend_entry(edit.splice.document, line.chars, &entry)) {
        splice_value(&edit.splice, entry, meaning);
    } else {
        text_add_format(&line, " = %s", meaning);
        splice_add_line(&edit.splice, "legend", line.chars);
    }
    text_free(&line);
    edit_finish(&edit, text);
    return true;
}
