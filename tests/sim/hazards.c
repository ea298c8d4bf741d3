/* Thorns, fire, water, brittle ice and crawlers. In each map, ball 1 is the one at the top left. */
#include "play.h"

#define FLOOR "XXXXXXXXXXXXXXXXXXXX\n"
#define HEAD "[legend]\nb = ball size=1 active\n"

TEST(thorns_pin_a_ball_which_is_then_safe_to_stand_on) {
    start("..S....^\n" FLOOR);
    hold_until(EVENT_PIN, R);
    double x = x_of(1);
    assert_false(ball(1)->active);
    hold_until(EVENT_SPAWN, NONE);
    hold(2 * SECOND, R | D);
    hold(2 * SECOND, R);
    assert_near(x_of(1), x, 0);
    assert_int_equal(beneath(2), 1);
    hold(SECOND, R | J);
    assert_true(ball(2)->active && x_of(2) > 9);
}

TEST(thorns_pin_a_snowmans_base_and_spare_its_head) {
    start("..b\n..2....^\n" FLOOR HEAD);
    hold(2 * SECOND, R);
    assert_true(ball(2)->pinned && ball(1)->active);
    assert_int_equal(beneath(1), 2);
}

TEST(thorns_catch_a_ball_at_any_speed) {
    start("..S\n.\n.\n.\n.\n.\n.\n.\n.\n..^\n.\n.\n" FLOOR "[rules]\nmax-fall-speed = 200\n");
    play.world->balls[0].body.velocity.y = -200;
    hold_until(EVENT_PIN, NONE);
    assert_between(underside(1), 3.3, 3.8);
}

TEST(fire_melts_one_size_at_a_time) {
    start("..3\n.\n..*....S\n" FLOOR);
    hold_until(EVENT_MELT, NONE);
    assert_int_equal(ball(1)->size, 2);
    assert_int_equal(hold_until(EVENT_MELT, NONE), SECOND / 2);
    assert_int_equal(ball(1)->size, 1);
    hold_until(EVENT_MELT, NONE);
    assert_null(world_ball(play.world, 1));
}

TEST(a_snowman_stays_whole_as_its_base_melts) {
    start("..b\n..2\n..4....*\n" FLOOR HEAD);
    roll_to(3, 12, NONE);
    assert_int_equal(ball(3)->size, 3);
    assert_int_equal(stack_of(1, STACK_BOTTOM).weight, 5);
}

TEST(melting_in_the_middle_of_a_stack_keeps_it_whole) {
    start("..b\n.......*\n..4\n.\n..4\n" FLOOR HEAD);
    hold(SECOND / 2, NONE);
    roll_to(3, 12, NONE);
    assert_int_equal(ball(2)->size, 3);
    assert_int_equal(stack_of(1, STACK_BOTTOM).weight, 7);
}

#define LAKE "XXXXX~~~~~~~~~~XXXXX\nXXXXX~~~~~~~~~~XXXXX\n" FLOOR

TEST(a_ball_in_water_floats_inert_at_the_surface) {
    for (int size = 1; size <= SIZE_COUNT; size++) {
        start(".........b\n.\n.\n" LAKE "[legend]\nb = ball size=%d active\n", size);
        hold(3 * SECOND, NONE);
        assert_int_equal(play.seen[EVENT_SPLASH], 1);
        assert_true(ball(1)->floating && !ball(1)->active);
        assert_near(ball(1)->body.position.y, 2.95, 0.02);
    }
}

TEST(a_rider_steers_a_raft_to_the_far_wall_and_jumps_off) {
    start("........b\n........1\n" LAKE HEAD);
    hold(SECOND, NONE);
    hold(4 * SECOND, R);
    assert_int_equal(beneath(1), 2);
    assert_near(x_of(2), 14.6, 0.02);
    hold(SECOND, R | J);
    assert_true(ball(1)->active && x_of(1) > 16);
}

TEST(a_snowman_driven_into_water_sails_on) {
    start("..b\n..2\n..3\n" LAKE HEAD);
    roll_to(3, 12, NONE);
    assert_true(ball(3)->floating && ball(1)->active);
    assert_int_equal(stack_of(1, STACK_BOTTOM).depth, 2);
}

#define BRIDGE "XXXXXiiiiiiiiiiXXXXX\n.\n.\n" FLOOR HEAD "i = brittle weight=3\n"

TEST(brittle_ice_bears_less_than_its_weight) {
    start("..b.......2\n" BRIDGE);
    hold(3 * SECOND, NONE);
    assert_int_equal(thing(THING_BRITTLE)->brittle.load, 2);
    assert_int_equal(play.seen[EVENT_CRACK], 0);
}

TEST(one_sheet_adds_up_its_balls_cracks_and_then_breaks) {
    start("..b.........2\n" BRIDGE);
    hold(SECOND, NONE);
    hold_until(EVENT_CRACK, R);
    assert_near(x_of(1), 5, 0.2);
    assert_int_equal(hold_until(EVENT_SHATTER, NONE), 48);
    hold(SECOND, NONE);
    assert_near(underside(2), 1, 1e-6);
}

TEST(a_snowman_breaks_what_its_base_would_not) {
    start("..b\n..2\n" BRIDGE);
    hold_until(EVENT_SHATTER, R);
    hold(SECOND, NONE);
    assert_int_equal(beneath(1), 2);
    assert_near(underside(2), 1, 1e-6);
}

#define CRAWLER "e = crawler\n"

TEST(a_crawler_turns_at_walls_and_edges) {
    start(".b..X..e\nXXXXXXXXXX..........\n" HEAD CRAWLER);
    hold_until(EVENT_CRAWLER_TURN, NONE);
    assert_near(crawler()->position.x, 5.35, 0.05);
    hold_until(EVENT_CRAWLER_TURN, NONE);
    assert_near(crawler()->position.x, 9.65, 0.05);
}

TEST(a_crawler_turns_back_from_thorns_fire_and_water) {
    for (const char *hazard = "^*~"; *hazard; hazard++) {
        start(".b..%c..e\n" FLOOR HEAD CRAWLER, *hazard);
        hold_until(EVENT_CRAWLER_TURN, NONE);
        assert_near(crawler()->position.x, 5.35, 0.05);
    }
}

TEST(a_crawler_bursts_an_active_ball_and_turns_back_at_an_inert_one) {
    start("..b....e\n" FLOOR HEAD CRAWLER);
    hold_until(EVENT_BURST, NONE);
    for (int size = 1; size <= SIZE_COUNT; size++) {
        start(".b...%d....e\n" FLOOR HEAD CRAWLER, size);
        hold_until(EVENT_CRAWLER_TURN, NONE);
        assert_between(crawler()->position.x, 6, 7);
    }
}

TEST(a_weight_of_three_flattens_a_crawler) {
    start(".......3\n.\n.b.....e\n" FLOOR HEAD CRAWLER);
    hold_until(EVENT_FLATTEN, NONE);
    start("..b\n..2......e\n" FLOOR HEAD CRAWLER);
    hold_until(EVENT_FLATTEN, R);
    assert_true(ball(1)->active);
    start("..b\n..1......e\n" FLOOR HEAD CRAWLER);
    hold(SECOND, R);
    assert_false(thing(THING_CRAWLER)->crawler.flattened);
}

TEST(a_crawler_goes_right_round_a_planet) {
    start("......\n.\n.......p\n.\n.\n.......e\n.\n.b\n" FLOOR HEAD CRAWLER
          "p = planet radius=2\n");
    double highest = 0;
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        hold(1, NONE);
        assert_near(vec_distance(crawler()->position, vec(7.5, 6.5)), 2.35, 0.02);
        highest = greater(highest, crawler()->position.y);
    }
    assert_near(highest, 8.85, 0.02);
}

TEST(a_crawler_far_from_every_active_ball_stands_still) {
    start(".b.................e\n" FLOOR HEAD CRAWLER "[rules]\ncrawler-range = 10\n");
    hold(SECOND, NONE);
    assert_near(crawler()->position.x, 19.5, 0);
    hold(3 * SECOND / 2, R);
    assert_true(crawler()->position.x < 19.4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thorns_pin_a_ball_which_is_then_safe_to_stand_on),
        cmocka_unit_test(thorns_pin_a_snowmans_base_and_spare_its_head),
        cmocka_unit_test(thorns_catch_a_ball_at_any_speed),
        cmocka_unit_test(fire_melts_one_size_at_a_time),
        cmocka_unit_test(a_snowman_stays_whole_as_its_base_melts),
        cmocka_unit_test(melting_in_the_middle_of_a_stack_keeps_it_whole),
        cmocka_unit_test(a_ball_in_water_floats_inert_at_the_surface),
        cmocka_unit_test(a_rider_steers_a_raft_to_the_far_wall_and_jumps_off),
        cmocka_unit_test(a_snowman_driven_into_water_sails_on),
        cmocka_unit_test(brittle_ice_bears_less_than_its_weight),
        cmocka_unit_test(one_sheet_adds_up_its_balls_cracks_and_then_breaks),
        cmocka_unit_test(a_snowman_breaks_what_its_base_would_not),
        cmocka_unit_test(a_crawler_turns_at_walls_and_edges),
        cmocka_unit_test(a_crawler_turns_back_from_thorns_fire_and_water),
        cmocka_unit_test(a_crawler_bursts_an_active_ball_and_turns_back_at_an_inert_one),
        cmocka_unit_test(a_weight_of_three_flattens_a_crawler),
        cmocka_unit_test(a_crawler_goes_right_round_a_planet),
        cmocka_unit_test(a_crawler_far_from_every_active_ball_stands_still),
    };
    return RUN_TESTS(tests);
}
