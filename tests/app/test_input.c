/* Keys and pads, from raw events to the ticks that are recorded. */
#include "app/rig.h"

#include "base/mem.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static Rig rig_in_level(void) {
    Rig rig = rig_open();
    rig_type(&rig, "!");
    return rig;
}

/* Ends the test, and returns how many ticks of its attempt held the button. */
static int close_counting(Rig *rig, Buttons button) {
    Replay replay = rig_last_replay(rig, NULL);
    int ticks = ticks_holding(&replay, button);
    replay_free(&replay);
    rig_close(rig);
    return ticks;
}

TEST(a_tap_between_two_ticks_is_held_for_one) {
    Rig rig = rig_in_level();
    rig_tap(&rig, KEY(SPACE));
    rig_wait(&rig, 0.5);
    assert_int_equal(close_counting(&rig, BUTTON_JUMP), 1);
}

TEST(a_release_and_a_press_between_two_ticks_give_a_released_tick) {
    Rig rig = rig_in_level();
    rig_key(&rig, KEY(SPACE), true);
    rig_wait(&rig, 0.501);
    rig_key(&rig, KEY(SPACE), false);
    rig_key(&rig, KEY(SPACE), true);
    rig_wait(&rig, 0.5);
    assert_int_equal(close_counting(&rig, BUTTON_JUMP), TICKS_PER_SECOND - 1);
}

TEST(a_button_is_held_while_any_of_its_keys_is) {
    Rig rig = rig_in_level();
    rig_key(&rig, KEY(LEFT), true);
    rig_tap(&rig, KEY(A));
    rig_wait(&rig, 1.001);
    assert_int_equal(close_counting(&rig, BUTTON_LEFT), TICKS_PER_SECOND);
}

TEST(losing_the_focus_releases_everything_and_pauses) {
    Rig rig = rig_in_level();
    rig_key(&rig, KEY(LEFT), true);
    rig_wait(&rig, 0.501);
    rig_window_event(&rig, SDL_WINDOWEVENT_FOCUS_LOST);
    assert_string_equal(rig_screen(&rig), "pause");
    rig_type(&rig, "<");
    rig_wait(&rig, 1);
    assert_int_equal(close_counting(&rig, BUTTON_LEFT), TICKS_PER_SECOND / 2);
}

TEST(a_held_escape_opens_the_pause_menu_once) {
    Rig rig = rig_in_level();
    rig_key(&rig, KEY(ESCAPE), true);
    for (int i = 0; i < 5; i++) {
        rig_wait(&rig, 0.2);
        rig_send(&rig,
                 (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = KEY(ESCAPE)}});
        assert_string_equal(rig_screen(&rig), "pause");
    }
    rig_close(&rig);
}

TEST(a_held_arrow_scrolls_a_menu_to_its_end) {
    Rig rig = rig_open();
    rig_key(&rig, KEY(DOWN), true);
    rig_wait(&rig, 3);
    rig_type(&rig, "!");
    assert_true(rig.ui->quit);
    rig_close(&rig);
}

TEST(keys_that_work_the_pause_menu_never_reach_the_ball) {
    Rig rig = rig_in_level();
    rig_tap(&rig, KEY(X));
    rig_wait(&rig, 0.1);
    rig_type(&rig, "<dulr");
    rig_key(&rig, KEY(SPACE), true);
    assert_string_equal(rig_screen(&rig), "play");
    rig_wait(&rig, 1);
    assert_int_equal(close_counting(&rig, BUTTON_JUMP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT),
                     0);
}

TEST(keys_are_bound_by_place_whatever_the_layout_calls_them) {
    Rig rig = rig_in_level();
    SDL_Keysym azerty_q = {.scancode = KEY(A), .sym = SDLK_q};
    rig_send(&rig, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = azerty_q}});
    rig_wait(&rig, 0.501);
    assert_int_equal(close_counting(&rig, BUTTON_LEFT), TICKS_PER_SECOND / 2);
}

static void send_key(Rig *rig, SDL_Scancode place, SDL_Keycode name, bool down) {
    SDL_Keysym key = {.scancode = place, .sym = name};
    rig_send(rig, (SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = key}});
}

TEST(a_named_key_follows_the_layout_and_lets_go_though_that_changes) {
    Rig rig = rig_in_level();
    send_key(&rig, KEY(CAPSLOCK), SDLK_LSHIFT, true);
    assert_true(input_held(&rig.ui->input, ACTION_REWIND));
    send_key(&rig, KEY(CAPSLOCK), SDLK_CAPSLOCK, false);
    assert_int_equal(rig.ui->input.held, 0);
    send_key(&rig, KEY(ESCAPE), SDLK_CAPSLOCK, true);
    assert_string_equal(rig_screen(&rig), "play");
    rig_close(&rig);
}

TEST(two_keys_of_one_name_hold_it_until_both_are_up) {
    Rig rig = rig_in_level();
    send_key(&rig, KEY(CAPSLOCK), SDLK_BACKSPACE, true);
    send_key(&rig, KEY(BACKSPACE), SDLK_BACKSPACE, true);
    send_key(&rig, KEY(BACKSPACE), SDLK_BACKSPACE, false);
    assert_true(input_held(&rig.ui->input, ACTION_REWIND));
    send_key(&rig, KEY(CAPSLOCK), SDLK_BACKSPACE, false);
    assert_int_equal(rig.ui->input.held, 0);
    rig_close(&rig);
}

TEST(on_an_ordinary_layout_every_key_is_its_own_place) {
    Rig rig = rig_open();
    for (SDL_Scancode place = KEY(A); place < SDL_NUM_SCANCODES; place++) {
        SDL_Keysym usual = {.scancode = place, .sym = SDL_GetKeyFromScancode(place)};
        SDL_Keysym dead_key = {.scancode = place, .sym = SDLK_SCANCODE_MASK};
        assert_int_equal(control_of_key(usual), place);
        assert_int_equal(control_of_key(dead_key), place);
    }
    rig_close(&rig);
}

TEST(every_control_has_a_name_of_its_own_in_the_settings_file) {
    for (Control control = CONTROL_NONE + 1; control < CONTROL_COUNT; control++) {
        ControlName name = control_name(control);
        assert_null(strpbrk(name.text, " ,;#=\""));
        assert_int_equal(control_from_name(control_device(control), name), control);
    }
}

TEST(every_default_binding_names_a_control) {
    Bindings bindings;
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        bindings_reset(&bindings, device);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            for (int i = 0; i < BINDINGS_PER_ACTION; i++) {
                ControlName name = bindings.controls[device][action][i];
                if (*name.text && !control_exists(device, name)) fail_msg("no '%s'", name.text);
            }
        }
    }
}

TEST(a_key_is_rebound_and_prompts_follow) {
    Rig rig = rig_open();
    rig_type(&rig, "dddd!uu!dd!");
    assert_string_equal(rig_screen(&rig), "capture");
    rig_tap(&rig, KEY(R));
    assert_true(toasts_say(&rig.ui->toasts, "R is no longer bound to Restart"));
    rig_restart(&rig);

    const Input *input = &rig.ui->input;
    assert_string_equal(input_label(input, action_from_name(span_of("jump"))).text, "R");
    assert_string_equal(input_label(input, action_from_name(span_of("Freeze"))).text, "X");
    assert_int_equal(action_from_name(span_of("this")), ACTION_COUNT);
    rig_type(&rig, "!");
    rig_tap(&rig, KEY(R));
    rig_wait(&rig, 0.1);
    assert_int_equal(close_counting(&rig, BUTTON_JUMP), 1);
}

static void bind_key(Bindings *bindings, Action action, Control key) {
    bindings_add(bindings, DEVICE_KEYBOARD, action, control_name(key));
}

TEST(no_rebinding_locks_a_player_out_of_the_menus) {
    Rig rig = rig_open();
    Bindings *bindings = &rig.ui->store.settings.bindings;
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        bindings_clear(bindings, DEVICE_KEYBOARD, action);
    for (Control key = KEY(A); key <= KEY(H); key++) bind_key(bindings, ACTION_PAUSE, key);
    bind_key(bindings, ACTION_RESTART, KEY(ESCAPE));
    bind_key(bindings, ACTION_PAUSE, KEY(UP));
    bind_key(bindings, ACTION_FULLSCREEN, KEY(RETURN));
    ui_settings_changed(rig.ui);
    rig_restart(&rig);

    rig_type(&rig, "!<uu!");
    assert_string_equal(rig_screen(&rig), "options");
    rig_type(&rig, "uu!u!");
    Bindings defaults;
    for (Device device = 0; device < DEVICE_COUNT; device++) bindings_reset(&defaults, device);
    assert_memory_equal(&rig.ui->store.settings.bindings, &defaults, sizeof defaults);
    rig_close(&rig);
}

/* Hands the App what SDL has to say of the virtual pad. */
static void pump(Rig *rig) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type != SDL_WINDOWEVENT) rig_send(rig, event);
}

static SDL_Joystick *plug_in(Rig *rig) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    pads_start(&rig->ui->input.pads);
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    pump(rig);
    return pad;
}

static void unplug(Rig *rig, SDL_Joystick *pad) {
    for (int index = SDL_NumJoysticks() - 1; index >= 0; index--)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad))
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    SDL_JoystickClose(pad);
    pump(rig);
}

static void press(Rig *rig, SDL_Joystick *pad, int button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        pump(rig);
    }
}

static void lean(Rig *rig, SDL_Joystick *pad, int axis, double share) {
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(share * SDL_JOYSTICK_AXIS_MAX));
    pump(rig);
}

TEST(a_pad_opens_the_history_and_watches_a_best) {
    Rig rig = rig_open();
    rig_type(&rig, "!");
    rig_finish_level(&rig);
    SDL_Joystick *pad = plug_in(&rig);
    press(&rig, pad, PAD(RIGHTSHOULDER));
    assert_true(rig_titled(&rig, "History"));
    press(&rig, pad, PAD(DPAD_RIGHT));
    press(&rig, pad, PAD(A));
    assert_string_equal(rig_screen(&rig), "watch");
    unplug(&rig, pad);
    rig_close(&rig);
}

TEST(a_pad_plays_a_level_though_unplugged_half_way) {
    Rig rig = rig_open();
    SDL_Joystick *pad = plug_in(&rig);
    press(&rig, pad, PAD(A));
    assert_string_equal(rig_screen(&rig), "play");
    assert_string_equal(input_label(&rig.ui->input, ACTION_REWIND).text, "LB");
    lean(&rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    rig_wait(&rig, 0.3);

    unplug(&rig, pad);
    assert_string_equal(rig_screen(&rig), "pause");
    assert_int_equal(rig.ui->input.held, 0);
    assert_string_equal(input_label(&rig.ui->input, ACTION_REWIND).text, "Backspace");

    pad = plug_in(&rig);
    press(&rig, pad, PAD(START));
    lean(&rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    rig_wait(&rig, 4);
    assert_true(rig_titled(&rig, "Finished: One"));
    press(&rig, pad, PAD(A));
    assert_true(rig_titled(&rig, "Two"));
    unplug(&rig, pad);
    rig_close(&rig);
}

TEST(an_idle_stick_does_not_drift_through_a_menu) {
    Rig rig = rig_open();
    SDL_Joystick *pad = plug_in(&rig);
    for (int i = 0; i < 10; i++) {
        lean(&rig, pad, SDL_CONTROLLER_AXIS_LEFTY, i % 2 ? 0.3 : 0.1);
        rig_wait(&rig, 0.1);
    }
    /* One push counts once, though the thumb trembles at the edge of the dead zone. */
    for (int i = 0; i < 4; i++) lean(&rig, pad, SDL_CONTROLLER_AXIS_LEFTY, i % 2 ? 0.57 : 0.63);
    press(&rig, pad, PAD(A));
    assert_string_equal(rig_screen(&rig), "map");
    unplug(&rig, pad);
    rig_close(&rig);
}

TEST(a_second_pad_neither_releases_nor_pauses_the_first) {
    Rig rig = rig_in_level();
    SDL_Joystick *first = plug_in(&rig), *second = plug_in(&rig);
    lean(&rig, first, SDL_CONTROLLER_AXIS_LEFTX, -1);
    lean(&rig, second, SDL_CONTROLLER_AXIS_LEFTX, 0.05);
    unplug(&rig, second);
    rig_wait(&rig, 0.501);
    unplug(&rig, first);
    assert_int_equal(close_counting(&rig, BUTTON_LEFT), TICKS_PER_SECOND / 2);
}

/* With no mapping, unless SDL knows those numbers. */
static SDL_Joystick *plug_in_make(Rig *rig, SDL_JoystickType type, Uint16 vendor, Uint16 product) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    pads_start(&rig->ui->input.pads);
    SDL_VirtualJoystickDesc make = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    .type = (Uint16)type,
                                    .naxes = 2,
                                    .nbuttons = 12,
                                    .vendor_id = vendor,
                                    .product_id = product,
                                    .name = "Odd Pad"};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&make));
    assert_non_null(pad);
    pump(rig);
    return pad;
}

static SDL_Joystick *plug_in_unknown(Rig *rig) {
    return plug_in_make(rig, SDL_JOYSTICK_TYPE_UNKNOWN, 0x1234, 0x5678);
}

TEST(an_unknown_pad_is_named_and_works_once_it_has_a_line) {
    static const char *const FILES[] = {
        "%s,Odd Pad,a:b7,platform:%s,",
        "\xef\xbb\xbf%s,Odd Pad,a:b7,platform:%s,\r\n# A comment\r\n",
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Rig rig = rig_open();
        SDL_Joystick *pad = plug_in_unknown(&rig);
        assert_true(toasts_say(&rig.ui->toasts, "'Odd Pad'"));
        assert_true(toasts_say(&rig.ui->toasts, "gamecontrollerdb.txt"));
        char guid[2 * sizeof(SDL_JoystickGUID) + 1];
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), guid, sizeof guid);
        unplug(&rig, pad);

        char *text = string_format(FILES[i], guid, SDL_GetPlatform());
        folder_write(rig.data, "gamecontrollerdb.txt", text);
        free(text);
        rig.ui->toasts.count = 0;
        pad = plug_in_unknown(&rig);
        assert_int_equal(rig.ui->toasts.count, 0);
        press(&rig, pad, 7);
        assert_string_equal(rig_screen(&rig), "play");
        unplug(&rig, pad);
        rig_close(&rig);
    }
}

TEST(a_pipe_in_place_of_the_mappings_is_reported_and_pads_still_work) {
    Rig rig = rig_open();
    assert_int_equal(os_make_folders(rig.data), 0);
    assert_int_equal(mkfifo(folder_path(rig.data, "gamecontrollerdb.txt"), 0600), 0);
    SDL_Joystick *pad = plug_in(&rig);
    assert_true(toasts_say(&rig.ui->toasts, "Could not read gamecontrollerdb.txt"));
    press(&rig, pad, PAD(A));
    assert_string_equal(rig_screen(&rig), "play");
    unplug(&rig, pad);
    rig_close(&rig);
}

TEST(a_steering_wheel_is_not_taken_for_a_pad) {
    Rig rig = rig_open();
    unplug(&rig, plug_in_make(&rig, SDL_JOYSTICK_TYPE_WHEEL, 0x046d, 0xc294));
    assert_int_equal(rig.ui->toasts.count, 0);
    rig_close(&rig);
}

TEST(joy_cons_have_their_own_labels) {
    enum { NINTENDO = 0x057e, LEFT = 0x2006, RIGHT = 0x2007, PAIR = 0x2008 };
    static const struct {
        Uint16 product;
        const char *jump, *rewind, *pause;
    } MAKES[] = {{LEFT, "Right button", "SL", "Minus"},
                 {RIGHT, "X", "SL", "Plus"},
                 {PAIR, "A", "L", "Plus"}};
    Rig rig = rig_open();
    for (int i = 0; i < COUNT_OF(MAKES); i++) {
        SDL_Joystick *pad =
            plug_in_make(&rig, SDL_JOYSTICK_TYPE_GAMECONTROLLER, NINTENDO, MAKES[i].product);
        press(&rig, pad, PAD(Y));
        assert_string_equal(input_label(&rig.ui->input, ACTION_JUMP).text, MAKES[i].jump);
        assert_string_equal(input_label(&rig.ui->input, ACTION_REWIND).text, MAKES[i].rewind);
        assert_string_equal(input_label(&rig.ui->input, ACTION_PAUSE).text, MAKES[i].pause);
        unplug(&rig, pad);
    }
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_between_two_ticks_is_held_for_one),
        cmocka_unit_test(a_release_and_a_press_between_two_ticks_give_a_released_tick),
        cmocka_unit_test(a_button_is_held_while_any_of_its_keys_is),
        cmocka_unit_test(losing_the_focus_releases_everything_and_pauses),
        cmocka_unit_test(a_held_escape_opens_the_pause_menu_once),
        cmocka_unit_test(a_held_arrow_scrolls_a_menu_to_its_end),
        cmocka_unit_test(keys_that_work_the_pause_menu_never_reach_the_ball),
        cmocka_unit_test(keys_are_bound_by_place_whatever_the_layout_calls_them),
        cmocka_unit_test(a_named_key_follows_the_layout_and_lets_go_though_that_changes),
        cmocka_unit_test(two_keys_of_one_name_hold_it_until_both_are_up),
        cmocka_unit_test(on_an_ordinary_layout_every_key_is_its_own_place),
        cmocka_unit_test(every_control_has_a_name_of_its_own_in_the_settings_file),
        cmocka_unit_test(every_default_binding_names_a_control),
        cmocka_unit_test(a_key_is_rebound_and_prompts_follow),
        cmocka_unit_test(no_rebinding_locks_a_player_out_of_the_menus),
        cmocka_unit_test(a_pad_opens_the_history_and_watches_a_best),
        cmocka_unit_test(a_pad_plays_a_level_though_unplugged_half_way),
        cmocka_unit_test(an_idle_stick_does_not_drift_through_a_menu),
        cmocka_unit_test(a_second_pad_neither_releases_nor_pauses_the_first),
        cmocka_unit_test(an_unknown_pad_is_named_and_works_once_it_has_a_line),
        cmocka_unit_test(a_pipe_in_place_of_the_mappings_is_reported_and_pads_still_work),
        cmocka_unit_test(a_steering_wheel_is_not_taken_for_a_pad),
        cmocka_unit_test(joy_cons_have_their_own_labels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
