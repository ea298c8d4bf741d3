/* The picture: its rows, the mark in each cell, and the terrain. */
#include "level/reader.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "base/value.h"

#include <string.h>

enum { NO_BREAK_SPACE = 0xa0 };

static bool is_defined(const Reader *reader, uint32_t code) {
    return code < MARK_COUNT && reader->marks[code].defined;
}

/* Where a map has no header, '#' may start a comment or a row of snow. A comment has a word in it:
 * two different letters in a row, neither of which is a mark. */
static bool reads_as_comment(const Reader *reader, Span line) {
    if (!span_starts_with(line, "#")) return false;
    for (const char *at = line.start + 1; at < span_end(line); at++)
        if (char_is_letter(at[-1]) && char_is_letter(at[0]) && at[-1] != at[0] &&
            !is_defined(reader, (uint8_t)at[-1]) && !is_defined(reader, (uint8_t)at[0]))
            return true;
    return false;
}

static bool is_row(const Reader *reader, Span line, bool headless) {
    line = span_trim(line);
    if (span_starts_with(line, ";")) return false;
    return !headless || !(settings_is_line(line) || reads_as_comment(reader, line));
}

static bool measure_row(Reader *reader, Span row) {
    const char *at = row.start;
    int width = 0;
    for (; at < span_end(row) && width < LEVEL_MAX_WIDTH; width++) utf8_next(&at, span_end(row));
    if (width > reader->level->width) reader->level->width = width;
    if (at == span_end(row)) return true;
    document_error(reader->document, span_after(row, (int)(at - row.start)),
                   "the map is wider than the limit of %d columns", LEVEL_MAX_WIDTH);
    return false;
}

static bool collect_rows(Reader *reader, Cursor cursor, bool headless) {
    Level *level = reader->level;
    int count = 0; /* with the blank rows that no other has followed yet */
    for (Span row; cursor_next_raw(&cursor, &row);) {
        row = span_trim_end(row);
        if (!is_row(reader, row, headless) || (row.length == 0 && count == 0)) continue;
        if (count < LEVEL_MAX_HEIGHT) reader->rows[count] = row;
        count++;
        if (row.length == 0) continue;
        if (count > LEVEL_MAX_HEIGHT) {
            document_error(reader->document, row, "the map is taller than the limit of %d rows",
                           LEVEL_MAX_HEIGHT);
            return false;
        }
        if (!measure_row(reader, row)) return false;
        level->height = count;
    }
    return true;
}

static bool has_one_header(Document *document) {
    int first_line = 0;
    bool one = true;
    for (int i = 0; i < document->section_count; i++)
        if (span_is(document->sections[i].name, "map"))
            one = value_once(document, document->sections[i].name, &first_line) && one;
    return one;
}

static bool find_rows(Reader *reader, bool top) {
    Document *document = reader->document;
    const Section *header = document_section(document, "map");
    if (header || top) {
        Cursor cursor = document_cursor(document, header ? "map" : "");
        if (!has_one_header(document) || !collect_rows(reader, cursor, !header)) return false;
    }
    if (reader->level->height > 0) {
        reader->map_place = header ? header->name : span_first(reader->rows[0], 0);
        return true;
    }
    Span place = document_header(document, "map");
    diagnostic_help(
        document_error(document, place, header ? "the map is empty" : "the level has no map"),
        "draw one under [map]: the smallest is \"S.G\" above \"###\"");
    return false;
}

static void refuse_mark(Reader *reader, Span row, Span place, uint32_t code) {
    Document *document = reader->document;
    if (code == '\t') {
        diagnostic_help(
            document_error(document, place,
                           "a tab in the map is ambiguous: editors differ on its width"),
            "use '.' or spaces for air");
        return;
    }
    Diagnostic *error = document_error(
        document, place, "'%.*s' is not a tile and is not in the legend", SPAN_ARGS(place));
    uint32_t other_case = code ^ ('a' - 'A');
    if (code > '~' || code < ' ')
        diagnostic_help(error, "marks are printable ASCII characters, and this is U+%04X",
                        (unsigned)code);
    else if (code == ';')
        diagnostic_help(error, "a comment goes on a line of its own");
    else if (span_starts_with(row, "# ") && reads_as_comment(reader, row))
        diagnostic_help(error, "in the map '#' is snow, and a comment starts with ';'");
    else if (char_is_letter((char)code) && is_defined(reader, other_case))
        diagnostic_help(
            error, "did you mean '%c'? If not, add a line such as \"%c = door\" under [legend]",
            (char)other_case, (char)code);
    else
        diagnostic_help(error, "add a line such as \"%c = door\" under [legend]", (char)code);
}

static void put_mark(Reader *reader, int cell, char symbol) {
    Mark *mark = mark_of(reader, symbol);
    if (mark->count++ == 0) mark->first = cell;
    mark->last = cell;
    reader->grid[cell] = symbol;
}

static void read_row(Reader *reader, Span row, int y) {
    /* A run of one unknown mark, or a line of prose, is one mistake. */
    bool prose = span_starts_with(row, "# ") && reads_as_comment(reader, row), refused = false;
    uint32_t before = 0;
    int cell = cell_index(reader->level, 0, y);
    for (const char *at = row.start; at < span_end(row); cell++) {
        const char *start = at;
        uint32_t code = utf8_next(&at, span_end(row));
        if (is_defined(reader, code)) {
            put_mark(reader, cell, (char)code);
        } else if (code != NO_BREAK_SPACE && code != before && !(prose && refused) &&
                   !document_hopeless(reader->document)) {
            refuse_mark(reader, row, (Span){start, (int)(at - start), row.line}, code);
            refused = true;
        }
        if (code == ';') return;
        before = code;
    }
}

/* From the bottom up, since a slope is made of the tile beneath it. */
static void lay_terrain(Reader *reader) {
    Level *level = reader->level;
    for (int cell = 0; cell < level->width * level->height; cell++) {
        Cell tile = mark_at(reader, cell)->tile;
        tile.thing = NO_THING;
        if ((tile.shape == SHAPE_RISE || tile.shape == SHAPE_FALL) && cell >= level->width)
            tile.surface = level->cells[cell - level->width].surface;
        level->cells[cell] = tile;
    }
}

bool map_read(Reader *reader, bool top) {
    if (!find_rows(reader, top)) return false;
    Level *level = reader->level;
    size_t area = (size_t)level->width * (size_t)level->height;
    level->cells = mem_alloc(area, sizeof *level->cells);
    level->row_lines = mem_alloc((size_t)level->height, sizeof *level->row_lines);
    reader->grid = memset(mem_alloc(area, 1), AIR_MARK, area);
    for (int i = 0; i < level->height; i++) {
        int y = level->height - 1 - i;
        level->row_lines[y] = reader->rows[i].line;
        read_row(reader, reader->rows[i], y);
    }
    lay_terrain(reader);
    return true;
}

Span map_place(const Reader *reader, int cell) {
    const Level *level = reader->level;
    Span row = reader->rows[level->height - 1 - cell / level->width];
    const char *at = row.start;
    for (int x = cell % level->width; x > 0 && at < span_end(row); x--)
        utf8_next(&at, span_end(row));
    return (Span){at, at < span_end(row), row.line};
}
