/* Taking a ball back, fast-forward, and the warning before a first rewind. */
#include "app/rig.h"

#include "screens/routes.h"

static const char LONG_WAY[] = "[map]\n.S......................................................G.\n"
                               "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n";

static Rig play_long_way(void) {
    Rig rig = rig_open();
    go_to_level(rig.ui, folder_write(rig.folder, "a.level", LONG_WAY));
    rig_wait(&rig, 1);
    return rig;
}

/* Leaves two balls, 3 s and 2 s along, and then a third has come. */
static Rig leave_two_balls(void) {
    Rig rig = play_long_way();
    for (int seconds = 3; seconds >= 2; seconds--) {
        rig_hold(&rig, KEY(RIGHT), seconds);
        rig_tap(&rig, KEY(X));
        rig_wait(&rig, 2);
    }
    return rig;
}

static void assert_rolled(Rig *rig, int seconds, int balls) {
    Verdict verdict;
    Replay replay = rig_last_replay(rig, &verdict);
    assert_int_equal(replay.assists, ASSIST_REWIND);
    assert_int_equal(verdict.balls_used, balls);
    assert_false(verdict.diverged);
    int ticks = seconds * TICKS_PER_SECOND;
    assert_in_range(ticks_holding(&replay, BUTTON_RIGHT), ticks - 4, ticks + 4);
    replay_free(&replay);
    rig_close(rig);
}

TEST(one_press_takes_back_the_ball_that_is_being_steered) {
    Rig rig = leave_two_balls();
    rig_hold(&rig, KEY(RIGHT), 1);
    rig_tap(&rig, KEY(Q));
    rig_wait(&rig, 1);
    assert_rolled(&rig, 3 + 2, 3);
}

TEST(a_ball_that_has_only_just_come_gives_way_to_the_one_before) {
    Rig rig = leave_two_balls();
    rig_tap(&rig, KEY(Q));
    assert_rolled(&rig, 3, 2);

    rig = leave_two_balls();
    rig_hold(&rig, KEY(RIGHT), 1);
    rig_tap(&rig, KEY(Q));
    rig_tap(&rig, KEY(Q));
    assert_rolled(&rig, 3, 2);
}

TEST(fast_forward_runs_four_ticks_for_one_and_is_no_assist) {
    Rig rig = play_long_way();
    rig_key(&rig, KEY(F), true);
    rig_hold(&rig, KEY(RIGHT), 1);
    Replay replay = rig_last_replay(&rig, NULL);
    assert_in_range(replay_ticks(&replay), 4 * TICKS_PER_SECOND - 8, 4 * TICKS_PER_SECOND + 8);
    assert_int_equal(replay_assists(&replay), 0);
    replay_free(&replay);
    rig_close(&rig);
}

static unsigned assists_after_rewinding(Rig *rig) {
    rig_restart(rig);
    rig_type(rig, "!");
    rig_wait(rig, 1);
    rig_hold(rig, KEY(LEFT), 2);
    rig_hold(rig, KEY(BACKSPACE), 0.2);
    Replay replay = rig_last_replay(rig, NULL);
    unsigned assists = replay.assists;
    replay_free(&replay);
    return assists;
}

TEST(only_the_first_rewind_ever_is_held_up_by_a_warning) {
    Rig rig = rig_open();
    assert_int_equal(assists_after_rewinding(&rig), 0);
    assert_int_equal(assists_after_rewinding(&rig), ASSIST_REWIND);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_takes_back_the_ball_that_is_being_steered),
        cmocka_unit_test(a_ball_that_has_only_just_come_gives_way_to_the_one_before),
        cmocka_unit_test(fast_forward_runs_four_ticks_for_one_and_is_no_assist),
        cmocka_unit_test(only_the_first_rewind_ever_is_held_up_by_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
