/* A level with one of its marks made air, by way of its text. */
#include "level/read.h"

#include "base/encoding.h"
#include "base/splice.h"
#include "level/outline.h"
#include "level/reader.h"

#include <string.h>

static void clear_cells(Splice *splice, const Outline *outline, uint32_t code) {
    for (const Span *row = outline->rows; row < outline->rows + outline->row_count; row++) {
        Text cleared = {0};
        for (RowWalk walk = {.rest = *row}; row_next(&walk);)
            text_add_code(&cleared, walk.code == code ? AIR_MARK : walk.code);
        splice_replace(splice, *row, text_string(&cleared));
        text_free(&cleared);
    }
}

/* A mark of the legend stays in the map, so that the entries which name it still read. */
static void make_air(Splice *splice, const Outline *outline, const OutlineMark *mark) {
    Entry entry;
    if (mark->entry.line == 0)
        clear_cells(splice, outline, mark->code);
    else if (legend_split(document_line(splice->document, mark->entry.line), &entry))
        splice_value(splice, entry, "air");
}

static Level *read_changed(Splice *splice, const Level *original, const char *mark,
                           Diagnostics *diagnostics) {
    Text changed = {0};
    Diagnostics faults = {0};
    splice_finish(splice, &changed);
    Level *level = level_read_string(original->title, text_string(&changed), &faults);
    if (level) memcpy(level->row_lines, original->row_lines, (size_t)level->height * sizeof(int));
    for (size_t i = 0; !level && i < faults.count; i++)
        if (faults.items[i].severity == SEVERITY_ERROR)
            diagnostics_file_error(diagnostics, original->title, "without '%s', %s", mark,
                                   faults.items[i].message);
    diagnostics_free(&faults);
    text_free(&changed);
    return level;
}

Level *level_without(const Level *level, const char *mark, Diagnostics *diagnostics) {
    Diagnostics unshown = {0};
    Splice splice = {.document =
                         document_parse("", level->source, strlen(level->source), &unshown)};
    Outline outline = outline_find(splice.document);
    const char *after = mark, *end = mark + strlen(mark);
    const OutlineMark *found = *mark ? outline_mark(&outline, utf8_next(&after, end)) : NULL;
    Level *changed = NULL;
    if (found && after == end && found->count > 0) {
        make_air(&splice, &outline, found);
        changed = read_changed(&splice, level, mark, diagnostics);
    } else {
        diagnostics_file_error(diagnostics, level->title, "the map has no mark '%s'", mark);
    }
    outline_free(&outline);
    document_free(splice.document);
    diagnostics_free(&unshown);
    return changed;
}
