/* Keeping opened levels among the player's own. */
#include "store/fixture.h"

#include "base/path.h"
#include "store/imports.h"

#include <errno.h>
#include <stdlib.h>

typedef struct Shelf {
    char *data, *outside;
    Saves saves;
} Shelf;

static Shelf shelf_open(void) {
    Shelf shelf = {.data = folder_new(), .outside = folder_new()};
    saves_open(&shelf.saves, shelf.data);
    return shelf;
}

static void shelf_close(Shelf *shelf) {
    saves_close(&shelf->saves);
    folder_remove(shelf->data);
    folder_remove(shelf->outside);
}

static void assert_kept_as(Shelf *shelf, const char *opened, const char *name) {
    char *copy = NULL;
    assert_int_equal(imports_keep(&shelf->saves, folder_path(shelf->outside, opened), &copy), 0);
    assert_string_equal(path_name(copy), name);
    free(copy);
}

TEST(a_level_is_kept_once_and_never_replaces_its_namesake) {
    Shelf shelf = shelf_open();
    folder_write(shelf.outside, "a/hill.level", CORRIDOR);
    folder_write(shelf.outside, "b/hill.level", GIFT_CORRIDOR);
    for (int again = 0; again < 2; again++) {
        assert_kept_as(&shelf, "a/hill.level", "hill.level");
        assert_kept_as(&shelf, "b/hill.level", "hill-2.level");
    }
    assert_file_holds(shelf.data, "levels/hill.level", CORRIDOR);
    assert_file_holds(shelf.data, "levels/hill-2.level", GIFT_CORRIDOR);
    shelf_close(&shelf);
}

TEST(what_cannot_be_kept_gives_an_error) {
    Shelf shelf = shelf_open();
    char *copy = NULL;
    assert_int_equal(imports_keep(&shelf.saves, folder_path(shelf.outside, "no.level"), &copy),
                     ENOENT);
    folder_write(shelf.data, "levels", "a file, where the folder should be");
    const char *path = folder_write(shelf.outside, "hill.level", CORRIDOR);
    assert_int_equal(imports_keep(&shelf.saves, path, &copy), ENOTDIR);
    assert_null(copy);
    shelf_close(&shelf);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_kept_once_and_never_replaces_its_namesake),
        cmocka_unit_test(what_cannot_be_kept_gives_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
