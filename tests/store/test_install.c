/* Installing a pack, and its later versions. */
#include "store/fixture.h"

#include "base/mem.h"
#include "base/path.h"
#include "store/install.h"

#include <stdlib.h>

#define HILLS "pack.txt", "title = Hills\nauthor = Me\n"
#define INSTALL(saves, ...) install(saves, (const char *[]){__VA_ARGS__, NULL})

static Saves saves_new(void) {
    char *folder = folder_new();
    Saves saves;
    saves_open(&saves, folder);
    free(folder);
    return saves;
}

static void saves_throw_away(Saves *saves) {
    folder_remove(string_copy(saves->folder));
    saves_close(saves);
}

typedef struct Outcome {
    int error, set_aside;
    InstallKind kind;
    char name[64];
} Outcome;

/* Each name is followed by its text. */
static Outcome install(Saves *saves, const char *const *files) {
    Bundle bundle = {0};
    for (; *files; files += 2) bundle_add(&bundle, string_copy(files[0]), string_copy(files[1]));
    Installation done;
    Outcome outcome = {.error = pack_install(saves, &bundle, &done)};
    outcome.kind = done.kind;
    outcome.set_aside = done.set_aside;
    snprintf(outcome.name, sizeof outcome.name, "%s", done.folder ? path_name(done.folder) : "");
    free(done.folder);
    bundle_free(&bundle);
    return outcome;
}

static void assert_missing(const Saves *saves, const char *name) {
    assert_int_equal(os_file_kind(folder_path(saves->folder, name)), FILE_MISSING);
}

TEST(the_same_pack_makes_no_double_and_another_never_replaces_it) {
    Saves saves = saves_new();
    assert_int_equal(INSTALL(&saves, HILLS, "1.level", "one").kind, INSTALL_NEW);
    assert_int_equal(INSTALL(&saves, HILLS, "1.level", "one").kind, INSTALL_SAME);
    assert_string_equal(
        INSTALL(&saves, "pack.txt", "title = Hills\nauthor = You\n", "1.level", "one").name,
        "hills-2");

    const char *untitled = "title = Levels\n";
    assert_string_equal(INSTALL(&saves, "pack.txt", untitled, "a.level", "a").name, "levels");
    assert_string_equal(INSTALL(&saves, "pack.txt", untitled, "b.level", "b").name, "levels-2");
    assert_string_equal(INSTALL(&saves, "pack.txt", untitled, "b.level", "mended").name,
                        "levels-2");
    assert_file_holds(saves.folder, "packs/levels/a.level", "a");
    saves_throw_away(&saves);
}

TEST(a_newer_version_spares_what_the_player_changed) {
    Saves saves = saves_new();
    INSTALL(&saves, HILLS, "theirs.level", "1", "mine.level", "1", "both.level", "1",
            "w/gone.level", "1", "kept.level", "1");
    static const char *const EDITED[] = {"mine", "both", "kept", "added"};
    for (int i = 0; i < COUNT_OF(EDITED); i++) {
        char *name = string_format("packs/hills/%s.level", EDITED[i]);
        folder_write(saves.folder, name, "edited");
        free(name);
    }
    Outcome update = INSTALL(&saves, HILLS, "theirs.level", "2", "mine.level", "1", "both.level",
                             "2", "added.level", "2");
    assert_int_equal(update.kind, INSTALL_UPDATE);
    assert_int_equal(update.set_aside, 2);
    assert_file_holds(saves.folder, "packs/hills/theirs.level", "2");
    assert_file_holds(saves.folder, "packs/hills/mine.level", "edited");
    assert_file_holds(saves.folder, "packs/hills/both.level", "2");
    assert_file_holds(saves.folder, "packs/hills/both.level.yours", "edited");
    assert_file_holds(saves.folder, "packs/hills/added.level.yours", "edited");
    assert_file_holds(saves.folder, "packs/hills/kept.level", "edited");
    assert_missing(&saves, "packs/hills/w");

    char *folder = saves_path(&saves, "packs/hills");
    assert_int_equal(pack_uninstall(&saves, folder), 0);
    assert_missing(&saves, "packs/hills/theirs.level");
    assert_file_holds(saves.folder, "packs/hills/mine.level", "edited");
    free(folder);
    saves_throw_away(&saves);
}

TEST(a_full_disk_leaves_no_half_of_a_pack_and_spoils_no_earlier_one) {
    Saves saves = saves_new();
    disk_set_full(true);
    int error = INSTALL(&saves, HILLS, "1.level", CORRIDOR).error;
    disk_set_full(false);
    assert_int_not_equal(error, 0);
    assert_missing(&saves, "packs/hills");

    INSTALL(&saves, HILLS, "1.level", CORRIDOR);
    disk_set_full(true);
    error = INSTALL(&saves, HILLS, "1.level", GIFT_CORRIDOR).error;
    disk_set_full(false);
    assert_int_not_equal(error, 0);
    assert_file_holds(saves.folder, "packs/hills/1.level", CORRIDOR);
    assert_int_equal(INSTALL(&saves, HILLS, "1.level", GIFT_CORRIDOR).set_aside, 0);
    assert_file_holds(saves.folder, "packs/hills/1.level", GIFT_CORRIDOR);
    saves_throw_away(&saves);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_pack_makes_no_double_and_another_never_replaces_it),
        cmocka_unit_test(a_newer_version_spares_what_the_player_changed),
        cmocka_unit_test(a_full_disk_leaves_no_half_of_a_pack_and_spoils_no_earlier_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
