/* Rolling, slopes, ledges, and never passing through terrain. */
#include "play.h"

#include "base/rng.h"

static const char FLAT[] = "...S....................................\n"
                           "%s\n";
static const char ROCK[] = "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX";
static const char ICE[] = "========================================";

TEST(top_speed_is_acceleration_over_drag) {
    start(FLAT, ROCK);
    hold(14, R);
    assert_between(ball(1)->body.velocity.x, 7.2, 7.6);
    hold(SECOND, R);
    assert_near(ball(1)->body.velocity.x, 160.0 / 20, 1e-6);
    assert_near(underside(1), 1, 1e-9);
}

TEST(a_ball_stops_within_a_third_of_a_tile) {
    start(FLAT, ROCK);
    hold(SECOND, R);
    double from = x_of(1);
    hold(SECOND / 4, NONE);
    assert_between(x_of(1) - from, 0.1, 0.33);
    assert_near(ball(1)->body.velocity.x, 0, 0);
}

TEST(left_and_right_together_are_neither) {
    start(FLAT, ROCK);
    hold(SECOND, L | R);
    assert_near(x_of(1), 3.5, 0);
}

TEST(ice_has_little_grip) {
    start(FLAT, ICE);
    hold(14, R);
    assert_between(ball(1)->body.velocity.x, 1, 2);
    hold(2 * SECOND, R);
    double from = x_of(1);
    hold(3 * SECOND, NONE);
    assert_between(x_of(1) - from, 2.5, 3.5);
}

TEST(air_control_is_weaker) {
    start(FLAT, ROCK);
    hold(1, J);
    hold(14, J | R);
    assert_between(ball(1)->body.velocity.x, 5, 6);
}

TEST(an_inert_ball_soon_rests_on_the_flat) {
    start(FLAT, ROCK);
    hold(SECOND, R);
    double from = x_of(1);
    next_ball();
    hold(SECOND, NONE);
    assert_between(x_of(1) - from, 0.7, 1.4);
    assert_near(ball(1)->body.velocity.x, 0, 0);
}

TEST(landings_never_bounce) {
    start("...S...\n.\n.\n.\n.\n.\n.\n.\nXXXXXXX\n");
    hold_until(EVENT_LAND, NONE);
    for (int tick = 0; tick < SECOND; tick++) {
        hold(1, NONE);
        assert_near(underside(1), 1, 1e-6);
    }
}

TEST(falling_speed_is_capped) {
    start("...S...\n.\n.\n.\n.\n.\n.\n.\nXXXXXXX\n[rules]\nmax-fall-speed = 5\n");
    hold(SECOND / 2, NONE);
    assert_near(ball(1)->body.velocity.y, -5, 1e-9);
}

static const char HILLS[] = "........./XX\\...../\\.........\n"
                            "......../XXXX\\.../XX\\........\n"
                            "..b..../XXXXXX\\./XXXX\\.......\n"
                            "XXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
                            "[legend]\nb = ball size=%d active\n";

TEST(every_size_stays_on_the_ground_over_hills) {
    for (int size = 1; size <= SIZE_COUNT; size++) {
        start(HILLS, size);
        hold(40, R);
        while (x_of(1) < 26) {
            hold(1, R);
            assert_true(ball_grounded(ball(1)));
            assert_between(vec_length(ball(1)->body.velocity), 6, 8.01);
        }
    }
}

TEST(on_a_slope_an_active_ball_stays_and_an_inert_one_rolls_down) {
    start(HILLS, 1);
    roll_to(1, 8, NONE);
    hold(SECOND / 2, NONE);
    double x = x_of(1);
    hold(10 * SECOND, NONE);
    assert_near(x_of(1), x, 1e-6);
    hold(3 * SECOND, F);
    assert_near(underside(1), 1, 1e-6);
}

TEST(a_ball_flies_off_a_cliff_instead_of_diving) {
    start("..S........\nXXXXX......\nXXXXX......\nXXXXX......\nXXXXXXXXXXX\n");
    roll_to(1, 5.3, NONE);
    assert_false(ball_grounded(ball(1)));
    assert_between(ball(1)->body.velocity.y, -2.6, 0);
    assert_near(ball(1)->body.velocity.x, 8, 0.1);
}

TEST(a_ball_falls_straight_down_a_wall_that_it_pushes) {
    start("...SX\n....X\n....=\n....#\n....A\n....X\n.a..X\nXXXXX\n"
          "[legend]\nA = door\na = plate opens=A weight=3\n");
    assert_in_range(hold_until(EVENT_LAND, R), 57, 60);
    assert_near(x_of(1), 3.6, 0.01);
}

TEST(a_ledge_is_solid_from_above_only_and_down_drops_through) {
    start("..---..\n...S...\nXXXXXXX\n");
    hold_until(EVENT_LAND, J);
    assert_near(underside(1), 3, 0.021);
    hold(10, D | R);
    hold(SECOND / 2, NONE);
    assert_near(underside(1), 3, 1e-6);
    hold(1, D);
    hold(SECOND, NONE);
    assert_near(underside(1), 1, 1e-6);
}

TEST(the_sides_are_walls_and_the_bottom_is_not) {
    start("..S....\nXXXX...\n");
    hold(SECOND, L);
    assert_near(x_of(1), 0.4, 0.01);
    hold_until(EVENT_LOST, R);
    assert_int_equal(play.world->ball_count, 0);
}

TEST(a_ball_far_above_the_map_is_lost) {
    start(FLAT, ROCK);
    play.world->balls[0].body.position.x = 20;
    play.world->balls[0].body.velocity.y = 200;
    play.world->balls[0].body.ground.solid = false;
    play.world->balls[0].touch[SIDE_GROUND] = TOUCH_NOTHING;
    assert_in_range(hold_until(EVENT_LOST, NONE), 1, SECOND / 2);
}

TEST(nothing_escapes_at_200_tiles_a_second) {
    Rng rng = {1};
    for (int size = 1; size <= SIZE_COUNT; size++) {
        start("..............\n.XXXXXXXXXXXX.\n.X..........X.\n.X.......r..X.\n.X..........X.\n"
              ".X....b.....X.\n.X..........X.\n.X\\........rX.\n.XX\\../\\.../X.\n.XXXXXXXXXXXX.\n"
              "[legend]\nb = ball size=%d active\nr = beam\n[rules]\nmax-fall-speed = 200\n",
              size);
        for (int shot = 0; shot < 500; shot++) {
            sim_start(play.sim, play.world, NULL);
            Vec aim = vec(rng_real(&rng, -1, 1), rng_real(&rng, -1, 1));
            play.world->balls[0].body.velocity = vec_scale(vec_unit(aim, vec(1, 0)), 200);
            hold(30, NONE);
            double inset = ball(1)->body.radius - 0.01;
            assert_between(x_of(1), 2 + inset, 12 - inset);
            assert_between(ball(1)->body.position.y, 1 + inset, 8 - inset);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(top_speed_is_acceleration_over_drag),
        cmocka_unit_test(a_ball_stops_within_a_third_of_a_tile),
        cmocka_unit_test(left_and_right_together_are_neither),
        cmocka_unit_test(ice_has_little_grip),
        cmocka_unit_test(air_control_is_weaker),
        cmocka_unit_test(an_inert_ball_soon_rests_on_the_flat),
        cmocka_unit_test(landings_never_bounce),
        cmocka_unit_test(falling_speed_is_capped),
        cmocka_unit_test(every_size_stays_on_the_ground_over_hills),
        cmocka_unit_test(on_a_slope_an_active_ball_stays_and_an_inert_one_rolls_down),
        cmocka_unit_test(a_ball_flies_off_a_cliff_instead_of_diving),
        cmocka_unit_test(a_ball_falls_straight_down_a_wall_that_it_pushes),
        cmocka_unit_test(a_ledge_is_solid_from_above_only_and_down_drops_through),
        cmocka_unit_test(the_sides_are_walls_and_the_bottom_is_not),
        cmocka_unit_test(a_ball_far_above_the_map_is_lost),
        cmocka_unit_test(nothing_escapes_at_200_tiles_a_second),
    };
    return RUN_TESTS(tests);
}
