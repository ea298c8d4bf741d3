/* Settings and progress on real files, and all that can befall those. */
#include "store/fixture.h"

#include "base/path.h"

#include <stdlib.h>
#include <string.h>

#define NAMED(text) (&(LevelId){.name = (char[]){text}})

static void finish(Store *store, const LevelId *id) {
    progress_finish(&store->progress, &store->saves, id, false);
}

static void assert_bound(const Store *store, Device device, Action action, const char *first,
                         const char *second) {
    assert_string_equal(store->settings.bindings.controls[device][action][0].text, first);
    assert_string_equal(store->settings.bindings.controls[device][action][1].text, second);
}

TEST(settings_and_progress_come_back_as_they_were_saved) {
    const LevelId *odd = NAMED("user/; a = \"b\": é ");
    char *folder = folder_new();
    Store first, second;
    store_start(&first, folder);
    first.settings.music_volume = 20;
    first.settings.shake = false;
    first.settings.ghost = GHOST_HINT;
    bindings_add(&first.settings.bindings, DEVICE_KEYBOARD, ACTION_JUMP,
                 (ControlName){"semicolon"});
    bindings_clear(&first.settings.bindings, DEVICE_PAD, ACTION_LOOK);
    store_save_settings(&first);
    finish(&first, odd);
    progress_finish(&first.progress, &first.saves, odd, true);
    finish(&first, odd);
    progress_set_current(&first.progress, &first.saves, NAMED("1-a/2-b"));

    store_start(&second, folder);
    assert_int_equal(second.settings.music_volume, 20);
    assert_false(second.settings.shake);
    assert_int_equal(second.settings.ghost, GHOST_HINT);
    assert_memory_equal(&second.settings.bindings, &first.settings.bindings, sizeof(Bindings));
    assert_true(progress_of(&second.progress, odd).presents);
    assert_string_equal(second.progress.current, "1-a/2-b");
    assert_int_equal(second.saves.report_count, 0);
    store_close(&first);
    store_close(&second);
    folder_remove(folder);
}

TEST(the_settings_file_in_the_manual_means_what_it_says) {
    Text page = {0};
    assert_int_equal(os_read_file("docs/playing.md", 1 << 20, &page), 0);
    char *example = strstr(page.chars, "```ini\n") + strlen("```ini\n");
    *strstr(example, "```") = '\0';
    char *folder = folder_new();
    folder_write(folder, "settings.txt", example);
    Store store;
    store_start(&store, folder);
    assert_int_equal(store.saves.report_count, 0);
    assert_bound(&store, DEVICE_KEYBOARD, ACTION_LOOK, "", "");
    assert_bound(&store, DEVICE_PAD, ACTION_REWIND, "leftshoulder", "+lefttrigger");

    store_close(&store);
    text_free(&page);
    folder_remove(folder);
}

TEST(tuck_takes_only_the_controls_that_saved_settings_leave_free) {
    char *folder = folder_new();
    folder_write(folder, "settings.txt",
                 "[keyboard]\njump = c\n[pad]\nstep-forward = +righttrigger\n");
    Store store;
    store_start(&store, folder);
    assert_bound(&store, DEVICE_KEYBOARD, ACTION_TUCK, "k", "");
    assert_bound(&store, DEVICE_PAD, ACTION_TUCK, "b", "");
    store_close(&store);
    folder_remove(folder);
}

TEST(a_change_leaves_the_rest_of_a_typed_file_as_it_is) {
    char *folder = folder_new();
    folder_write(folder, "settings.txt",
                 "; mine\r\n[Settings]\r\nshake: no\r\n# big\r\nfullscreen   = off ; F11\r\n");
    folder_write(folder, "progress.txt", "[progress]\n; with help\nfinished = a\n");
    Store store;
    store_start(&store, folder);
    store.settings.fullscreen = true;
    store_save_settings(&store);
    finish(&store, NAMED("b"));
    assert_file_holds(folder, "settings.txt",
                      "; mine\r\n[Settings]\r\nshake: no\r\n# big\r\nfullscreen   = on ; F11\r\n");
    assert_file_holds(folder, "progress.txt",
                      "[progress]\n; with help\nfinished = a\nfinished = b\n");
    store_close(&store);
    folder_remove(folder);
}

TEST(settings_are_read_as_people_type_them) {
    static const char *const FILES[] = {
        "[settings]\nshake = off\n[keyboard]\njump = v space\n",
        "format = 1\n[settings]\nshake = \"off\"\n[keyboard]\njump = \"v space\"\n",
        "Shake = No\n[Keyboard]\nJump = \"V\", \"Space\"\n",
        "[settings]\nformat = 1\nshake = 0\n[keyboard]\njump = v space ; the thumb\n",
    };
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        char *folder = folder_new();
        folder_write(folder, "settings.txt", FILES[i]);
        Store store;
        store_start(&store, folder);
        assert_int_equal(store.saves.report_count, 0);
        assert_false(store.settings.shake);
        assert_bound(&store, DEVICE_KEYBOARD, ACTION_JUMP, "v", "space");
        assert_file_holds(folder, "settings.txt", FILES[i]);

        store.settings.shake = true;
        store_save_settings(&store);
        store_close(&store);
        store_start(&store, folder);
        assert_true(store.settings.shake);
        store_close(&store);
        folder_remove(folder);
    }
}

TEST(a_damaged_file_is_set_aside_and_its_good_lines_are_kept) {
    static const char DAMAGED[] = "format = 1\n[settings]\nmusic-volume = 30\ngame-speed = 0\n"
                                  "[keyboard]\njump = no-such-key\nfreeze = v\n%%%";
    char *folder = folder_new();
    folder_write(folder, "settings.txt", DAMAGED);
    folder_write(folder, "settings.txt.damaged", "from an earlier mishap");
    Store store;
    for (int start = 0; start < 2; start++) {
        store_start(&store, folder);
        assert_int_equal(reported(&store, REPORT_SET_ASIDE, "settings.txt"), start == 0);
        assert_int_equal(store.settings.music_volume, 30);
        assert_int_equal(store.settings.game_speed, 100);
        assert_bound(&store, DEVICE_KEYBOARD, ACTION_JUMP, "space", "z");
        assert_bound(&store, DEVICE_KEYBOARD, ACTION_FREEZE, "v", "");
        store_close(&store);
    }
    assert_file_holds(folder, "settings.txt.damaged", "from an earlier mishap");
    assert_file_holds(folder, "settings.txt.damaged-2", DAMAGED);
    folder_remove(folder);
}

TEST(a_file_of_zeros_or_of_nothing_is_damaged) {
    static const char ZEROS[512] = {0};
    for (size_t size = 0; size <= sizeof ZEROS; size += sizeof ZEROS) {
        char *folder = folder_new();
        assert_int_equal(os_write_file(folder_path(folder, "progress.txt"), ZEROS, size), 0);
        Store store;
        store_start(&store, folder);
        assert_true(reported(&store, REPORT_SET_ASIDE, "progress.txt"));
        store_close(&store);
        folder_remove(folder);
    }
}

static void assert_left_alone(const char *newer) {
    char *folder = folder_new();
    folder_write(folder, "progress.txt", newer);
    Store store;
    store_start(&store, folder);
    assert_true(reported(&store, REPORT_NEWER, "progress.txt"));
    finish(&store, NAMED("c"));
    assert_true(progress_of(&store.progress, NAMED("c")).finished);
    assert_file_holds(folder, "progress.txt", newer);
    store_close(&store);
    folder_remove(folder);
}

TEST(a_newer_version_s_file_is_never_written_over) {
    assert_left_alone("format = 2\n[progress]\nfinished = a\nsomething-new = b\n");
    assert_left_alone("format = \"2\"\n[progress]\nfinished = a\n");
}

TEST(a_full_disk_loses_nothing_and_is_made_up_for_later) {
    char *folder = folder_new();
    Store store;
    store_start(&store, folder);
    finish(&store, NAMED("a"));
    disk_set_full(true);
    finish(&store, NAMED("b"));
    finish(&store, NAMED("c"));
    bool saved_while_full = saves_retry(&store.saves);
    disk_set_full(false);
    assert_false(saved_while_full);
    assert_true(reported(&store, REPORT_UNSAVED, "progress.txt"));
    assert_file_holds(folder, "progress.txt", "format = 1\n\n[progress]\nfinished = a\n");

    assert_true(saves_retry(&store.saves));
    assert_true(reported(&store, REPORT_SAVED_LATE, "progress.txt"));
    assert_file_holds(folder, "progress.txt",
                      "format = 1\n\n[progress]\nfinished = a\nfinished = b\nfinished = c\n");
    store_close(&store);
    folder_remove(folder);
}

TEST(a_late_save_does_not_replace_what_was_written_meanwhile) {
    char *folder = folder_new();
    Store store;
    store_start(&store, folder);
    disk_set_full(true);
    saves_write(&store.saves, "last.run", "this game's own");
    disk_set_full(false);
    folder_write(folder, "last.run", "another's");
    assert_true(saves_retry(&store.saves));
    assert_true(reported(&store, REPORT_SAVED_BESIDE, "last.run"));
    assert_file_holds(folder, "last.run", "another's");
    assert_file_holds(folder, "last.run.unsaved", "this game's own");
    store_close(&store);
    folder_remove(folder);
}

/* Permissions would not stop root, so the folder is one that cannot be made. */
TEST(what_a_folder_cannot_take_is_saved_elsewhere) {
    char *folder = folder_new();
    char *blocked = path_join(folder_write(folder, "file", "in the way"), "saves");
    folder_write(folder, "snowstack-unsaved/progress.txt", "from an earlier mishap");
    Store store;
    store_start(&store, blocked);
    finish(&store, NAMED("a"));
    assert_true(reported(&store, REPORT_UNSAVED, "progress.txt"));

    char *rescued = NULL;
    assert_int_not_equal(saves_rescue(&store.saves, blocked, &rescued), 0);
    assert_int_equal(saves_rescue(&store.saves, folder, &rescued), 0);
    assert_int_equal(store.saves.unsaved_count, 0);
    store_close(&store);
    store_start(&store, rescued);
    assert_true(progress_of(&store.progress, NAMED("a")).finished);
    assert_file_holds(folder, "snowstack-unsaved/progress.txt", "from an earlier mishap");
    store_close(&store);
    free(rescued);
    free(blocked);
    folder_remove(folder);
}

TEST(two_copies_keep_each_other_s_settings) {
    char *folder = folder_new();
    Store first, second, third;
    store_start(&first, folder);
    store_start(&second, folder);
    first.settings.music_volume = 10;
    second.settings.high_contrast = true;
    store_save_settings(&first);
    store_save_settings(&second);
    store_start(&third, folder);
    assert_int_equal(third.settings.music_volume, 10);
    assert_true(third.settings.high_contrast);
    store_close(&first);
    store_close(&second);
    store_close(&third);
    folder_remove(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_and_progress_come_back_as_they_were_saved),
        cmocka_unit_test(the_settings_file_in_the_manual_means_what_it_says),
        cmocka_unit_test(tuck_takes_only_the_controls_that_saved_settings_leave_free),
        cmocka_unit_test(a_change_leaves_the_rest_of_a_typed_file_as_it_is),
        cmocka_unit_test(settings_are_read_as_people_type_them),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_its_good_lines_are_kept),
        cmocka_unit_test(a_file_of_zeros_or_of_nothing_is_damaged),
        cmocka_unit_test(a_newer_version_s_file_is_never_written_over),
        cmocka_unit_test(a_full_disk_loses_nothing_and_is_made_up_for_later),
        cmocka_unit_test(a_late_save_does_not_replace_what_was_written_meanwhile),
        cmocka_unit_test(what_a_folder_cannot_take_is_saved_elsewhere),
        cmocka_unit_test(two_copies_keep_each_other_s_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
