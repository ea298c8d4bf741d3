/* Building a run by hand: breakpoints, the inspector, and saving a take-over. All by keys. */
#include "app/rig.h"

#include "base/path.h"
#include "play/inspector.h"
#include "play/take_over.h"
#include "screens/routes.h"

#include <stdlib.h>

#define LEVEL                                                                                      \
    "[map]\n..........................\n..S.....................G.\nXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
#define HEAD "[replay]\nrules = 2\nlevel = a.level\n"
#define INPUTS "[inputs]\n; off we go\n10 R\n; break\n20 R ; roll\n5 L\n"
#define MARK "assists = slow-speed playback\n"
#define JUMPED "[inputs]\n; off we go\n10 R\n; break\n3 J ; roll\n17 R\n5 L\n"

/* Watches it as far as the breakpoint, takes over, and steps three ticks with Jump held. */
static void jump_at_the_break(Rig *rig, const char *path) {
    go_to_replay(rig->ui, path);
    rig_wait(rig, 0.5);
    rig_tap(rig, KEY(T));
    rig_key(rig, KEY(SPACE), true);
    for (int i = 0; i < 3; i++) rig_tap(rig, KEY(PERIOD));
    rig_key(rig, KEY(SPACE), false);
    assert_string_equal(rig_screen(rig), "play");
}

static Rig rig_taken_over(void) {
    Rig rig = rig_open();
    folder_write(rig.folder, "a.level", LEVEL);
    jump_at_the_break(&rig, folder_write(rig.folder, "a.replay", HEAD INPUTS));
    return rig;
}

static int ticks_on_taking_over(Rig *rig) {
    rig_tap(rig, KEY(T));
    rig_wait(rig, 0);
    Replay replay = rig_last_replay(rig, NULL);
    int ticks = replay_ticks(&replay);
    replay_free(&replay);
    return ticks;
}

static void assert_copy_jumps(const Rig *rig, const char *name) {
    char *folder = path_join(rig->data, TAKE_OVERS_FOLDER);
    Diagnostics faults = {0};
    Recording *copy =
        recording_read(document_open(folder_path(folder, name), REPLAY_MAX_BYTES, &faults));
    assert_non_null(copy);
    assert_int_equal(ticks_holding(&copy->file.replay, BUTTON_JUMP), 3);
    assert_true(copy->file.replay.assists & ASSIST_PLAYBACK);
    assert_false(replay_verify(&copy->file.replay, copy->file.level).diverged);
    recording_free(copy);
    free(folder);
}

TEST(a_reload_stops_at_the_last_breakpoint) {
    Rig rig = rig_open();
    go_to_replay(rig.ui, folder_write(rig.folder, "a.replay", LEVEL "[inputs]\n600\n"));
    rig_wait(&rig, 0.2);
    folder_write(rig.folder, "a.replay", LEVEL "[inputs]\n7\n; break\n400\n; break\n200\n");
    rig_wait(&rig, 1);
    assert_true(toasts_say(&rig.ui->toasts, "breakpoint in line 9"));
    uint64_t with_panel = rig_picture_hash(&rig);
    rig_tap(&rig, KEY(F7));
    rig_wait(&rig, 0);
    assert_int_not_equal(rig_picture_hash(&rig), with_panel);
    assert_int_equal(ticks_on_taking_over(&rig), 407);
    rig_close(&rig);
}

TEST(an_edit_of_the_inputs_leaves_the_version_before_as_a_ghost) {
    Rig rig = rig_open();
    go_to_replay(rig.ui, folder_write(rig.folder, "a.replay", LEVEL "[inputs]\n60 R\n"));
    rig_wait(&rig, 0.2);
    folder_write(rig.folder, "a.replay", LEVEL "[inputs]\n60 R\n; break\n");
    rig_wait(&rig, 0.2);
    rig_tap(&rig, KEY(G));
    assert_false(toasts_say(&rig.ui->toasts, "Ghosts"));
    folder_write(rig.folder, "a.replay", LEVEL "[inputs]\n9\n51 R\n; break\n");
    rig_wait(&rig, 0.2);
    rig_tap(&rig, KEY(G));
    assert_true(toasts_say(&rig.ui->toasts, "Ghosts hidden"));
    rig_close(&rig);
}

TEST(a_take_over_is_spliced_in_and_watched_from_where_it_ended) {
    Rig rig = rig_taken_over();
    rig_tap(&rig, KEY(F8));
    rig_wait(&rig, 0.5);
    assert_file_holds(rig.folder, "a.replay", HEAD MARK JUMPED);
    assert_file_holds(rig.data, REPLACED_NAME, HEAD INPUTS);
    assert_string_equal(rig_screen(&rig), "watch");
    assert_int_equal(ticks_on_taking_over(&rig), 13);
    rig_close(&rig);
}

TEST(the_menu_can_end_the_file_there_or_leave_it_alone) {
    Rig rig = rig_taken_over();
    rig_type(&rig, "<dddd!");
    rig_wait(&rig, 0);
    assert_string_equal(rig_screen(&rig), "watch");
    rig_tap(&rig, KEY(T));
    rig_tap(&rig, KEY(F8));
    assert_true(toasts_say(&rig.ui->toasts, "Nothing new"));
    assert_file_holds(rig.folder, "a.replay", HEAD INPUTS);
    rig_type(&rig, "<ddd!");
    assert_file_holds(rig.folder, "a.replay",
                      HEAD "assists = playback\n[inputs]\n; off we go\n10 R\n; break\n; roll\n");
    rig_close(&rig);
}

TEST(a_comment_that_was_typed_meanwhile_stays) {
    Rig rig = rig_taken_over();
    folder_write(rig.folder, "a.replay", HEAD INPUTS "; a new thought\n");
    rig_tap(&rig, KEY(F8));
    assert_file_holds(rig.folder, "a.replay", HEAD MARK JUMPED "; a new thought\n");
    rig_close(&rig);
}

TEST(inputs_that_were_changed_meanwhile_stay_and_so_does_the_take_over) {
    static const char *const CHANGES[] = {HEAD INPUTS "9 R\n", HEAD INPUTS "half a li"};
    for (int i = 0; i < 2; i++) {
        Rig rig = rig_taken_over();
        folder_write(rig.folder, "a.replay", CHANGES[i]);
        folder_write(rig.folder, "a-take-1.replay", "an earlier one");
        rig_tap(&rig, KEY(F8));
        assert_file_holds(rig.folder, "a.replay", CHANGES[i]);
        assert_file_holds(rig.folder, "a-take-1.replay", "an earlier one");
        assert_file_holds(rig.folder, "a-take-2.replay", HEAD MARK JUMPED);
        assert_true(toasts_say(&rig.ui->toasts, "a-take-2.replay"));
        rig_close(&rig);
    }
}

TEST(the_campaign_the_bests_and_a_run_are_never_written) {
    static const char REPLAY[] = "[replay]\n" LEVEL INPUTS,
                      RUN[] = "[run]\n[replay]\n" LEVEL INPUTS;
    Rig rig = rig_open();
    const struct {
        const char *folder, *name, *text, *copy;
    } FILES[] = {{rig.campaign, "1-low-hills/1-one.replay", REPLAY, "1-one-take-1.replay"},
                 {rig.data, "bests/one/0.time.replay", REPLAY, "0.time-take-1.replay"},
                 {rig.folder, "all.run", RUN, "all-take-1.replay"}};
    for (int i = 0; i < 3; i++) {
        jump_at_the_break(&rig, folder_write(FILES[i].folder, FILES[i].name, FILES[i].text));
        rig_tap(&rig, KEY(F8));
        rig_wait(&rig, 0);
        assert_file_holds(FILES[i].folder, FILES[i].name, FILES[i].text);
        assert_copy_jumps(&rig, FILES[i].copy);
    }
    rig_close(&rig);
}

TEST(on_a_full_disk_the_file_stays_whole_and_play_goes_on) {
    Rig rig = rig_taken_over();
    disk_set_full(true);
    rig_tap(&rig, KEY(F8));
    disk_set_full(false);
    rig_wait(&rig, 0);
    assert_file_holds(rig.folder, "a.replay", HEAD INPUTS);
    assert_string_equal(rig_screen(&rig), "play");
    rig_tap(&rig, KEY(F8));
    assert_file_holds(rig.folder, "a.replay", HEAD MARK JUMPED);
    rig_close(&rig);
}

static bool jumps(const Events *events) {
    for (int i = 0; i < events->count; i++)
        if (events->list[i].kind == EVENT_JUMP) return true;
    return false;
}

TEST(coyote_time_is_shown_for_just_as_long_as_a_press_would_jump) {
    Level *level =
        level_from("[map]\n.S.......G\nXXX......X\n.........X\n.........X\nXXXXXXXXXX\n");
    Sim *sim = sim_new(level);
    World *world = world_new(), *trial = world_new();
    sim_start(sim, world, NULL);
    int with = 0, without = 0;
    while (without < 3) {
        sim_tick(sim, world, BUTTON_RIGHT);
        if (ball_grounded(&world->balls[0])) continue;
        world_copy(trial, world);
        bool shown = inspector_coyote_ticks(&world->balls[0]) > 0;
        assert_int_equal(jumps(sim_tick(sim, trial, BUTTON_JUMP)), shown);
        ++*(shown ? &with : &without);
    }
    assert_true(with > 3);
    free(trial);
    free(world);
    sim_free(sim);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_stops_at_the_last_breakpoint),
        cmocka_unit_test(an_edit_of_the_inputs_leaves_the_version_before_as_a_ghost),
        cmocka_unit_test(a_take_over_is_spliced_in_and_watched_from_where_it_ended),
        cmocka_unit_test(the_menu_can_end_the_file_there_or_leave_it_alone),
        cmocka_unit_test(a_comment_that_was_typed_meanwhile_stays),
        cmocka_unit_test(inputs_that_were_changed_meanwhile_stay_and_so_does_the_take_over),
        cmocka_unit_test(the_campaign_the_bests_and_a_run_are_never_written),
        cmocka_unit_test(on_a_full_disk_the_file_stays_whole_and_play_goes_on),
        cmocka_unit_test(coyote_time_is_shown_for_just_as_long_as_a_press_would_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
