#include "support/test.h"

#include "base/encoding.h"
#include "base/os.h"
#include "base/path.h"
#include "base/rng.h"
#include "level/read.h"
#include "level/text.h"

#include <stdlib.h>

enum { CELL_EDITS = 6 };

typedef struct Editing {
    LevelText *text;
    Blueprint wanted;
} Editing;

static Editing editing_bytes(const char *bytes, size_t size) {
    LevelText *text = level_text_new("a.level", bytes, size);
    assert_non_null(text);
    return (Editing){text, blueprint_copy(&text->blueprint)};
}

static Editing editing(const char *typed) { return editing_bytes(typed, strlen(typed)); }

static LevelText *finish(Editing *edit) {
    LevelText *edited = level_text_edit(edit->text, &edit->wanted);
    level_text_free(edit->text);
    blueprint_free(&edit->wanted);
    return edited;
}

static void assert_gives(Editing *edit, const char *expected) {
    LevelText *edited = finish(edit);
    assert_non_null(edited);
    assert_string_equal(edited->bytes.chars, expected);
    level_text_free(edited);
}

TEST(a_short_row_is_padded_and_a_faulty_map_can_be_mended) {
    Editing edit = editing("; mine\r\nS\r\n\r\n; floor\r\nXéX..");
    blueprint_put(&edit.wanted, (Spot){4, 2}, 'G');
    blueprint_put(&edit.wanted, (Spot){1, 1}, '$');
    blueprint_put(&edit.wanted, (Spot){1, 0}, '#');
    blueprint_put(&edit.wanted, (Spot){3, 1}, '.');
    assert_gives(&edit, "; mine\r\nS...G\r\n.$\r\n; floor\r\nX#X..");
}

TEST(only_the_characters_of_changed_cells_are_written_again) {
    Editing edit = editing("S…\u200b …\u00a0G  ; home\n");
    blueprint_put(&edit.wanted, (Spot){6, 0}, '$');
    assert_gives(&edit, "S…\u200b .$.\u00a0G  ; home\n");
}

TEST(each_line_keeps_its_own_end_and_the_file_its_byte_order_mark) {
    Editing edit = editing("\ufeff[map]\r\nS.G\nXXX\r[legend]\na = door\r\n; end\n");
    blueprint_put(&edit.wanted, (Spot){1, 1}, 'e');
    blueprint_define(&edit.wanted, 'e', "crawler");
    assert_gives(&edit, "\ufeff[map]\r\nSeG\nXXX\r[legend]\na = door\ne = crawler\r\n; end\n");
}

TEST(utf16_stays_until_it_is_edited_and_is_then_utf8) {
    static const char BYTES[] = "\xff\xfeS\0.\0G\0\r\0\n\0;\0\xe9\0\r\0\n";
    Editing edit = editing_bytes(BYTES, sizeof BYTES);
    LevelText *same = finish(&edit);
    assert_memory_equal(same->bytes.chars, BYTES, sizeof BYTES);
    level_text_free(same);
    edit = editing_bytes(BYTES, sizeof BYTES);
    blueprint_put(&edit.wanted, (Spot){1, 0}, '$');
    assert_gives(&edit, "S$G\r\n;é\r\n");
}

TEST(keys_and_marks_are_found_where_the_reader_finds_them) {
    Editing edit =
        editing("Title: a\nballs=2 ; few\nhint = x\nSG\n[legend]\nA = door\n: : crawler\na=door\n");
    blueprint_set_key(&edit.wanted, blueprint_key("title"), "b");
    blueprint_set_key(&edit.wanted, blueprint_key("balls"), "4");
    blueprint_set_key(&edit.wanted, blueprint_key("par"), "3");
    blueprint_set_key(&edit.wanted, blueprint_key("hint") + 1, "y");
    blueprint_define(&edit.wanted, 'a', "crawler");
    blueprint_define(&edit.wanted, ':', "door");
    blueprint_define(&edit.wanted, 'A', NULL);
    assert_gives(&edit, "Title: b\nballs=4 ; few\npar = 3\nhint = x\nhint = y\nSG\n[legend]\n: : "
                        "door\na=crawler\n");
}

TEST(a_first_key_goes_above_the_map) {
    static const char *const CASES[][2] = {
        {"; a\n[map]\nSG\n", "; a\n[level]\ntitle = T\n\n[map]\nSG\n"},
        {"SG\n", "title = T\n\nSG\n"},
        {"Old Name\n\nSG\n", "title = T\n\nSG\n"}};
    for (int i = 0; i < 3; i++) {
        Editing edit = editing(CASES[i][0]);
        blueprint_set_key(&edit.wanted, blueprint_key("title"), "T");
        assert_gives(&edit, CASES[i][1]);
    }
}

TEST(a_key_leaves_the_blank_line_after_a_bare_title) {
    Editing edit = editing("My Cave\n\nSG\n");
    blueprint_set_key(&edit.wanted, blueprint_key("par"), "3");
    assert_gives(&edit, "My Cave\n\npar = 3\n\nSG\n");
}

TEST(a_row_that_would_spell_a_header_is_refused) {
    Editing edit = editing("[map]\nSG\n[a.]\nXX\n");
    blueprint_put(&edit.wanted, (Spot){2, 1}, 'b');
    assert_null(finish(&edit));
}

static void try_cells(const Text *bytes, Rng *rng) {
    Editing untouched = editing_bytes(bytes->chars, bytes->length);
    LevelText *text = finish(&untouched);
    assert_true(text_equal(&text->bytes, bytes));
    for (int i = 0; i < CELL_EDITS; i++) {
        Editing edit = editing_bytes(bytes->chars, bytes->length);
        int x = rng_int(rng, 0, edit.wanted.width - 1), y = rng_int(rng, 0, edit.wanted.height - 1);
        uint32_t old = blueprint_row(&edit.wanted, y)[x];
        blueprint_put(&edit.wanted, (Spot){x, y}, old == '-' ? '=' : '-');
        LevelText *edited = finish(&edit);
        int changed = 0;
        for (size_t at = 0; old != PAST_END && at < bytes->length; at++)
            changed += edited->bytes.chars[at] != bytes->chars[at];
        if (old != PAST_END && old <= '~')
            assert_true(changed == 1 && edited->bytes.length == bytes->length);
        level_text_free(edited);
    }
    level_text_free(text);
}

TEST(no_shipped_level_changes_by_a_byte_and_a_painted_cell_changes_one) {
    static const char *const FOLDERS[] = {"levels", "assets", "docs", "src", NULL};
    Strings paths = {0};
    for (const char *const *folder = FOLDERS; *folder; folder++)
        assert_int_equal(path_find_files(*folder, ".level", &paths), 0);
    assert_true(paths.count > 0);
    Rng rng = {1};
    for (size_t i = 0; i < paths.count; i++) {
        Text file = {0}, dos = {0};
        assert_int_equal(os_read_file(paths.items[i], LEVEL_MAX_BYTES, &file), 0);
        text_add(&dos, UTF8_BOM);
        for (const char *at = file.chars; *at; at++) {
            if (*at == '\n') text_add_char(&dos, '\r');
            text_add_char(&dos, *at);
        }
        try_cells(&file, &rng);
        try_cells(&dos, &rng);
        text_free(&file);
        text_free(&dos);
    }
    strings_free(&paths);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_row_is_padded_and_a_faulty_map_can_be_mended),
        cmocka_unit_test(only_the_characters_of_changed_cells_are_written_again),
        cmocka_unit_test(each_line_keeps_its_own_end_and_the_file_its_byte_order_mark),
        cmocka_unit_test(utf16_stays_until_it_is_edited_and_is_then_utf8),
        cmocka_unit_test(keys_and_marks_are_found_where_the_reader_finds_them),
        cmocka_unit_test(a_first_key_goes_above_the_map),
        cmocka_unit_test(a_key_leaves_the_blank_line_after_a_bare_title),
        cmocka_unit_test(a_row_that_would_spell_a_header_is_refused),
        cmocka_unit_test(no_shipped_level_changes_by_a_byte_and_a_painted_cell_changes_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
