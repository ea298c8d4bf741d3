#include "level/outline.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "level/reader.h"

#include <stdlib.h>

static const char *part_name(const Mark *part) {
    if (part->kind) return part->kind->name;
    const Tile *tile = TILES;
    while (tile->shape != part->tile.shape || tile->surface != part->tile.surface) tile++;
    return tile->name;
}

static int compare_marks(const void *first, const void *second) {
    return (int)((const OutlineMark *)first)->code - (int)((const OutlineMark *)second)->code;
}

static void list_marks(const Reader *reader, Outline *outline) {
    outline->marks = mem_alloc(reader->mark_count, sizeof *outline->marks);
    for (const Mark *mark = reader->marks; mark < reader->marks + reader->mark_count; mark++) {
        if (!mark->defined) continue;
        const char *symbol = mark->thing.mark;
        OutlineMark *listed = &outline->marks[outline->mark_count++];
        *listed = (OutlineMark){utf8_next(&symbol, symbol + strlen(symbol)), mark->entry,
                                .count = mark->typed};
        for (int i = 0; i < MARK_PARTS; i++)
            if (mark->parts[i] != AIR_MARK || (i == 0 && !mark->faulty))
                listed->parts[i] = part_name(&reader->marks[mark->parts[i]]);
    }
    qsort(outline->marks, (size_t)outline->mark_count, sizeof *outline->marks, compare_marks);
}

static void list_references(const Reader *reader, Outline *outline) {
    size_t capacity = 0;
    for (const Mark *mark = reader->marks; mark < reader->marks + reader->mark_count; mark++) {
        for (int i = 0; i < OPTION_COUNT + MARK_PARTS; i++) {
            Span list = i < OPTION_COUNT ? mark->links[i] : mark->named[i - OPTION_COUNT];
            for (Span symbol; marks_next(&list, &symbol);) {
                outline->references = mem_reserve(outline->references, &capacity,
                                                  outline->reference_count + 1, sizeof symbol);
                outline->references[outline->reference_count++] = symbol;
            }
        }
    }
}

static bool is_legend_line(Span row) {
    Entry entry;
    return legend_split(span_trim(row), &entry) && kind_find(take_name(&entry.value));
}

Outline outline_find(Document *document) {
    Reader *reader = reader_new(document);
    legend_read(reader);
    reader->title_line = settings_find_title_line(reader);
    Outline outline = {0};
    if (map_read(reader, true)) {
        outline.row_count = reader->level->height;
        outline.width = reader->level->width;
    }
    outline.rows = mem_alloc((size_t)outline.row_count, sizeof *outline.rows);
    memcpy(outline.rows, reader->rows, (size_t)outline.row_count * sizeof *outline.rows);
    for (int i = 0; i < outline.row_count; i++)
        if (is_legend_line(outline.rows[i])) outline.has_strays = true;
    list_marks(reader, &outline);
    list_references(reader, &outline);
    level_free(reader->level);
    reader_free(reader);
    return outline;
}

void outline_free(Outline *outline) {
    free(outline->rows);
    free(outline->marks);
    free(outline->references);
    *outline = (Outline){0};
}

const OutlineMark *outline_mark(const Outline *outline, uint32_t code) {
    return bsearch(&(OutlineMark){.code = code}, outline->marks, (size_t)outline->mark_count,
                   sizeof *outline->marks, compare_marks);
}
