/* Packs in the window: all that the campaign has. */
#include "app/rig.h"

#include "base/path.h"
#include "replay/file.h"
#include "store/library.h"
#include "store/splits.h"
#include "store/standing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FILE_LINE(name) "=== file " name " ===\n"
#define LEVEL(name, floor)                                                                         \
    FILE_LINE(name ".level") "[level]\ntitle = " name "\npar = 5\n" CORRIDOR floor "\n"
#define HILLS(files)                                                                               \
    "[snowpack]\n" FILE_LINE("pack.txt") "title = Hills\nauthor = Me\n" files "=== end ===\n"

static void drop_pack(Rig *rig, const char *text) {
    rig_drop(rig, folder_write(rig->folder, "sent.snowpack", text));
    rig_wait(rig, 0);
}

TEST(next_and_a_full_run_pass_over_a_broken_level) {
    Rig rig = rig_open();
    drop_pack(&rig, HILLS(LEVEL("A", "X") FILE_LINE("B.level") "[map]\nq\n" LEVEL("C", "XX")));
    assert_true(rig_titled(&rig, "Map: Hills"));
    rig_type(&rig, "r!");
    assert_string_equal(rig_screen(&rig), "faults");
    rig_type(&rig, "<l!");
    rig_finish_level(&rig);
    rig_type(&rig, "!");
    assert_true(rig_titled(&rig, "C"));
    rig_finish_level(&rig);
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "ending");
    rig_wait(&rig, 1);
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "map");

    rig_tap(&rig, KEY(R));
    rig_type(&rig, "!");
    assert_true(toasts_say(&rig.ui->toasts, "leaves out 1 level"));
    rig_key(&rig, KEY(RIGHT), true);
    for (int i = 0; i < 20 && !rig_titled(&rig, "Run finished: Hills"); i++) rig_wait(&rig, 1);
    assert_true(rig_titled(&rig, "Run finished: Hills"));
    assert_int_equal(os_file_kind(folder_path(rig.data, "runs/hills")), FILE_FOLDER);
    rig_close(&rig);
}

#define GIFT(name) FILE_LINE(name ".level") "[level]\ntitle = " name "\n[map]\n.S.$..G.\nXXXXXXXX\n"
#define SIDE(name) FILE_LINE(name ".level") "[level]\ntitle = " name "\nunlock = 1\n" CORRIDOR

static const char ROADS[] =
    "[snowpack]\n" FILE_LINE("pack.txt") "title = Roads\nending = 2/C\n" GIFT("1/A") SIDE("1/B")
        LEVEL("2/C", "X") LEVEL("3/D", "XX") "=== end ===\n";

static bool opens(Rig *rig, const char *keys) {
    rig_type(rig, keys);
    return strcmp(rig_screen(rig), "play") == 0;
}

TEST(a_side_level_beside_the_ending_needs_only_its_presents) {
    Rig rig = rig_open();
    drop_pack(&rig, "[snowpack]\n" FILE_LINE("pack.txt") "ending = 1/B\n" GIFT("1/A")
                        LEVEL("1/B", "X") SIDE("1/C") "=== end ===\n");
    assert_true(opens(&rig, "!"));
    rig_finish_level(&rig);
    Pack *pack = library_last_pack(&rig.ui->store);
    assert_int_equal(standing_lock(&rig.ui->store, pack, 2), LOCK_NONE);
    rig_close(&rig);
}

TEST(the_highlight_keeps_its_course_when_all_levels_is_added_above_it) {
    Rig rig = rig_open();
    /* So many that they are still being read when the keys come. */
    for (int i = 10; i < 210; i++) {
        char *name = string_format("1-low-hills/%d.level", i);
        folder_write(rig.campaign, name, "[level]\nunlock = 1\n" CORRIDOR);
        free(name);
    }
    rig_restart(&rig);
    rig_type(&rig, "dd!uu");
    rig_wait(&rig, 4);
    rig_type(&rig, "!");
    assert_true(rig_titled(&rig, "Four"));
    rig_close(&rig);
}

TEST(presents_open_a_side_level_and_the_ending_opens_what_follows_it) {
    Rig rig = rig_open();
    drop_pack(&rig, ROADS);
    assert_false(opens(&rig, "r!"));
    assert_false(opens(&rig, "rr!"));
    assert_true(opens(&rig, "lll!"));
    rig_finish_level(&rig);
    assert_true(opens(&rig, "!") && rig_titled(&rig, "2/C"));
    rig_finish_level(&rig);
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "ending");
    rig_wait(&rig, 1);
    assert_true(opens(&rig, "!!") && rig_titled(&rig, "3/D"));

    rig_restart(&rig);
    drop_pack(&rig, ROADS);
    assert_true(opens(&rig, "ll!") && rig_titled(&rig, "1/B"));
    rig_finish_level(&rig);
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "map");
    rig_close(&rig);
}

TEST(an_option_opens_every_level) {
    Rig rig = rig_open();
    rig.ui->store.settings.open_all = true;
    drop_pack(&rig, ROADS);
    assert_true(opens(&rig, "r!") && rig_titled(&rig, "1/B"));
    drop_pack(&rig, ROADS);
    assert_true(opens(&rig, "rr!") && rig_titled(&rig, "3/D"));
    rig_close(&rig);
}

static size_t levels_in_a_run(const char *choice) {
    Rig rig = rig_open();
    drop_pack(&rig, ROADS);
    rig_tap(&rig, KEY(R));
    rig_wait(&rig, 1);
    rig_type(&rig, choice);
    rig_key(&rig, KEY(RIGHT), true);
    for (int i = 0; i < 30 && !rig_titled(&rig, "Run finished"); i++) rig_wait(&rig, 1);
    Diagnostics faults = {0};
    Document *file = document_open(folder_path(rig.data, LAST_RUN_NAME), REPLAY_MAX_BYTES, &faults);
    Run run = {0};
    assert_true(file && run_read_document(file, &run));
    size_t count = run.stage_count;
    run_free(&run);
    document_free(file);
    rig_close(&rig);
    return count;
}

TEST(the_main_road_is_one_full_run_and_all_levels_are_another) {
    assert_int_equal(levels_in_a_run("!"), 2);
    assert_int_equal(levels_in_a_run("d!"), 4);
}

TEST(each_pack_keeps_its_own_place_through_an_update_and_a_restart) {
    Rig rig = rig_open();
    rig_type(&rig, "!");
    rig_finish_level(&rig);
    drop_pack(&rig, HILLS(LEVEL("A", "X") LEVEL("B", "XX")));
    rig_type(&rig, "!");
    rig_finish_level(&rig);
    drop_pack(&rig, HILLS(LEVEL("0", "XXX") LEVEL("A", "XXXX") LEVEL("B", "XX")));
    assert_true(toasts_say(&rig.ui->toasts, "Updated Hills"));

    rig_restart(&rig);
    rig_type(&rig, "!");
    assert_true(rig_titled(&rig, "B"));
    Pack *pack = rig.ui->store.in_play;
    assert_true(progress_of(&rig.ui->store.progress, &pack->levels[1].id).finished);
    rig_restart(&rig);
    rig_type(&rig, "d!!");
    assert_true(rig_titled(&rig, "Two"));
    rig_restart(&rig);
    rig_type(&rig, "!");
    assert_true(rig_titled(&rig, "Two"));
    rig_close(&rig);
}

TEST(the_replay_beside_a_level_is_its_solution) {
    Rig rig = rig_open();
    drop_pack(&rig, HILLS(LEVEL("A", "X") FILE_LINE("A.replay") "level = A.level\n200 R\n"));
    rig_type(&rig, "!<ddd!");
    assert_string_equal(rig_screen(&rig), "watch");
    rig_close(&rig);
}

TEST(a_dropped_folder_is_installed_and_can_be_removed) {
    Rig rig = rig_open();
    char *folder = path_join(rig.folder, "many-hills");
    folder_fill(folder, 17);
    rig_drop(&rig, folder);
    folder_remove(folder);
    assert_true(rig_titled(&rig, "Map: Many Hills"));
    rig_type(&rig, "uur!");
    assert_int_equal(library_current_level(&rig.ui->store, rig.ui->store.in_play), 13);

    rig_restart(&rig);
    rig_type(&rig, "ddd!");
    rig_tap(&rig, KEY(DELETE));
    rig_tap(&rig, KEY(DELETE));
    assert_int_equal(os_file_kind(folder_path(rig.data, "packs/many-hills")), FILE_MISSING);
    rig_type(&rig, "<uuu!");
    assert_true(rig_titled(&rig, "One"));
    rig_close(&rig);
}

TEST(a_folder_among_the_player_s_own_levels_is_a_pack_with_the_same_progress) {
    Rig rig = rig_open();
    folder_write(rig.data, "levels/sent/1.level", CORRIDOR);
    folder_write(rig.data, "levels/sent/2.level.txt", "[level]\ntitle = Typed\n" GIFT_CORRIDOR);
    rig_type(&rig, "ddd!!!");
    rig_finish_level(&rig);
    assert_true(progress_of(&rig.ui->store.progress, &(LevelId){.name = "user/sent/1"}).finished);
    rig_type(&rig, "!");
    assert_true(rig_titled(&rig, "Typed"));
    rig_close(&rig);
}

TEST(a_damaged_pack_shows_its_errors_and_one_that_cannot_be_installed_still_plays) {
    Rig rig = rig_open();
    drop_pack(&rig, HILLS(LEVEL("../A", "X")));
    assert_string_equal(rig_screen(&rig), "faults");
    assert_int_equal(os_file_kind(folder_path(rig.data, "packs")), FILE_MISSING);

    folder_write(rig.data, "packs", "a file, where the folder should be");
    drop_pack(&rig, HILLS(LEVEL("A", "X")));
    assert_true(toasts_say(&rig.ui->toasts, "Could not install Hills"));
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "play");
    rig_close(&rig);
}

static void link_to(const char *target, const Rig *rig, const char *name) {
    os_remove(folder_path(rig->data, name));
    assert_int_equal(symlink(target, folder_path(rig->data, name)), 0);
}

TEST(nothing_is_written_through_a_link_in_the_data_folder) {
    Rig rig = rig_open();
    char *outside = folder_new(), *file = path_join(outside, "A.level");
    folder_write(outside, "A.level", "precious");
    folder_write(rig.data, "packs/note", "");
    link_to(outside, &rig, "packs/hills");
    drop_pack(&rig, HILLS(LEVEL("A", "X")));
    link_to(file, &rig, "packs/hills-2/A.level");
    link_to(outside, &rig, "packs/hills-2/w");
    drop_pack(&rig, HILLS(LEVEL("A", "XX") LEVEL("w/A", "X") LEVEL("w/B", "X")));

    Strings names = {0};
    os_list_folder(outside, &names);
    assert_int_equal(names.count, 1);
    assert_file_holds(outside, "A.level", "precious");
    assert_int_equal(os_file_kind(folder_path(rig.data, "packs/hills-2/w/B.level")), FILE_PLAIN);
    strings_free(&names);
    free(file);
    folder_remove(outside);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(next_and_a_full_run_pass_over_a_broken_level),
        cmocka_unit_test(a_side_level_beside_the_ending_needs_only_its_presents),
        cmocka_unit_test(the_highlight_keeps_its_course_when_all_levels_is_added_above_it),
        cmocka_unit_test(presents_open_a_side_level_and_the_ending_opens_what_follows_it),
        cmocka_unit_test(an_option_opens_every_level),
        cmocka_unit_test(the_main_road_is_one_full_run_and_all_levels_are_another),
        cmocka_unit_test(each_pack_keeps_its_own_place_through_an_update_and_a_restart),
        cmocka_unit_test(the_replay_beside_a_level_is_its_solution),
        cmocka_unit_test(a_dropped_folder_is_installed_and_can_be_removed),
        cmocka_unit_test(a_folder_among_the_player_s_own_levels_is_a_pack_with_the_same_progress),
        cmocka_unit_test(
            a_damaged_pack_shows_its_errors_and_one_that_cannot_be_installed_still_plays),
        cmocka_unit_test(nothing_is_written_through_a_link_in_the_data_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
