#include "support/test.h"

#include "base/encoding.h"
#include "base/os.h"
#include "base/path.h"
#include "base/rng.h"
#include "level/read.h"
#include "level/row.h"
#include "level/text.h"

#include <stdlib.h>

enum { CELL_EDITS = 6 };

static LevelText text_of(const char *bytes) {
    return level_text_new("a.level", bytes, strlen(bytes));
}

static void assert_holds(LevelText *text, const char *expected) {
    assert_string_equal(text_string(&text->bytes), expected);
    level_text_free(text);
}

TEST(a_short_row_is_padded_and_a_faulty_map_can_be_mended) {
    LevelText text = text_of("; mine\r\nS\r\n\r\n; floor\r\nXéX");
    assert_true(level_text_set_cell(&text, 4, 2, 'G'));
    assert_true(level_text_set_cell(&text, 1, 1, '$'));
    assert_true(level_text_set_cell(&text, 1, 0, '#'));
    assert_true(level_text_set_cell(&text, 9, 0, '.'));
    assert_holds(&text, "; mine\r\nS...G\r\n.$\r\n; floor\r\nX#X");
}

TEST(keys_and_marks_are_found_where_the_reader_finds_them) {
    LevelText text = text_of("Title: a\nSG\n[legend]\nA = door\n: : crawler\na=door\n");
    assert_true(level_text_set_key(&text, "title", " b"));
    assert_true(level_text_set_key(&text, "par", "3"));
    assert_true(level_text_set_legend(&text, 'a', "crawler"));
    assert_true(level_text_set_legend(&text, ':', "door"));
    assert_holds(
        &text, "Title: \" b\"\nSG\n[legend]\nA = door\n: : door\na=crawler\n\n[level]\npar = 3\n");
}

TEST(an_edit_that_cannot_be_written_changes_nothing) {
    static const char LEVEL[] = "\xef\xbb\xbf[map]\nSG\n[a.]\nXX\n";
    LevelText text = text_of(LEVEL);
    assert_false(level_text_set_cell(&text, 2, 1, 'b'));
    assert_false(level_text_set_cell(&text, 0, 0, ';'));
    assert_false(level_text_set_cell(&text, 0, 3, 'X'));
    assert_false(level_text_set_cell(&text, LEVEL_MAX_WIDTH, 0, 'X'));
    assert_false(level_text_set_legend(&text, '#', "door"));
    assert_false(level_text_set_legend(&text, 'a', "door\n[map]"));
    assert_holds(&text, LEVEL);
}

static Level *read_sound(const LevelText *text) {
    Diagnostics diagnostics = {0};
    Level *level = level_text_read(text, &diagnostics);
    if (!level) fail_msg("%s: %s", text->path, diagnostics.items->message);
    diagnostics_free(&diagnostics);
    return level;
}

static int count_of(const char *text, size_t length, char byte) {
    int count = 0;
    for (size_t i = 0; i < length; i++) count += text[i] == byte;
    return count;
}

/* Past what the two have in common at each end, `before` has no line's end and `after` has only
 * those of added lines, in the file's own kind. Returns the line where they part. */
static int changed_line(const Text *before, const Text *after, int most_added) {
    const char *a = before->chars, *b = after->chars;
    size_t head = 0, tail = 0,
           shorter = before->length < after->length ? before->length : after->length;
    while (head < shorter && a[head] == b[head]) head++;
    while (head + tail < shorter && a[before->length - 1 - tail] == b[after->length - 1 - tail])
        tail++;
    assert_int_equal(count_of(a + head, before->length - head - tail, '\n'), 0);
    assert_in_range(count_of(b + head, after->length - head - tail, '\n'), 0, most_added);
    assert_int_equal(count_of(b, after->length, '\r'),
                     strchr(a, '\r') ? count_of(b, after->length, '\n') : 0);
    return 1 + count_of(a, head, '\n');
}

static LevelText copy_of(const LevelText *text) {
    return level_text_new(text->path, text->bytes.chars, text->bytes.length);
}

/* Writes a cell's own mark again, and then a ledge, unless the level may need what is there. */
static void try_cell(const LevelText *original, const Level *before, Rng *rng) {
    int x = rng_int(rng, 0, before->width + 2), y = rng_int(rng, 0, before->height - 1);
    const char *at = original->bytes.chars;
    for (int line = 1; line < before->row_lines[y]; line++) at = strchr(at, '\n') + 1;
    uint32_t old = '.';
    RowWalk walk = {.rest = {.start = at, .length = (int)strcspn(at, "\r\n")}};
    for (int column = 0; row_next(&walk); column++)
        if (column == x) old = walk.code;

    LevelText text = copy_of(original);
    if (old != ' ') assert_true(level_text_set_cell(&text, x, y, old));
    assert_string_equal(text.bytes.chars, original->bytes.chars);
    if (old <= '~' && strchr(". X#=", (int)old)) {
        assert_true(level_text_set_cell(&text, x, y, '-'));
        assert_int_equal(changed_line(&original->bytes, &text.bytes, 0), before->row_lines[y]);
        Level *after = read_sound(&text);
        for (int j = 0; j < after->height; j++)
            for (int i = 0; i < after->width; i++)
                assert_int_equal(level_cell(after, i, j).shape,
                                 i == x && j == y ? SHAPE_LEDGE : level_cell(before, i, j).shape);
        level_free(after);
    }
    level_text_free(&text);
}

/* A new section brings a blank line and its header. */
static int lines_to_add(const LevelText *text, const char *header) {
    return strstr(text->bytes.chars, header) ? 1 : 3;
}

static void try_key(const LevelText *original, const Level *before, Rng *rng) {
    static const char *const NAMES[] = {"Frost", " spaced ", "\"said\"", "a = b ; c", "雪"};
    const char *name = NAMES[rng_int(rng, 0, 4)];
    bool title = rng_int(rng, 0, 1);
    LevelText text = copy_of(original);
    assert_true(level_text_set_key(&text, title ? "title" : "author", name));
    changed_line(&original->bytes, &text.bytes, lines_to_add(original, "[level]"));
    Level *after = read_sound(&text);
    assert_string_equal(after->title, title ? name : before->title);
    assert_string_equal(after->author, title ? before->author : name);
    assert_int_equal(after->hash, before->hash);
    level_free(after);
    level_text_free(&text);
}

/* No level here uses this mark. It is given one meaning, and then another. */
static void try_legend(const LevelText *original, const Level *before) {
    LevelText text = copy_of(original);
    assert_true(level_text_set_legend(&text, '`', "crawler"));
    changed_line(&original->bytes, &text.bytes, lines_to_add(original, "[legend]"));
    LevelText first = copy_of(&text);
    assert_true(level_text_set_legend(&text, '`', "sign text=\"Hello\""));
    changed_line(&first.bytes, &text.bytes, 0);
    assert_true(level_text_set_cell(&text, before->width, 0, '`'));
    Level *after = read_sound(&text);
    assert_int_equal(after->only_seen_count, before->only_seen_count + 1);
    assert_string_equal(after->things[after->thing_count - 1].text, "Hello");
    level_free(after);
    level_text_free(&first);
    level_text_free(&text);
}

static void try_edits(const char *path, const Text *bytes, Rng *rng) {
    LevelText text = level_text_new(path, bytes->chars, bytes->length);
    Level *level = read_sound(&text);
    assert_string_equal(text.bytes.chars, bytes->chars);
    for (int i = 0; i < CELL_EDITS; i++) try_cell(&text, level, rng);
    try_key(&text, level, rng);
    try_legend(&text, level);
    level_free(level);
    level_text_free(&text);
}

TEST(in_every_level_an_edit_changes_its_line_and_is_read_back) {
    static const char *const FOLDERS[] = {"levels", "assets", "docs", "src", "tests", NULL};
    Strings paths = {0};
    for (const char *const *folder = FOLDERS; *folder; folder++)
        assert_int_equal(path_find_files(*folder, ".level", &paths), 0);
    assert_true(paths.count > 0);
    Rng rng = {1};
    for (size_t i = 0; i < paths.count; i++) {
        Text file = {0}, plain = {0}, dos = {0};
        assert_int_equal(os_read_file(paths.items[i], LEVEL_MAX_BYTES, &file), 0);
        char *decoded = encoding_decode(file.chars, file.length);
        text_add(&plain, decoded);
        for (const char *at = decoded; *at; at++) {
            if (*at == '\n') text_add_char(&dos, '\r');
            text_add_char(&dos, *at);
        }
        try_edits(paths.items[i], &plain, &rng);
        try_edits(paths.items[i], &dos, &rng);
        free(decoded);
        text_free(&file);
        text_free(&plain);
        text_free(&dos);
    }
    strings_free(&paths);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_row_is_padded_and_a_faulty_map_can_be_mended),
        cmocka_unit_test(keys_and_marks_are_found_where_the_reader_finds_them),
        cmocka_unit_test(an_edit_that_cannot_be_written_changes_nothing),
        cmocka_unit_test(in_every_level_an_edit_changes_its_line_and_is_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
