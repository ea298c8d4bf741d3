/* The jump, its forgiveness, rows, and the table of sizes. */
#include "play.h"

#include "base/rng.h"

static const char FLAT[] = "...S................\nXXXXXXXXXXXXXXXXXXXX\n";

static double peak(int held_ticks) {
    double highest = 0;
    for (int tick = 0; tick < SECOND; tick++) {
        hold(1, tick < held_ticks ? J : NONE);
        highest = greater(highest, underside(1) - 1);
    }
    return highest;
}

TEST(a_jump_is_higher_when_held) {
    start(FLAT);
    assert_near(peak(SECOND), 2.4, 0.03);
    hold(1, NONE);
    assert_between(peak(1), 0.8, 1.1);
}

TEST(jump_must_be_released_between_jumps) {
    start(FLAT);
    hold(3 * SECOND, J);
    assert_int_equal(play.seen[EVENT_JUMP], 1);
}

TEST(there_is_no_jump_in_the_air) {
    start(FLAT);
    hold(3, J);
    hold(1, NONE);
    hold(SECOND, J);
    assert_int_equal(play.seen[EVENT_JUMP], 1);
}

TEST(a_jump_sets_the_speed_and_ends_at_its_apex) {
    start(FLAT);
    hold(1, J);
    double on_the_flat = ball(1)->body.velocity.y;
    while (ball(1)->body.velocity.y > 0) {
        assert_true(ball(1)->jumping);
        hold(1, J);
    }
    hold(1, J);
    assert_false(ball(1)->jumping);

    start("....../XX\n...../XXX\n.S../XXXX\nXXXXXXXXX\n");
    roll_to(1, 5, NONE);
    assert_true(ball(1)->body.velocity.y > 5);
    hold(1, R | J);
    assert_near(ball(1)->body.velocity.y, on_the_flat, 1e-9);
}

static bool jumps_late(int ticks) {
    start("..S.........\nXXXXX.......\nXXXXX.......\nXXXXX.......\nXXXXXXXXXXXX\n");
    while (ball_grounded(ball(1))) hold(1, R);
    hold(ticks - 1, R);
    hold(1, R | J);
    return play.seen[EVENT_JUMP] == 1;
}

TEST(a_jump_works_for_a_tenth_of_a_second_after_an_edge) {
    assert_true(jumps_late(12));
    assert_false(jumps_late(13));
}

static bool jumps_early(int ticks) {
    static const char drop[] = "..S..\n.\n.\n.\nXXXXX\n";
    start(drop);
    int fall = hold_until(EVENT_LAND, NONE);
    start(drop);
    hold(fall - ticks, NONE);
    hold(SECOND, J);
    return play.seen[EVENT_JUMP] == 1;
}

TEST(a_press_counts_up_to_a_tenth_of_a_second_early) {
    assert_true(jumps_early(12));
    assert_false(jumps_early(13));
}

TEST(gravity_is_halved_at_the_top_while_jump_is_held) {
    start(FLAT);
    do hold(1, J);
    while (ball(1)->body.velocity.y > 0);
    double before = ball(1)->body.velocity.y;
    hold(1, J);
    assert_near(before - ball(1)->body.velocity.y, 25.0 / SECOND, 1e-9);
    hold(1, NONE);
    assert_near(before - ball(1)->body.velocity.y, 75.0 / SECOND, 1e-9);
}

static double peak_under_corner(double clipped) {
    start("XXXX.....\n.........\n....S....\nXXXXXXXXX\n");
    play.world->balls[0].body.position.x = 4.4 - clipped;
    return peak(SECOND);
}

TEST(a_barely_clipped_corner_is_passed_at_full_height) {
    assert_near(peak_under_corner(0.2), 2.4, 0.03);
    assert_near(x_of(1), 4.4, 0.03);
    assert_between(peak_under_corner(0.35), 1.1, 1.5);
}

TEST(a_ball_wedged_over_a_gap_can_jump) {
    start("...b...\nXXX.XXX\nXXX.XXX\nXXXXXXX\n[legend]\nb = ball size=2 active\n");
    hold(SECOND, NONE);
    assert_between(underside(1), 2.7, 2.8);
    assert_true(ball_grounded(ball(1)));
    hold(1, J);
    assert_int_equal(play.seen[EVENT_JUMP], 1);
}

TEST(a_falling_ball_is_nothing_to_jump_from) {
    start("..b..\n..3..\n.\n.\n.\n.\n.\n.\n.\nXXXXX\n[legend]\nb = ball size=1 active\n");
    hold(10, NONE);
    assert_int_equal(beneath(1), 2);
    hold(5, J);
    assert_int_equal(play.seen[EVENT_JUMP], 0);
    hold(SECOND, NONE);
    hold(1, J);
    assert_int_equal(play.seen[EVENT_JUMP], 1);
}

TEST(only_the_hindmost_of_a_row_jumps) {
    start("..SSS.X\nXXXXXXX\n");
    hold(SECOND, R | D);
    assert_int_equal(stack_of(1, STACK_FORWARD).depth, 2);
    hold(20, R | D | J);
    assert_int_equal(play.seen[EVENT_JUMP], 1);
    assert_true(underside(1) > 2);

    start("X.SSS..\nXXXXXXX\n");
    hold(SECOND, L | D);
    hold(20, L | D | J);
    assert_int_equal(play.seen[EVENT_JUMP], 1);
    assert_true(underside(3) > 2);
}

TEST(with_no_direction_a_whole_row_jumps) {
    start("..SSS.X\nXXXXXXX\n");
    hold(SECOND, R | D);
    hold(1, J);
    assert_int_equal(play.seen[EVENT_JUMP], 3);
}

/* The table of sizes. */

TEST(each_size_has_its_radius_and_weight) {
    static const double radii[] = {0.40, 0.65, 0.90, 1.20};
    for (int size = 1; size <= SIZE_COUNT; size++) {
        start("..%d....S\nXXXXXXXX\n", size);
        hold(SECOND, NONE);
        assert_near(ball(1)->body.position.y, 1 + radii[size - 1], 1e-6);
        assert_int_equal(stack_load(play.world, 0), size);
    }
}

static const char *wall_row(int height, int row) { return row <= height ? "XXXXX" : "....."; }

static bool passes_gap(int size, int gap) {
    start("......XXX.....\n......%s.....\n......%s.....\n..b...........\nXXXXXXXXXXXXXX\n"
          "[legend]\nb = ball size=%d active\n",
          gap < 3 ? "XXX" : "...", gap < 2 ? "XXX" : "...", size);
    hold(2 * SECOND, R);
    return x_of(1) > 9;
}

TEST(each_size_passes_its_gap_and_no_smaller) {
    static const int gaps[] = {1, 2, 2, 3};
    for (int size = 1; size <= SIZE_COUNT; size++) {
        assert_true(passes_gap(size, gaps[size - 1]));
        if (size > 1) assert_false(passes_gap(size, gaps[size - 1] - 1));
    }
}

static void start_at_wall(int size, int height, char step) {
    start("........%s\n........%s\n........%s\n..b....%c%s\nXXXXXXXXXXXXX\n"
          "[legend]\nb = ball size=%d active\n",
          wall_row(height, 4), wall_row(height, 3), wall_row(height, 2), step, wall_row(height, 1),
          size);
}

/* Every run-up, and then a long while of mashing at the wall. */
static bool ever_clears(int size, int height) {
    start_at_wall(size, height, '.');
    for (int run_up = 0; run_up < SECOND; run_up++) {
        sim_start(play.sim, play.world, NULL);
        hold(run_up, R);
        hold(2 * SECOND, R | J);
        if (x_of(1) > 8) return true;
    }
    Rng rng = {7};
    static const Buttons mash[] = {R, R | J, R | J, R | J, J, L, L | J, NONE};
    for (int press = 0; press < 3000 && x_of(1) < 8; press++)
        hold(rng_int(&rng, 1, 50), mash[rng_int(&rng, 0, 7)]);
    return x_of(1) > 8;
}

TEST(each_size_jumps_onto_its_wall_and_never_a_higher) {
    static const int walls[] = {2, 2, 1, 1};
    for (int size = 1; size <= SIZE_COUNT; size++) {
        start_at_wall(size, walls[size - 1], '.');
        hold(2 * SECOND, R);
        assert_true(x_of(1) < 8);
        hold(SECOND, R | J);
        assert_true(x_of(1) > 8);
        assert_false(ever_clears(size, walls[size - 1] + 1));
    }
}

TEST(from_an_inert_size_1_a_size_1_clears_a_wall_of_3) {
    start_at_wall(1, 3, '1');
    hold(3 * SECOND / 2, R);
    assert_int_equal(beneath(1), 2);
    hold(SECOND, R | J);
    assert_near(underside(1), 4, 0.021);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_higher_when_held),
        cmocka_unit_test(jump_must_be_released_between_jumps),
        cmocka_unit_test(there_is_no_jump_in_the_air),
        cmocka_unit_test(a_jump_sets_the_speed_and_ends_at_its_apex),
        cmocka_unit_test(a_jump_works_for_a_tenth_of_a_second_after_an_edge),
        cmocka_unit_test(a_press_counts_up_to_a_tenth_of_a_second_early),
        cmocka_unit_test(gravity_is_halved_at_the_top_while_jump_is_held),
        cmocka_unit_test(a_barely_clipped_corner_is_passed_at_full_height),
        cmocka_unit_test(a_ball_wedged_over_a_gap_can_jump),
        cmocka_unit_test(a_falling_ball_is_nothing_to_jump_from),
        cmocka_unit_test(only_the_hindmost_of_a_row_jumps),
        cmocka_unit_test(with_no_direction_a_whole_row_jumps),
        cmocka_unit_test(each_size_has_its_radius_and_weight),
        cmocka_unit_test(each_size_passes_its_gap_and_no_smaller),
        cmocka_unit_test(each_size_jumps_onto_its_wall_and_never_a_higher),
        cmocka_unit_test(from_an_inert_size_1_a_size_1_clears_a_wall_of_3),
    };
    return RUN_TESTS(tests);
}
