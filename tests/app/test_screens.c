/* The ways through the menus, by keys and by mouse. */
#include "app/rig.h"

#include <stdlib.h>
#include <string.h>

/* Places on the menus' page. */
enum { TITLE_MENU_X = 200, TITLE_MAP_Y = 343, TITLE_OPTIONS_Y = 493, PROMPTS_Y = 684 };

TEST(one_press_starts_and_after_a_restart_continues) {
    Rig rig = rig_open();
    rig_type(&rig, "!");
    assert_true(rig_titled(&rig, "One"));
    rig_finish_level(&rig);
    rig_restart(&rig);
    rig_type(&rig, "!");
    assert_true(rig_titled(&rig, "Two"));
    rig_close(&rig);
}

TEST(the_map_skips_ahead_and_follows_the_player) {
    Rig rig = rig_open();
    rig_type(&rig, "d!lrrrrl!");
    assert_true(rig_titled(&rig, "Four"));
    rig_finish_level(&rig);
    rig_type(&rig, "<");
    assert_string_equal(rig_screen(&rig), "map");
    rig_type(&rig, "du!");
    assert_true(rig_titled(&rig, "Five"));
    rig_close(&rig);
}

TEST(the_last_level_leads_to_the_ending_and_the_credits) {
    Rig rig = rig_open();
    rig_type(&rig, "d!ur!");
    rig_finish_level(&rig);
    rig_type(&rig, "!!");
    assert_string_equal(rig_screen(&rig), "ending");
    rig_wait(&rig, 0.1);
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "credits");
    rig_wait(&rig, 0.1);
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "map");
    rig_close(&rig);
}

TEST(the_mouse_works_the_map) {
    Rig rig = rig_open();
    rig_click(&rig, TITLE_MENU_X, TITLE_MAP_Y, SDL_BUTTON_LEFT);
    rig_click(&rig, 826, 68, SDL_BUTTON_LEFT);   /* the arrow to the next world */
    rig_click(&rig, 1127, 330, SDL_BUTTON_LEFT); /* its last stop */
    assert_true(rig_titled(&rig, "Five"));
    rig_click(&rig, 0, 0, SDL_BUTTON_RIGHT);
    assert_string_equal(rig_screen(&rig), "pause");
    rig_close(&rig);
}

TEST(the_mouse_works_the_options_and_their_prompts) {
    Rig rig = rig_open();
    rig_click(&rig, TITLE_MENU_X, TITLE_OPTIONS_Y, SDL_BUTTON_LEFT);
    rig_click(&rig, 852, 200, SDL_BUTTON_LEFT); /* three tenths along the first slider */
    assert_int_equal(rig.ui->store.settings.music_volume, 30);
    rig_click(&rig, 300, 300, SDL_BUTTON_LEFT); /* Comfort */
    rig_click(&rig, 700, 200, SDL_BUTTON_LEFT); /* Screen shake */
    assert_false(rig.ui->store.settings.shake);
    rig_click(&rig, 720, PROMPTS_Y, SDL_BUTTON_LEFT);
    assert_string_equal(rig_screen(&rig), "title");
    rig_close(&rig);
}

TEST(options_keep_within_their_ranges) {
    Rig rig = rig_open();
    rig_type(&rig, "dddd!dd!ddddllllllll<u!ddl");
    rig_restart(&rig);
    assert_int_equal(rig.ui->store.settings.game_speed, SLOWEST_GAME_SPEED);
    assert_int_equal(rig.ui->store.settings.frame_cap, 360);
    assert_near(display_frame_rate(&rig.ui->display, &rig.ui->store.settings).period, 1 / 360.0,
                1e-9);
    rig_close(&rig);
}

static void type_text(Rig *rig, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    rig_send(rig, event);
}

TEST(a_livesplit_address_is_typed_and_a_bad_one_refused) {
    Rig rig = rig_open();
    rig_type(&rig, "dddd!ddd!u!");
    rig_tap(&rig, KEY(X));
    type_text(&rig, "x");
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "typing");
    for (int i = 0; i < 2; i++) rig_tap(&rig, KEY(BACKSPACE));
    type_text(&rig, "9");
    rig_type(&rig, "!");
    rig_restart(&rig);
    assert_string_equal(rig.ui->store.settings.livesplit_address, "localhost:16839");
    rig_close(&rig);
}

TEST(a_name_is_typed_in_any_script_and_kept_to_one_short_line) {
    Rig rig = rig_open();
    rig_type(&rig, "dddd!ddd!uuu!");
    type_text(&rig, " Zo\në 雪");
    rig_tap(&rig, KEY(BACKSPACE));
    for (int i = 0; i < 30; i++) type_text(&rig, "花");
    rig_type(&rig, "!");
    rig_restart(&rig);
    assert_string_equal(rig.ui->store.settings.player_name,
                        "Zoë 花花花花花花花花花花花花花花花花花花花");
    rig_close(&rig);
}

TEST(the_user_s_levels_are_listed_in_pages) {
    Rig rig = rig_open();
    for (int i = 1; i <= 32; i++) {
        char *name = string_format("levels/mine %d.level", i);
        folder_write(rig.data, name, i == 32 ? "not a level" : CORRIDOR);
        free(name);
    }
    rig_type(&rig, "ddd!rd!");
    assert_true(rig_titled(&rig, "31"));
    rig_finish_level(&rig);
    assert_true(progress_of(&rig.ui->store.progress, &(LevelId){.name = "user/mine 31"}).finished);
    rig_type(&rig, "<d!");
    assert_string_equal(rig_screen(&rig), "faults");
    rig_close(&rig);
}

TEST(a_new_level_never_takes_an_old_one_s_name) {
    Rig rig = rig_open();
    folder_write(rig.data, "levels/my-level.level", CORRIDOR);
    rig_type(&rig, "ddd!u!");
    assert_string_equal(rig_screen(&rig), "editor");
    assert_int_equal(os_file_kind(folder_path(rig.data, "levels/my-level-2.level")), FILE_PLAIN);
    rig_close(&rig);
}

TEST(a_speedrun_starts_at_the_chosen_world) {
    Rig rig = rig_open();
    rig_type(&rig, "dd!dd!");
    assert_string_equal(rig_screen(&rig), "speedrun");
    rig_key(&rig, KEY(RIGHT), true);
    rig_wait(&rig, 0.2);
    screens_close(rig.ui);
    Text text = {0};
    assert_int_equal(os_read_file(folder_path(rig.data, "last.replay"), 1 << 20, &text), 0);
    assert_non_null(strstr(text.chars, "Four"));
    text_free(&text);
    rig_close(&rig);
}

TEST(dropped_files_open_in_place_of_each_other) {
    Rig rig = rig_open();
    rig_drop(&rig, folder_write(rig.folder, "notes.txt", "hello"));
    assert_true(toasts_say(&rig.ui->toasts, "notes.txt is neither"));
    rig_drop(&rig, folder_write(rig.folder, "a.LEVEL", CORRIDOR));
    assert_string_equal(rig_screen(&rig), "play");
    rig_type(&rig, "<");
    rig_drop(&rig, folder_write(rig.folder, "a.replay", "level = a.LEVEL\n[inputs]\n100 R\n"));
    assert_string_equal(rig_screen(&rig), "watch");
    assert_int_equal(rig.ui->screens.count, 2);
    rig_close(&rig);
}

TEST(lost_textures_are_drawn_again) {
    Rig rig = rig_open();
    rig_wait(&rig, 0);
    uint64_t before = rig_picture_hash(&rig);
    rig_send(&rig, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    rig_wait(&rig, 0);
    assert_int_equal(rig_picture_hash(&rig), before);
    rig_close(&rig);
}

TEST(menus_are_laid_out_from_the_size_of_the_output) {
    Rig rig = rig_open();
    SDL_SetWindowSize(rig.ui->display.window, 400, 900);
    rig_click(&rig, TITLE_MENU_X, TITLE_OPTIONS_Y, SDL_BUTTON_LEFT);
    assert_int_equal(canvas_size(rig.ui->canvas).y, 900);
    assert_string_equal(rig_screen(&rig), "options");
    rig_close(&rig);
}

TEST(the_next_level_opens_though_the_finished_one_s_file_is_gone) {
    Rig rig = rig_open();
    rig_type(&rig, "!");
    rig_finish_level(&rig);
    assert_int_equal(os_remove(folder_path(rig.campaign, "1-low-hills/1-one.level")), 0);
    rig_type(&rig, "!");
    assert_true(rig_titled(&rig, "Two"));
    rig_close(&rig);
}

TEST(a_faulty_file_may_be_dropped_again_and_again) {
    Rig rig = rig_open();
    const char *path = folder_write(rig.folder, "faulty.level", "[map]\nSq\n");
    for (int i = 0; i < SCREEN_STACK_MAX; i++) rig_drop(&rig, path);
    assert_string_equal(rig_screen(&rig), "faults");
    rig_type(&rig, "<");
    assert_string_equal(rig_screen(&rig), "title");
    rig_close(&rig);
}

static uint64_t picture_of_sign(const char *text) {
    Rig rig = rig_open();
    char *level =
        string_format("[map]\nSh.......G\nXXXXXXXXXX\n[legend]\nh = sign text=%s\n", text);
    rig_drop(&rig, folder_write(rig.folder, "sign.level", level));
    free(level);
    for (int frame = 0; frame < 20; frame++) rig_wait(&rig, 0.1); /* past the transition */
    uint64_t hash = rig_picture_hash(&rig);
    rig_close(&rig);
    return hash;
}

TEST(a_sign_names_a_button_in_any_letter_case) {
    uint64_t keycap = picture_of_sign("{freeze}");
    assert_int_equal(picture_of_sign("{Freeze}"), keycap);
    assert_int_not_equal(picture_of_sign("{this}"), keycap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_starts_and_after_a_restart_continues),
        cmocka_unit_test(the_map_skips_ahead_and_follows_the_player),
        cmocka_unit_test(the_last_level_leads_to_the_ending_and_the_credits),
        cmocka_unit_test(the_mouse_works_the_map),
        cmocka_unit_test(the_mouse_works_the_options_and_their_prompts),
        cmocka_unit_test(options_keep_within_their_ranges),
        cmocka_unit_test(a_livesplit_address_is_typed_and_a_bad_one_refused),
        cmocka_unit_test(a_name_is_typed_in_any_script_and_kept_to_one_short_line),
        cmocka_unit_test(the_user_s_levels_are_listed_in_pages),
        cmocka_unit_test(a_new_level_never_takes_an_old_one_s_name),
        cmocka_unit_test(a_speedrun_starts_at_the_chosen_world),
        cmocka_unit_test(dropped_files_open_in_place_of_each_other),
        cmocka_unit_test(a_faulty_file_may_be_dropped_again_and_again),
        cmocka_unit_test(the_next_level_opens_though_the_finished_one_s_file_is_gone),
        cmocka_unit_test(a_sign_names_a_button_in_any_letter_case),
        cmocka_unit_test(lost_textures_are_drawn_again),
        cmocka_unit_test(menus_are_laid_out_from_the_size_of_the_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
