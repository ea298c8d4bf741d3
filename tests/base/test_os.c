#include "base/scratch.h"

#include "base/path.h"

#include <errno.h>
#include <signal.h>

TEST(reading_names_what_is_wrong) {
    Text text = {0};
    assert_int_equal(put("five", "12345"), 0);
    assert_int_equal(os_read_file("five", 4, &text), EFBIG);
    assert_int_equal(os_read_file("absent", 4, &text), ENOENT);
    assert_int_equal(os_read_file(".", 4, &text), EISDIR);
    assert_int_equal(os_read_file("five", 5, &text), 0);
    assert_owned(text_take(&text), "12345");
}

TEST(a_write_that_fails_keeps_the_old_file_and_leaves_nothing) {
    assert_int_equal(os_make_folders("full"), 0);
    assert_int_equal(put("full/save", "old"), 0);
    disk_set_full(true);
    int error = put("full/save", "far too long");
    disk_set_full(false);
    assert_true(error == EFBIG || error == ENOSPC);
    assert_holds("full/save", "old");
    assert_int_equal(os_remove("full/save"), 0);
    assert_int_equal(os_remove("full"), 0);
}

TEST(creating_never_overwrites) {
    assert_int_equal(os_create_file("once", "a", 1), 0);
    assert_int_equal(os_create_file("once", "b", 1), EEXIST);
    assert_holds("once", "a");
    assert_int_equal(os_make_folders("once/below"), ENOTDIR);
}

TEST(files_are_found_in_name_order) {
    assert_int_equal(os_make_folders("שלג x/10-b/") | os_make_folders("שלג x/2-a"), 0);
    const char *expected[] = {"שלג x/2-a/9.level", "שלג x/2-a/10.LEVEL", "שלג x/10-b/1.level"};
    for (int i = 0; i < 3; i++) assert_int_equal(put(expected[i], ""), 0);
    assert_int_equal(put("שלג x/.hidden.level", "") | put("שלג x/notes.txt", ""), 0);
    Strings found = {0};
    assert_int_equal(path_find_files("שלג x", ".level", &found), 0);
    assert_int_equal(found.count, 3);
    for (int i = 0; i < 3; i++) assert_string_equal(found.items[i], expected[i]);
    strings_free(&found);
    assert_owned(path_relative("שלג x/10-b", expected[0]), "../2-a/9.level");
    assert_owned(path_relative("שלג x/2-a", expected[0]), "9.level");
}

TEST(paths_come_apart_and_join) {
    assert_owned(path_join("a/", "b"), "a/b");
    assert_owned(path_join("a", "/b"), "/b");
    assert_owned(path_folder("/a"), "/");
    assert_owned(path_folder("a"), ".");
    assert_owned(path_beside("a/b.replay", "c.level"), "a/c.level");
    assert_owned(path_stem("a.b/c.d.level"), "c.d");
    assert_owned(path_with_extension("a.b/c", ".replay"), "a.b/c.replay");
}

TEST(an_interrupt_becomes_a_flag) {
    os_catch_interrupt();
    assert_false(os_interrupted());
    raise(SIGINT);
    assert_true(os_interrupted());
}

TEST(the_stamp_notices_a_save) {
    assert_int_equal(os_file_stamp("saved"), 0);
    assert_int_equal(put("saved", "one"), 0);
    uint64_t before = os_file_stamp("saved");
    assert_int_equal(os_file_stamp("saved"), before);
    assert_int_equal(put("saved", "three"), 0);
    assert_int_not_equal(os_file_stamp("saved"), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reading_names_what_is_wrong),
        cmocka_unit_test(a_write_that_fails_keeps_the_old_file_and_leaves_nothing),
        cmocka_unit_test(creating_never_overwrites),
        cmocka_unit_test(files_are_found_in_name_order),
        cmocka_unit_test(paths_come_apart_and_join),
        cmocka_unit_test(an_interrupt_becomes_a_flag),
        cmocka_unit_test(the_stamp_notices_a_save),
    };
    return cmocka_run_group_tests(tests, enter_scratch, remove_scratch);
}
