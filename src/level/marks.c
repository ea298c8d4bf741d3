/* The table of one level's marks: those that are built in, and room for the legend's. */
#include "level/reader.h"

#include "base/encoding.h"
#include "base/mem.h"

/* Each mark of the legend may bring two parts with it. */
enum { MOST_ROWS = ASCII_COUNT + (1 + MARK_PARTS) * LEVEL_MAX_MARKS, UNICODE_COUNT = 0x110000 };

Mark *mark_find(const Reader *reader, uint32_t code) {
    if (code < ASCII_COUNT) return &reader->marks[code];
    bool met = reader->beyond_ascii && reader->beyond_ascii[code];
    return met ? &reader->marks[reader->beyond_ascii[code]] : NULL;
}

Mark *mark_named(const Reader *reader, Span symbol) {
    if (symbol.length == 0) return NULL;
    const char *after = symbol.start;
    Mark *mark = mark_find(reader, utf8_next(&after, span_end(symbol)));
    return mark && mark->defined && after == span_end(symbol) ? mark : NULL;
}

Mark *mark_add(Reader *reader, uint32_t code) {
    if (code != 0 && mark_find(reader, code)) return mark_find(reader, code);
    if (reader->mark_count == MOST_ROWS) return NULL;
    reader->marks =
        mem_reserve(reader->marks, &reader->mark_capacity, reader->mark_count + 1, sizeof(Mark));
    Mark *mark = &reader->marks[reader->mark_count++];
    *mark = (Mark){0};
    if (code == 0) return mark;
    if (!reader->beyond_ascii) reader->beyond_ascii = mem_alloc(UNICODE_COUNT, sizeof(MarkId));
    reader->beyond_ascii[code] = mark_id(reader, mark);
    return mark;
}

void mark_define(const Reader *reader, Mark *mark, Span symbol, const Kind *kind) {
    *mark = (Mark){.defined = true,
                   .entry = symbol,
                   .parts = {mark_id(reader, mark), AIR_MARK},
                   .kind = kind,
                   .ball = {.size = 1},
                   .far_end = NO_CELL};
    if (kind) mark->thing = kind->thing;
    if (kind && kind->gives_ball && kind->owns_cells)
        mark->ball.active = mark->ball.from_igloo = true;
    memcpy(mark->thing.mark, symbol.start, (size_t)symbol.length);
}

static Mark *define_built_in(Reader *reader, char symbol, const Kind *kind) {
    Mark *mark = mark_find(reader, (uint8_t)symbol);
    mark_define(reader, mark, (Span){&symbol, 1, 0}, kind);
    mark->entry = (Span){0};
    return mark;
}

void marks_define_built_in(Reader *reader) {
    reader->mark_count = reader->mark_capacity = ASCII_COUNT;
    reader->marks = mem_alloc(ASCII_COUNT, sizeof(Mark));
    define_built_in(reader, ' ', NULL);
    for (const Tile *tile = TILES; tile < TILES + TILE_COUNT; tile++)
        define_built_in(reader, tile->mark, NULL)->tile =
            (Cell){.shape = (uint8_t)tile->shape, .surface = (uint8_t)tile->surface};
    for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++)
        if (kind->fixed_mark) define_built_in(reader, kind->fixed_mark, kind);
    for (int size = 1; size <= SIZE_COUNT; size++)
        define_built_in(reader, (char)('0' + size), kind_find(span_of("ball")))->ball.size = size;
}
