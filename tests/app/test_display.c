/* What the window asks of the system, and what it remembers. test_desktop.py has a real one. */
#include "app/rig.h"

#include <stdlib.h>

static bool saver_works(Rig *rig) {
    rig_wait(rig, 0.1);
    return SDL_IsScreenSaverEnabled();
}

TEST(the_screen_saver_is_held_off_only_while_a_level_or_a_replay_moves) {
    Rig rig = rig_open();
    assert_true(saver_works(&rig));
    rig_type(&rig, "!d");
    assert_false(saver_works(&rig));
    rig_type(&rig, "<");
    assert_true(saver_works(&rig));
    rig_type(&rig, "<");
    rig_finish_level(&rig);
    assert_true(saver_works(&rig));

    rig_type(&rig, "dd!");
    assert_string_equal(rig_screen(&rig), "watch");
    assert_false(saver_works(&rig));
    rig_type(&rig, "!");
    assert_true(saver_works(&rig));
    rig_type(&rig, "!");
    assert_false(saver_works(&rig));
    rig_wait(&rig, 5);
    assert_true(saver_works(&rig));
    rig_close(&rig);
}

static void drag_to(Rig *rig, int width) {
    SDL_SetWindowSize(rig->ui->display.window, width, RIG_HEIGHT);
    rig_window_event(rig, SDL_WINDOWEVENT_SIZE_CHANGED);
    rig_wait(rig, 0.1);
}

TEST(a_size_is_saved_once_the_drag_is_over_or_at_the_end) {
    Rig rig = rig_open();
    for (int width = 400; width <= 410; width++) drag_to(&rig, width);
    assert_false(saves_has(&rig.ui->store.saves, "settings.txt"));
    rig_wait(&rig, 1);
    assert_int_equal(rig.ui->store.saved_settings.window_width, 410);
    drag_to(&rig, 500);
    rig_restart(&rig);
    assert_int_equal(rig.ui->store.settings.window_width, 500);
    rig_close(&rig);
}

/* Only sdl2-compat on Wayland acts on it, so this goes no further than what SDL is told. */
TEST(wayland_is_asked_for_scaled_sizes_unless_the_user_says_otherwise) {
    static const char HINT[] = "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY";
    unsetenv(HINT);
    Rig rig = rig_open();
    assert_false(SDL_GetHintBoolean(HINT, true));
    setenv(HINT, "1", true);
    rig_restart(&rig);
    assert_true(SDL_GetHintBoolean(HINT, false));
    unsetenv(HINT);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_saver_is_held_off_only_while_a_level_or_a_replay_moves),
        cmocka_unit_test(a_size_is_saved_once_the_drag_is_over_or_at_the_end),
        cmocka_unit_test(wayland_is_asked_for_scaled_sizes_unless_the_user_says_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
