/* The editor's screens, by mouse and keys. What each tool writes is tested in tests/edit/. */
#include "app/rig.h"

#include "base/mem.h"
#include "base/path.h"
#include "level/read.h"
#include "screens/editor/commands.h"
#include "screens/routes.h"
#include "ui/style.h"
#include "view/sprite.h"

#include <stdlib.h>

#define FLAT "[map]\n..........\n..........\n.S......G.\nXXXXXXXXXX\n"

static Editor *editor_of(const Rig *rig) {
    for (int i = 0; i < rig->ui->screens.count; i++)
        if (rig->ui->screens.open[i]->kind->editing) return (Editor *)rig->ui->screens.open[i];
    fail_msg("the editor is not open");
    return NULL;
}

static void edit(Rig *rig, const char *path) {
    go_to_editor(rig->ui, path);
    rig_wait(rig, 0);
}

static Rig rig_editing(const char *text) {
    Rig rig = rig_open();
    edit(&rig, folder_write(rig.folder, "a.level", text));
    return rig;
}

static const char *shown(Rig *rig) {
    rig_wait(rig, 0);
    level_view_update(&editor_of(rig)->view, rig->ui, true);
    return editor_of(rig)->view.preview->text->bytes.chars;
}

static void mouse(Rig *rig, Uint32 type, int button, int x, int y) {
    Vec at = viewport_to_screen(&editor_of(rig)->view.viewport, vec(x + 0.5, y + 0.5));
    SDL_MouseMotionEvent motion = {type, .state = button ? (Uint32)SDL_BUTTON(button) : 0,
                                   .x = (int)at.x, .y = (int)at.y, .xrel = 1};
    SDL_MouseButtonEvent click = {type, .button = (Uint8)button, .x = (int)at.x, .y = (int)at.y};
    rig_send(rig, type == SDL_MOUSEMOTION ? (SDL_Event){.motion = motion}
                                          : (SDL_Event){.button = click});
}

static void drag_with(Rig *rig, int button, int x, int y, int to_x, int to_y) {
    mouse(rig, SDL_MOUSEBUTTONDOWN, button, x, y);
    mouse(rig, SDL_MOUSEMOTION, button, to_x, to_y);
    mouse(rig, SDL_MOUSEBUTTONUP, button, to_x, to_y);
}

static void drag(Rig *rig, int x, int y, int to_x, int to_y) {
    drag_with(rig, SDL_BUTTON_LEFT, x, y, to_x, to_y);
}

static void click(Rig *rig, int x, int y) { drag(rig, x, y, x, y); }

static void with_ctrl(Rig *rig, SDL_Scancode key) {
    rig_key(rig, KEY(LCTRL), true);
    rig_tap(rig, key);
    rig_key(rig, KEY(LCTRL), false);
}

static void take(Rig *rig, const char *name) {
    commands_choose_swatch(editor_of(rig), palette_find(name));
}

static void type_text(Rig *rig, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    rig_send(rig, event);
}

static void roll_home(Rig *rig) {
    rig_finish_level(rig);
    rig_tap(rig, KEY(RETURN));
    assert_string_equal(rig_screen(rig), "editor");
}

TEST(a_stroke_shows_while_it_is_drawn_and_is_one_step_to_undo) {
    Rig rig = rig_editing(FLAT);
    mouse(&rig, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 2, 3);
    mouse(&rig, SDL_MOUSEMOTION, SDL_BUTTON_LEFT, 5, 3);
    assert_non_null(strstr(shown(&rig), "..####...."));
    rig_tap(&rig, KEY(ESCAPE));
    assert_string_equal(shown(&rig), FLAT);
    drag(&rig, 2, 3, 5, 3);
    drag_with(&rig, SDL_BUTTON_RIGHT, 3, 3, 4, 3);
    assert_non_null(strstr(shown(&rig), "..#..#...."));
    assert_true(rig_titled(&rig, "unsaved"));
    with_ctrl(&rig, KEY(Z));
    with_ctrl(&rig, KEY(Z));
    assert_string_equal(shown(&rig), FLAT);
    assert_false(rig_titled(&rig, "unsaved"));
    with_ctrl(&rig, KEY(Y));
    with_ctrl(&rig, KEY(S));
    assert_file_holds(rig.folder, "a.level", shown(&rig));
    assert_non_null(strstr(shown(&rig), "..####...."));
    rig_close(&rig);
}

TEST(a_large_map_is_read_on_another_thread_and_catches_up) {
    Text text = {0};
    for (int y = 0; y < 100; y++)
        text_add_format(&text, "%-199s%c\n",
                        y == 98   ? "...S"
                        : y == 99 ? "XXXXXX"
                                  : ".",
                        y ? '.' : 'G');
    Rig rig = rig_editing(text.chars);
    level_view_look_at(&editor_of(&rig)->view, rig.ui, vec(5, 3));
    for (int x = 5; x < 9; x++) click(&rig, x, 3);
    assert_non_null(strstr(shown(&rig), ".    #### "));
    click(&rig, 5, 5);
    rig_wait(&rig, 0);
    text_free(&text);
    rig_close(&rig);
}

TEST(a_selection_moves_and_goes_through_the_clipboard) {
    Rig rig = rig_editing(FLAT);
    rig_tap(&rig, KEY(V));
    drag(&rig, 0, 0, 1, 1);
    with_ctrl(&rig, KEY(X));
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, ".S\nXX\n");
    SDL_free(copied);
    with_ctrl(&rig, KEY(V));
    mouse(&rig, SDL_MOUSEMOTION, 0, 3, 3);
    click(&rig, 3, 3);
    drag(&rig, 3, 2, 5, 2);
    assert_string_equal(shown(&rig), "[map]\n......S...\n.....XX...\n........G.\n..XXXXXXXX\n");
    SDL_SetClipboardText("Dear Santa");
    with_ctrl(&rig, KEY(V));
    assert_true(toasts_say(&rig.ui->toasts, "holds no map"));
    rig_close(&rig);
}

TEST(a_click_inserts_a_line_and_the_other_button_deletes_one) {
    Rig rig = rig_editing(FLAT);
    rig_tap(&rig, KEY(C));
    drag_with(&rig, SDL_BUTTON_RIGHT, 0, 1, 0, 1);
    rig_tap(&rig, KEY(W));
    drag_with(&rig, SDL_BUTTON_RIGHT, 0, 3, 0, 3);
    click(&rig, 0, 0);
    assert_string_equal(shown(&rig), "[map]\n.........\nS......G.\n.........\nXXXXXXXXX\n");
    rig_close(&rig);
}

TEST(a_form_steps_and_types_values_and_refuses_a_wrong_one) {
    Rig rig = rig_editing(FLAT);
    take(&rig, "sign");
    click(&rig, 3, 1);
    rig_type(&rig, "!");
    type_text(&rig, "Say \"hi\"; or no");
    rig_type(&rig, "ll");
    rig_tap(&rig, KEY(BACKSPACE));
    rig_type(&rig, "!<");
    take(&rig, "wind");
    click(&rig, 5, 3);
    rig_tap(&rig, KEY(V));
    click(&rig, 5, 3);
    rig_type(&rig, "ld!");
    type_text(&rig, "lots");
    rig_type(&rig, "!");
    assert_string_equal(rig_screen(&rig), "typing");
    rig_type(&rig, "<!");
    type_text(&rig, "12,5");
    rig_type(&rig, "!<");
    rig_tap(&rig, KEY(TAB));
    rig_type(&rig, "ddrrdrldrldr<");
    assert_string_equal(
        shown(&rig),
        "[level]\nballs = 2\nsnowman = 1\ntheme = noon\n\n"
        "[map]\n.....w....\n..........\n.S.s....G.\nXXXXXXXXXX\n\n"
        "[legend]\ns = sign text=\"Say \\\"hi\\\"; orno\"\nw = wind dir=right force=12.5\n");
    assert_int_equal(editor_of(&rig)->view.preview->messages.count, 0);
    rig_close(&rig);
}

TEST(a_plates_form_changes_what_it_does_to_each_door) {
    Rig rig =
        rig_editing("S.a.A.B.G\nXXXXXXXXX\n[legend]\na = plate opens=A\nA = door\nB = door\n");
    rig_tap(&rig, KEY(V));
    click(&rig, 2, 1);
    rig_type(&rig, "uulur");
    with_ctrl(&rig, KEY(Z));
    rig_type(&rig, "r<");
    assert_non_null(strstr(shown(&rig), "a = plate closes=B,A\n"));
    click(&rig, 2, 1);
    rig_type(&rig, "u!");
    assert_string_equal(shown(&rig), "S...A.B.G\nXXXXXXXXX\n[legend]\nA = door\nB = door\n");
    rig_close(&rig);
}

TEST(only_a_run_from_the_start_with_no_trial_balls_is_kept) {
    Rig rig = rig_editing(FLAT);
    mouse(&rig, SDL_MOUSEMOTION, 0, 6, 0);
    rig_tap(&rig, KEY(P));
    roll_home(&rig);
    assert_true(editor_of(&rig)->run.way.marks->at.x > 6);
    rig_tap(&rig, KEY(K));
    assert_true(toasts_say(&rig.ui->toasts, "from the start"));

    take(&rig, "trial-ball");
    click(&rig, 9, 1);
    click(&rig, 9, 1);
    rig_tap(&rig, KEY(RETURN));
    roll_home(&rig);
    rig_tap(&rig, KEY(K));
    assert_file_holds(rig.folder, "a.level", FLAT);
    Verdict verdict;
    drag_with(&rig, SDL_BUTTON_RIGHT, 9, 1, 9, 1);
    rig_tap(&rig, KEY(RETURN));
    roll_home(&rig);
    rig_tap(&rig, KEY(K));
    assert_file_holds(rig.folder, "a.level", "[level]\npar = 1\n\n" FLAT);
    assert_int_equal(os_file_kind(folder_path(rig.folder, "a.replay")), FILE_PLAIN);
    Replay last = rig_last_replay(&rig, &verdict);
    assert_true(verdict.finished);
    replay_free(&last);
    rig_close(&rig);
}

TEST(a_level_with_errors_can_be_edited_but_not_played) {
    Rig rig = rig_editing("S..\nXXX\n");
    rig_tap(&rig, KEY(RETURN));
    assert_true(toasts_say(&rig.ui->toasts, "has no pole"));
    take(&rig, "pole");
    click(&rig, 2, 1);
    rig_tap(&rig, KEY(RETURN));
    assert_string_equal(rig_screen(&rig), "trial");
    rig_close(&rig);
}

static const LastRun *ask_solver(Rig *rig) {
    rig_tap(rig, KEY(Q));
    while (editor_of(rig)->inquiry) rig_wait(rig, 0.01);
    return &editor_of(rig)->run;
}

TEST(the_solver_answers_with_threads_and_without) {
    Rig rig = rig_editing(FLAT);
    for (int desktop = 1; desktop >= 0; desktop--) {
        rig.ui->host.desktop = desktop;
        const LastRun *run = ask_solver(&rig);
        assert_true(run->keepable && run->way.count > 0 && strstr(run->caption, "Yes"));
        drag(&rig, 7, 1, 7, 3);
        drag(&rig, 7, 3, 9, 3);
        run = ask_solver(&rig);
        assert_true(!run->finished && strstr(run->caption, "walled in"));
        with_ctrl(&rig, KEY(Z));
        with_ctrl(&rig, KEY(Z));
    }
    rig.ui->host.desktop = true;
    rig_tap(&rig, KEY(Q));
    rig_close(&rig);
}

TEST(a_campaign_level_is_edited_as_a_copy_by_every_way_in) {
    Rig rig = rig_open();
    char *path = path_join(rig.campaign, "1-low-hills/1-one.level");
    uint64_t stamp = os_file_stamp(path);
    for (int way = 0; way < 3; way++) {
        if (way == 0) edit(&rig, path);
        if (way == 1) rig_type(&rig, "d!"), rig_tap(&rig, KEY(E));
        if (way == 2) rig_type(&rig, "!<dd!");
        rig_wait(&rig, 0);
        click(&rig, 0, 3);
        rig_type(&rig, "<d!");
    }
    assert_int_equal(os_file_stamp(path), stamp);
    assert_int_equal(store_list_own_levels(&rig.ui->store)->count, 3);
    edit(&rig, folder_path(rig.campaign, "new.level"));
    with_ctrl(&rig, KEY(S));
    assert_int_equal(os_file_kind(folder_path(rig.campaign, "new.level")), FILE_MISSING);
    free(path);
    rig_close(&rig);
}

TEST(a_copy_or_a_new_level_is_never_a_file_that_was_there) {
    Rig rig = rig_open();
    go_to_editor_on_copy(rig.ui, folder_write(rig.data, "levels/mine.level", FLAT));
    rig_wait(&rig, 0);
    assert_true(rig_titled(&rig, "mine-2.level"));
    rig_close(&rig);
}

TEST(work_that_is_left_unsaved_is_back_after_a_restart) {
    Rig rig = rig_open();
    rig_type(&rig, "ddd!!");
    rig_wait(&rig, 0);
    click(&rig, 0, 8);
    rig_restart(&rig);
    assert_file_holds(rig.data, "levels/my-level.level", LEVEL_STARTER);
    rig_type(&rig, "ddd!");
    rig_tap(&rig, KEY(E));
    assert_non_null(strstr(shown(&rig), "\n#......"));
    rig_type(&rig, "<dd!");
    assert_string_equal(shown(&rig), LEVEL_STARTER);
    rig_close(&rig);
}

TEST(every_swatch_and_button_has_a_picture_and_no_key_has_two_commands) {
    Rig rig = rig_open();
    Canvas *canvas = rig.ui->canvas;
    for (int i = 0; i < palette_count(); i++) {
        const char *name = palette_swatch(i).name;
        if (!sprite_exists(canvas, sprite_name("editor/%s", name).chars) &&
            !sprite_exists(canvas, name))
            fail_msg("the palette has no picture of %s", name);
    }
    for (int i = 0; i < EDITOR_COMMAND_COUNT; i++) {
        const EditorCommand *command = &EDITOR_COMMANDS[i];
        if (command->icon)
            assert_true(sprite_exists(canvas, sprite_name("editor/%s", command->icon).chars));
        for (const EditorCommand *other = EDITOR_COMMANDS; other < command; other++)
            assert_memory_not_equal(other->shortcuts, command->shortcuts, sizeof(Shortcut));
    }
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_shows_while_it_is_drawn_and_is_one_step_to_undo),
        cmocka_unit_test(a_large_map_is_read_on_another_thread_and_catches_up),
        cmocka_unit_test(a_selection_moves_and_goes_through_the_clipboard),
        cmocka_unit_test(a_click_inserts_a_line_and_the_other_button_deletes_one),
        cmocka_unit_test(a_form_steps_and_types_values_and_refuses_a_wrong_one),
        cmocka_unit_test(a_plates_form_changes_what_it_does_to_each_door),
        cmocka_unit_test(only_a_run_from_the_start_with_no_trial_balls_is_kept),
        cmocka_unit_test(a_level_with_errors_can_be_edited_but_not_played),
        cmocka_unit_test(the_solver_answers_with_threads_and_without),
        cmocka_unit_test(a_campaign_level_is_edited_as_a_copy_by_every_way_in),
        cmocka_unit_test(a_copy_or_a_new_level_is_never_a_file_that_was_there),
        cmocka_unit_test(work_that_is_left_unsaved_is_back_after_a_restart),
        cmocka_unit_test(every_swatch_and_button_has_a_picture_and_no_key_has_two_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
