/* The picture: its rows, the mark in each cell, and the terrain. */
#include "level/reader.h"

#include "base/mem.h"
#include "base/value.h"

#include <stdlib.h>
#include <string.h>

enum { EN_DASH = 0x2013, EM_DASH = 0x2014 };

static bool is_defined(const Reader *reader, uint32_t code) {
    const Mark *mark = mark_find(reader, code);
    return mark && mark->defined;
}

bool map_line_has_word(const Reader *reader, Span line) {
    for (const char *at = line.start + 1; at < span_end(line); at++)
        if (char_is_letter(at[-1]) && char_is_letter(at[0]) && at[-1] != at[0] &&
            !is_defined(reader, (uint8_t)at[-1]) && !is_defined(reader, (uint8_t)at[0]))
            return true;
    return false;
}

/* Where a map has no header, '#' may start a comment or a row of snow. */
static bool reads_as_comment(const Reader *reader, Span line) {
    return span_starts_with(line, "#") && map_line_has_word(reader, line);
}

static bool is_row(const Reader *reader, Span line, bool headless) {
    line = span_trim(line);
    if (span_starts_with(line, ";") || line.line == reader->title_line.line ||
        (line_is_fence(line) && !is_defined(reader, '`')))
        return false;
    return !headless || !(settings_is_line(line) || reads_as_comment(reader, line));
}

/* Without a comment at its end. A ';' among the marks is more likely a slip, and is refused. */
static Span bare_row(Span row) {
    const char *comment = memchr(row.start, ';', (size_t)row.length);
    if (!comment) return span_trim_end(row);
    Span marks = span_trim_end(span_first(row, (int)(comment - row.start)));
    bool slip = span_end(marks) == comment && comment + 1 < span_end(row) && comment[1] != ' ';
    return slip ? span_trim_end(row) : marks;
}

static bool measure_row(Reader *reader, Span row) {
    RowWalk walk = {.rest = row};
    int width = 0;
    while (width <= LEVEL_MAX_WIDTH && row_next(&walk)) width++;
    if (width > reader->level->width) reader->level->width = width;
    if (width <= LEVEL_MAX_WIDTH) return true;
    document_error(reader->document, span_after(row, (int)(walk.place.start - row.start)),
                   "the map is wider than the limit of %d columns", LEVEL_MAX_WIDTH);
    return false;
}

static bool collect_rows(Reader *reader, Cursor cursor, bool headless) {
    Level *level = reader->level;
    int count = 0; /* with the blank rows that no other has followed yet */
    for (Span row; cursor_next_raw(&cursor, &row);) {
        if (!is_row(reader, row, headless)) continue;
        row = bare_row(row);
        if (!row_next(&(RowWalk){.rest = row})) row.length = 0;
        if (row.length == 0 && count == 0) continue;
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

bool map_find_rows(Reader *reader, bool top) {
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

static void help_with_mark(const Reader *reader, Diagnostic *error, Span place, uint32_t code) {
    uint32_t other_case = code ^ ('a' - 'A');
    if (code == '\t')
        diagnostic_help(error, "use '.' or spaces for air");
    else if (code == ';')
        diagnostic_help(error, "leave a space before a comment");
    else if (!row_can_hold(code))
        diagnostic_help(error, "a mark is one visible character, one column wide; this is U+%04X",
                        (unsigned)code);
    else if (code == EN_DASH || code == EM_DASH)
        diagnostic_help(error, "a word processor makes this dash of '--'; type the ledge again");
    else if (code < ASCII_COUNT && char_is_letter((char)code) && is_defined(reader, other_case))
        diagnostic_help(
            error, "did you mean '%c'? If not, add a line such as \"%c = door\" under [legend]",
            (char)other_case, (char)code);
    else
        diagnostic_help(error, "add a line such as \"%.*s = door\" under [legend]",
                        SPAN_ARGS(place));
}

/* One message tells of all `count` of it. */
static void refuse_mark(Reader *reader, Span place, int count) {
    uint32_t code = span_code(place);
    char *tally = count > 1 ? string_format(" (the map has %d)", count) : string_copy("");
    Diagnostic *error =
        code == '\t'
            ? document_error(reader->document, place,
                             "a tab in the map is ambiguous: editors differ on its width%s", tally)
            : document_error(reader->document, place,
                             "'%.*s' is not a tile and is not in the legend%s", SPAN_ARGS(place),
                             tally);
    help_with_mark(reader, error, place, code);
    free(tally);
}

static void refuse_prose(Reader *reader, Span row) {
    RowWalk walk = {.rest = row};
    while (row_next(&walk) && is_defined(reader, walk.code)) continue;
    diagnostic_help(document_error(reader->document, walk.place,
                                   "'%.*s' is not a tile and is not in the legend",
                                   SPAN_ARGS(walk.place)),
                    "in the map '#' is snow, and a comment starts with ';'");
}

static void put_mark(Reader *reader, int cell, const Mark *mark) {
    reader->grid[cell] = mark_id(reader, mark);
    for (int i = 0; i < MARK_PARTS; i++) {
        Mark *part = part_at(reader, cell, i);
        if (part->count++ == 0) part->first = cell;
        part->last = cell;
    }
}

static void read_row(Reader *reader, Span row, int y) {
    bool prose = span_starts_with(row, "# ") && reads_as_comment(reader, row);
    if (prose) refuse_prose(reader, row);
    int cell = cell_index(reader->level, 0, y);
    for (RowWalk walk = {.rest = row}; !prose && row_next(&walk); cell++) {
        Mark *mark = mark_add(reader, walk.code);
        if (mark && mark->typed++ == 0) mark->first_typed = walk.place;
        if (mark && mark->defined) put_mark(reader, cell, mark);
        if (!mark && !document_hopeless(reader->document)) refuse_mark(reader, walk.place, 1);
    }
}

/* From the bottom up, since a slope is made of the tile beneath it. */
static void lay_terrain(Reader *reader) {
    Level *level = reader->level;
    for (int cell = 0; cell < level->width * level->height; cell++) {
        Cell tile = part_at(reader, cell, 0)->tile;
        if (tile.shape == SHAPE_AIR) tile = part_at(reader, cell, 1)->tile;
        tile.thing = tile.second = NO_THING;
        if ((tile.shape == SHAPE_RISE || tile.shape == SHAPE_FALL) && cell >= level->width)
            tile.surface = level->cells[cell - level->width].surface;
        level->cells[cell] = tile;
    }
}

bool map_read(Reader *reader, bool top) {
    if (!map_find_rows(reader, top)) return false;
    Level *level = reader->level;
    size_t area = (size_t)level->width * (size_t)level->height;
    level->cells = mem_alloc(area, sizeof *level->cells);
    level->row_lines = mem_alloc((size_t)level->height, sizeof *level->row_lines);
    reader->grid = mem_alloc(area, sizeof *reader->grid);
    for (size_t i = 0; i < area; i++) reader->grid[i] = AIR_MARK;
    for (int i = 0; i < level->height; i++) {
        int y = level->height - 1 - i;
        level->row_lines[y] = reader->rows[i].line;
        read_row(reader, reader->rows[i], y);
    }
    for (const Mark *mark = reader->marks; mark < reader->marks + reader->mark_count; mark++)
        if (mark->typed > 0 && !mark->defined) refuse_mark(reader, mark->first_typed, mark->typed);
    lay_terrain(reader);
    return true;
}

Span map_place(const Reader *reader, int cell) {
    const Level *level = reader->level;
    return row_place(reader->rows[level->height - 1 - cell / level->width], cell % level->width);
}
