/* Settings and progress on real files, and all that can befall those. */
#include "app/rig.h"

#include "base/path.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* One copy of the game, as far as its files go. */
typedef struct Copy {
    Toasts toasts;
    Saves saves;
    Settings settings, before;
    Progress progress;
} Copy;

static void copy_start(Copy *copy, const char *folder) {
    *copy = (Copy){0};
    saves_open(&copy->saves, folder, &copy->toasts);
    settings_load(&copy->settings, &copy->saves);
    copy->before = copy->settings;
    progress_load(&copy->progress, &copy->saves);
}

static void copy_end(Copy *copy) {
    progress_free(&copy->progress);
    saves_close(&copy->saves);
}

static bool save_settings(Copy *copy) {
    return settings_save(&copy->settings, &copy->before, &copy->saves);
}

static void finish(Copy *copy, const char *id) {
    progress_finish(&copy->progress, &copy->saves, id, false);
}

static void assert_file_holds(const char *folder, const char *name, const char *expected) {
    Text text = {0};
    assert_int_equal(os_read_file(folder_path(folder, name), 1 << 20, &text), 0);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(settings_and_progress_come_back_as_they_were_saved) {
    static const char ODD_ID[] = "user/; a = \"b\": é ";
    char *folder = folder_new();
    Copy first, second;
    copy_start(&first, folder);
    first.settings.music_volume = 20;
    first.settings.shake = false;
    first.settings.ghost = GHOST_HINT;
    bindings_add(&first.settings.bindings, ACTION_JUMP, KEY(SEMICOLON));
    bindings_clear(&first.settings.bindings, DEVICE_PAD, ACTION_LOOK);
    assert_true(save_settings(&first));
    progress_finish(&first.progress, &first.saves, ODD_ID, true);
    finish(&first, ODD_ID);
    progress_set_current(&first.progress, &first.saves, "1-a/2-b");

    copy_start(&second, folder);
    assert_int_equal(second.settings.music_volume, 20);
    assert_false(second.settings.shake);
    assert_int_equal(second.settings.ghost, GHOST_HINT);
    assert_memory_equal(&second.settings.bindings, &first.settings.bindings, sizeof(Bindings));
    assert_true(progress_of(&second.progress, ODD_ID).presents);
    assert_string_equal(second.progress.current, "1-a/2-b");
    assert_int_equal(second.toasts.count, 0);
    copy_end(&first);
    copy_end(&second);
    folder_remove(folder);
}

TEST(the_settings_file_in_the_manual_means_what_it_says) {
    Text page = {0};
    assert_int_equal(os_read_file("docs/playing.md", 1 << 20, &page), 0);
    char *example = strstr(page.chars, "```ini\n") + strlen("```ini\n");
    *strstr(example, "```") = '\0';
    char *folder = folder_new();
    folder_write(folder, "settings.txt", example);
    Copy copy;
    copy_start(&copy, folder);
    assert_int_equal(copy.toasts.count, 0);
    const Bindings *bindings = &copy.settings.bindings;
    assert_int_equal(bindings_actions(bindings, KEY(TAB)), 0);
    assert_int_equal(bindings_actions(bindings, CONTROL_AXIS(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1)),
                     1U << ACTION_REWIND);
    copy_end(&copy);
    text_free(&page);
    folder_remove(folder);
}

TEST(a_damaged_file_is_set_aside_and_its_good_lines_are_kept) {
    static const char DAMAGED[] = "format = 1\n[settings]\nmusic-volume = 30\ngame-speed = 0\n"
                                  "[keyboard]\njump = no-such-key\nfreeze = c\n%%%";
    char *folder = folder_new();
    folder_write(folder, "settings.txt", DAMAGED);
    folder_write(folder, "settings.txt.damaged", "from an earlier mishap");
    Copy copy;
    for (int start = 0; start < 2; start++) {
        copy_start(&copy, folder);
        assert_int_equal(toasts_say(&copy.toasts, "settings.txt.damaged-2"), start == 0);
        assert_int_equal(copy.settings.music_volume, 30);
        assert_int_equal(copy.settings.game_speed, 100);
        assert_true(bindings_actions(&copy.settings.bindings, KEY(SPACE)) & 1U << ACTION_JUMP);
        assert_int_equal(bindings_actions(&copy.settings.bindings, KEY(C)), 1U << ACTION_FREEZE);
        copy_end(&copy);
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
        Copy copy;
        copy_start(&copy, folder);
        assert_true(toasts_say(&copy.toasts, "progress.txt.damaged"));
        copy_end(&copy);
        folder_remove(folder);
    }
}

static void assert_left_alone(const char *newer) {
    char *folder = folder_new();
    folder_write(folder, "progress.txt", newer);
    Copy copy;
    copy_start(&copy, folder);
    assert_true(toasts_say(&copy.toasts, "newer"));
    finish(&copy, "c");
    assert_true(progress_of(&copy.progress, "c").finished);
    assert_file_holds(folder, "progress.txt", newer);
    copy_end(&copy);
    folder_remove(folder);
}

TEST(a_newer_version_s_file_is_never_written_over) {
    assert_left_alone("format = 2\n[progress]\nfinished = a\nsomething-new = b\n");
    assert_left_alone("format = \"2\"\n[progress]\nfinished = a\n");
}

TEST(a_full_disk_loses_nothing_and_is_made_up_for_later) {
    char *folder = folder_new();
    Copy copy;
    copy_start(&copy, folder);
    finish(&copy, "a");

    /* A limit on the size of files fails a write half way, as a full disk does. */
    struct rlimit usual, full;
    getrlimit(RLIMIT_FSIZE, &usual);
    full = (struct rlimit){8, usual.rlim_max};
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    finish(&copy, "b");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(toasts_say(&copy.toasts, "Could not save progress.txt"));
    assert_file_holds(folder, "progress.txt", "format = 1\n\n[progress]\nfinished = a\n");

    finish(&copy, "c");
    assert_file_holds(folder, "progress.txt",
                      "format = 1\n\n[progress]\nfinished = a\nfinished = b\nfinished = c\n");
    copy_end(&copy);
    folder_remove(folder);
}

/* Permissions would not stop root, so the folder is one that cannot be made. */
TEST(a_folder_that_cannot_be_written_is_told_of) {
    char *folder = folder_new();
    char *blocked = path_join(folder_write(folder, "file", "in the way"), "saves");
    Copy copy;
    copy_start(&copy, blocked);
    assert_false(save_settings(&copy));
    assert_true(toasts_say(&copy.toasts, "Could not save settings.txt"));
    copy_end(&copy);
    free(blocked);
    folder_remove(folder);
}

TEST(two_copies_keep_each_other_s_settings) {
    char *folder = folder_new();
    Copy first, second, third;
    copy_start(&first, folder);
    copy_start(&second, folder);
    first.settings.music_volume = 10;
    second.settings.high_contrast = true;
    assert_true(save_settings(&first) && save_settings(&second));
    copy_start(&third, folder);
    assert_int_equal(third.settings.music_volume, 10);
    assert_true(third.settings.high_contrast);
    copy_end(&first);
    copy_end(&second);
    copy_end(&third);
    folder_remove(folder);
}

TEST(processes_that_save_at_once_lose_no_progress) {
    enum { PROCESSES = 4, LEVELS_EACH = 10 };
    char *folder = folder_new();
    Copy copy;
    for (int process = 0; process < PROCESSES; process++) {
        if (fork() != 0) continue;
        copy_start(&copy, folder);
        for (int level = 0; level < LEVELS_EACH; level++) {
            char id[] = {(char)('a' + process), (char)('a' + level), '\0'};
            finish(&copy, id);
        }
        _exit(0);
    }
    while (wait(NULL) > 0) continue;
    copy_start(&copy, folder);
    assert_int_equal(copy.progress.count, PROCESSES * LEVELS_EACH);
    copy_end(&copy);
    folder_remove(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_and_progress_come_back_as_they_were_saved),
        cmocka_unit_test(the_settings_file_in_the_manual_means_what_it_says),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_its_good_lines_are_kept),
        cmocka_unit_test(a_file_of_zeros_or_of_nothing_is_damaged),
        cmocka_unit_test(a_newer_version_s_file_is_never_written_over),
        cmocka_unit_test(a_full_disk_loses_nothing_and_is_made_up_for_later),
        cmocka_unit_test(a_folder_that_cannot_be_written_is_told_of),
        cmocka_unit_test(two_copies_keep_each_other_s_settings),
        cmocka_unit_test(processes_that_save_at_once_lose_no_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
