/* Save replay and Save video, from the results and from watch. */
#include "app/rig.h"

#include "base/path.h"
#include "replay/file.h"
#include "store/exports.h"

#include <stdlib.h>
#include <string.h>

static bool is_saving(const Rig *rig) {
    return strcmp(rig_screen(rig), "save") == 0 && rig_titled(rig, "Saving");
}

static void await_the_end(Rig *rig) {
    for (; is_saving(rig); SDL_Delay(5)) rig_wait(rig, 0.01);
}

static const char *saved(const Rig *rig, const char *name) {
    char *within = path_join(EXPORTS_FOLDER, name);
    const char *path = folder_path(rig->data, within);
    free(within);
    return path;
}

/* Only an empty folder can be removed, and a hidden file would count. */
static void assert_nothing_saved(const Rig *rig) { assert_int_equal(os_remove(saved(rig, "")), 0); }

/* The keys in watch's pause menu, which this opens. */
#define SAVE_REPLAY "ddd!"
#define SAVE_VIDEO "dddd!"

static Rig rig_watching(const char *inputs) {
    Rig rig = rig_open();
    char *text =
        string_format("[replay]\n[level]\ntitle = Hill\n" CORRIDOR "[inputs]\n%s\n", inputs);
    rig_drop(&rig, folder_write(rig.folder, "a.replay", text));
    free(text);
    rig_type(&rig, "<");
    return rig;
}

TEST(the_results_save_a_replay_that_plays_anywhere_and_never_over_another) {
    Rig rig = rig_open();
    rig_type(&rig, "!");
    rig_finish_level(&rig);
    rig_type(&rig, "uuu");
    for (int i = 0; i < 2; i++) {
        rig_type(&rig, "!");
        await_the_end(&rig);
        assert_true(rig_titled(&rig, "Saved"));
        rig_type(&rig, "!");
        assert_string_equal(rig_screen(&rig), "play");
    }
    Strings paths = {0};
    path_find_files(saved(&rig, ""), ".replay", &paths);
    assert_int_equal(paths.count, 2);
    assert_non_null(strstr(paths.items[0], "s (2).replay"));

    Diagnostics faults = {0};
    ReplayFile file;
    assert_true(replay_read_file(paths.items[1], NULL, &file, &faults));
    Replay last = rig_last_replay(&rig, NULL);
    assert_null(file.level_path);
    assert_true(replay_ticks(&last) > 0);
    assert_int_equal(replay_ticks(&file.replay), replay_ticks(&last));
    replay_free(&last);
    replay_file_free(&file);
    strings_free(&paths);
    rig_close(&rig);
}

TEST(watch_saves_a_video_beside_an_older_one) {
    Rig rig = rig_watching("6 R");
    folder_write(rig.data, EXPORTS_FOLDER "/Hill 0m00.050s.mp4", "precious");
    rig_type(&rig, SAVE_VIDEO);
    await_the_end(&rig);
    assert_true(rig_titled(&rig, "Saved"));
    assert_file_holds(rig.data, EXPORTS_FOLDER "/Hill 0m00.050s.mp4", "precious");
    Text video = {0};
    assert_int_equal(os_read_file(saved(&rig, "Hill 0m00.050s (2).mp4"), SIZE_MAX, &video), 0);
    assert_memory_equal(video.chars + 4, "ftyp", 4);
    text_free(&video);
    rig_close(&rig);
}

TEST(cancelling_or_quitting_leaves_no_file) {
    Rig rig = rig_watching("72000 L");
    rig_type(&rig, SAVE_VIDEO);
    rig_wait(&rig, 1);
    assert_true(is_saving(&rig));
    rig_type(&rig, "<");
    await_the_end(&rig);
    assert_string_equal(rig_screen(&rig), "watch");
    assert_nothing_saved(&rig);

    rig_type(&rig, "<" SAVE_VIDEO);
    assert_true(is_saving(&rig));
    rig_restart(&rig);
    assert_nothing_saved(&rig);
    rig_close(&rig);
}

TEST(a_failure_is_shown_and_leaves_no_file) {
    Rig rig = rig_watching("6 R");
    char *path = string_copy(getenv("PATH"));
    SDL_setenv("PATH", rig.folder, 1);
    rig_type(&rig, SAVE_VIDEO);
    await_the_end(&rig);
    SDL_setenv("PATH", path, 1);
    free(path);
    assert_true(rig_titled(&rig, "Not saved"));
    assert_nothing_saved(&rig);

    folder_write(rig.data, EXPORTS_FOLDER, "in the way");
    rig_type(&rig, "!<" SAVE_REPLAY);
    await_the_end(&rig);
    assert_true(rig_titled(&rig, "Not saved"));
    rig_close(&rig);
}

static void assert_stem(const char *title, int ticks, const char *expected) {
    char *stem = exports_stem(title, ticks);
    assert_string_equal(stem, expected);
    free(stem);
}

TEST(any_title_makes_a_name_that_every_system_allows) {
    assert_stem("Flöckchen ☃", 1357, "Flöckchen ☃ 0m11.308s");
    assert_stem("../-a/b: \"c\"?", 3723 * TICKS_PER_SECOND, "a b c 1h02m03.000s");
    assert_stem("???", 0, "0m00.000s");

    Text title = {0};
    for (int i = 0; i < 200; i++) text_add(&title, "☃");
    char *expected = string_format("%.102s 0m00.000s", title.chars);
    assert_stem(title.chars, 0, expected);
    free(expected);
    text_free(&title);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_results_save_a_replay_that_plays_anywhere_and_never_over_another),
        cmocka_unit_test(watch_saves_a_video_beside_an_older_one),
        cmocka_unit_test(cancelling_or_quitting_leaves_no_file),
        cmocka_unit_test(a_failure_is_shown_and_leaves_no_file),
        cmocka_unit_test(any_title_makes_a_name_that_every_system_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
