/* The seesaw: a balance, and a catapult. */
#include "play.h"

#define LEGEND "[legend]\ns = seesaw\na = ball active\nb = ball size=3 active\nk = crate weight=1\n"

static double tilt(void) { return part('s')->axis.y; }

TEST(it_balances_by_weight_times_arm) {
    start("..1.....2\n..sssssssss\n.\n.\nS\nXXXXXXXXXXXXXX\n" LEGEND);
    settle();
    assert_near(tilt(), 0, 0.02);
    start("..1......2\n..sssssssss\n.\n.\nS\nXXXXXXXXXXXXXX\n" LEGEND);
    settle();
    assert_true(tilt() < -0.45);
    start("..2....4\n..sssssssss\n.\n.\nS\nXXXXXXXXXXXXXX\n" LEGEND);
    settle();
    assert_true(tilt() > 0.45);
}

TEST(a_snowman_weighs_on_it_with_all_of_its_balls) {
    start("...a\n...2.....3\n..sssssssss\n.\n.\n.\nXXXXXXXXXXXXXX\n" LEGEND);
    settle();
    assert_int_equal(beneath(1), 2);
    assert_near(tilt(), 0, 0.02);
}

TEST(it_stops_at_the_terrain_or_at_its_limit_and_levels_when_emptied) {
    start("..b\n..ssssss\nXXXXXXXXXXXX\n" LEGEND);
    settle();
    assert_near(machine('s')->bounds.low.y, 1, 0.01);
    start("....b\n....ssssss\n.\n.\nXXXXXXXXXXXX\n" LEGEND);
    settle();
    assert_near(tilt(), 0.5, 1e-6);
    assert_true(play.seen[EVENT_KNOCK] > 0);
    hold(SECOND, L);
    assert_true(settle() < 3 * SECOND);
    assert_near(tilt(), 0, 0.005);
}

TEST(a_ball_rolls_up_its_lowered_end_and_stops_and_jumps_on_it) {
    start(".......3\n.a....ssssssss\nXXXXXXXXXXXXXXXXXX\n" LEGEND);
    settle();
    launch(1, vec(9.2, 2.8), vec(0, 0));
    settle();
    roll_to(2, 6.8, NONE);
    assert_true(play.seen[EVENT_CREAK] > 0);
    settle();
    double x = x_of(2), y = underside(2);
    assert_true(y > 1.1);
    hold(SECOND, NONE);
    assert_near(x_of(2), x, 1e-9);
    assert_near(highest_of(2, SECOND / 2, J) - y, 2.4, 0.1);
}

TEST(it_throws_a_steered_ball_a_snowman_and_a_crate) {
    start(".a\n.ssssss.X.4\nXXXXXXXXXXXXXX\n" LEGEND);
    settle();
    launch(2, vec(6.5, 10), vec(0, 0));
    assert_true(highest_of(1, 2 * SECOND, NONE) > 8);
    assert_int_equal(play.seen[EVENT_THROW], 1);

    start(".a\n.1\n.ssssss.X.4\nXXXXXXXXXXXXXX\n" LEGEND);
    settle();
    launch(3, vec(6.5, 10), vec(0, 0));

    for (int tick = 0; tick < SECOND && ball(2)->body.velocity.y < 5; tick++) hold(1, NONE);
    assert_near(ball(1)->body.velocity.y, ball(2)->body.velocity.y, 2);
    assert_true(highest_of(2, SECOND, NONE) > 6);
    assert_int_equal(beneath(1), 2);

    start(".k\n.ssssss.X.b\nXXXXXXXXXXXXXX\n" LEGEND);
    settle();
    launch(1, vec(6.5, 10), vec(0, 0));
    hold(SECOND, NONE);
    assert_true(part('k')->position.y > 6);
}

TEST(a_thrown_ball_steers_as_in_a_jump) {
    start("......a\n......ssssss.X.4\nXXXXXXXXXXXXXXXXXXX\n" LEGEND);
    settle();
    launch(2, vec(11.5, 10), vec(0, 0));
    hold_until(EVENT_THROW, NONE);
    hold(SECOND / 2, L);
    assert_near(ball(1)->body.velocity.x, -8, 0.2);
}

TEST(a_falling_snowman_throws_as_one_ball_of_its_weight) {
    start(".1\n.ssssss.X.b\nXXXXXXXXXXXXXX\n" LEGEND);
    settle();
    launch(2, vec(6.5, 7.9), vec(0, 0));
    double by_one = highest_of(1, 2 * SECOND, NONE);
    start(".1........a\n.ssssss.X.2\nXXXXXXXXXXXXXX\n" LEGEND);
    settle();
    launch(2, vec(6.5, 7.65 + 1.07), vec(0, 0));
    launch(3, vec(6.5, 7.65), vec(0, 0));
    assert_near(highest_of(1, 2 * SECOND, NONE), by_one, 0.4);
}

TEST(two_balls_that_throw_each_other_go_lower_each_time) {
    start("X.1......X.S\nX.ssssss.X\nXXXXXXXXXXXXX\n" LEGEND);
    settle();
    launch(2, vec(7.5, 8.4), vec(0, 0));
    assert_true(highest_of(1, 10 * SECOND, NONE) < 8);
    assert_true(all_is_at_rest());
}

TEST(one_that_is_drawn_through_a_beam_still_comes_to_rest) {
    start("......r\n...ssssssss\nS.......r\n.\nXXXXXXXXXXXXXX\n" LEGEND "r = beam\n");
    assert_true(settle() < 10 * SECOND);
}

TEST(nothing_passes_through_its_plank) {
    for (int i = 0; i < 40; i++) {
        start(".\n.\n.\n..ssssss\n.\n.\n.\nS\nXXXXXXXXXXXX\n" LEGEND
              "[rules]\nmax-fall-speed = 60\n");
        double way = i % 2 ? 1 : -1;
        launch(1, vec(4.9 + i * 0.005, 6 - way * (2 + i * 0.013)), vec(0, 60 * way));
        hold(12, NONE);
        assert_true((ball(1)->body.position.y - 6) * way < 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_balances_by_weight_times_arm),
        cmocka_unit_test(a_snowman_weighs_on_it_with_all_of_its_balls),
        cmocka_unit_test(it_stops_at_the_terrain_or_at_its_limit_and_levels_when_emptied),
        cmocka_unit_test(a_ball_rolls_up_its_lowered_end_and_stops_and_jumps_on_it),
        cmocka_unit_test(it_throws_a_steered_ball_a_snowman_and_a_crate),
        cmocka_unit_test(a_thrown_ball_steers_as_in_a_jump),
        cmocka_unit_test(a_falling_snowman_throws_as_one_ball_of_its_weight),
        cmocka_unit_test(two_balls_that_throw_each_other_go_lower_each_time),
        cmocka_unit_test(one_that_is_drawn_through_a_beam_still_comes_to_rest),
        cmocka_unit_test(nothing_passes_through_its_plank),
    };
    return RUN_TESTS(tests);
}
