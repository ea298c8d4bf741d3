/* Detectors, stacks, crushing, the magnet and snowmen. */
#include "play.h"

#include <string.h>

#define FLOOR "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
#define HEAD "[legend]\nb = ball size=1 active\n"

static const char SNOWMAN[] = "..........b\n..........2\n..........3\n" FLOOR HEAD "%s";

static void assert_whole(double off_centre) {
    assert_int_equal(beneath(1), 2);
    assert_int_equal(beneath(2), 3);
    assert_near(x_of(1), x_of(2), off_centre);
    assert_near(x_of(2), x_of(3), off_centre);
}

TEST(four_detectors_report_what_a_ball_touches) {
    start("XXXX\nX.S.\nXXXX\n");
    hold(SECOND / 2, L);
    assert_int_equal(ball(1)->touch[SIDE_GROUND], TOUCH_TERRAIN);
    assert_int_equal(ball(1)->touch[SIDE_LEFT], TOUCH_TERRAIN);
    assert_int_equal(ball(1)->touch[SIDE_RIGHT], TOUCH_NOTHING);
    assert_int_equal(ball(1)->touch[SIDE_CEILING], TOUCH_NOTHING);
    hold(2, J);
    assert_int_equal(ball(1)->touch[SIDE_CEILING], TOUCH_TERRAIN);
}

TEST(a_stack_has_a_depth_a_weight_and_an_end) {
    start(SNOWMAN, "");
    Stack bottom = stack_of(1, STACK_BOTTOM), top = stack_of(3, STACK_TOP);
    assert_true(bottom.depth == 2 && bottom.weight == 5 && bottom.end == index_of(3));
    assert_true(top.depth == 2 && top.weight == 3 && top.end == index_of(1));
}

TEST(forward_and_back_follow_the_direction_held) {
    start(".S.1.2.X\nXXXXXXXX\n");
    hold(2 * SECOND, R | D);
    assert_int_equal(stack_of(1, STACK_FORWARD).weight, 3);
    assert_int_equal(stack_of(3, STACK_BACK).end, index_of(1));
    assert_int_equal(stack_of(1, STACK_BACK).depth, 0);
    hold(1, D);
    assert_int_equal(stack_of(1, STACK_FORWARD).depth, 0);
}

static void start_tower(int height) {
    char rows[256] = "";
    for (int i = 1; i < height; i++) memcpy(rows + 7 * (i - 1), ".....1\n", 8);
    start(".....b\n%s" FLOOR HEAD "[rules]\nweight-limit-factor = 100\n", rows);
    hold(3 * SECOND, NONE);
}

TEST(a_tower_of_20_stands_and_can_be_driven) {
    start_tower(20);
    hold(10 * SECOND, NONE);
    assert_near(underside(1), 1 + 19 * 0.82, 0.05);
    hold(SECOND, R);
    hold(SECOND / 2, L);
    hold(SECOND, NONE);
    assert_int_equal(stack_of(1, STACK_BOTTOM).depth, 19);
    assert_true(x_of(20) > 8);
    assert_near(x_of(1), x_of(20), 0.02);
}

TEST(a_look_up_stops_at_depth_20) {
    start_tower(24);
    assert_int_equal(stack_of(1, STACK_BOTTOM).depth, 20);
    assert_int_equal(stack_of(24, STACK_TOP).weight, 20);
}

TEST(a_ball_with_a_top_stack_goes_inert) {
    start("...1\n.\n.\n...S...\nXXXXXXX\n");
    hold_until(EVENT_FREEZE, NONE);
    assert_int_equal(beneath(1), 2);
    assert_false(ball(2)->active);
}

TEST(more_than_twice_its_size_bursts_a_ball) {
    for (int size = 1; size <= SIZE_COUNT; size++) {
        start("...%d\n.\n.\n...1....S\nXXXXXXXXX\n", size);
        hold(SECOND, NONE);
        assert_int_equal(play.seen[EVENT_BURST], size > 2);
        assert_int_equal(world_ball(play.world, 2) == NULL, size > 2);
    }
    start("...1\n...2\n...1....S\nXXXXXXXXX\n");
    hold(SECOND, NONE);
    assert_null(world_ball(play.world, 3));
    assert_int_equal(beneath(1), 2);
}

TEST(pushing_against_a_ball_climbs_it) {
    for (int size = 1; size <= SIZE_COUNT; size++) {
        start("..S....%d\n" FLOOR, size);
        hold_until(EVENT_LINK, R);
        int ticks = 0;
        for (; beneath(1) != 2 && ticks < SECOND; ticks++) hold(1, R);
        assert_in_range(ticks, 1, SECOND * 4 / 10);
        hold(SECOND, NONE);
        assert_near(x_of(2), 7.5, 0.1);
        assert_near(x_of(1), x_of(2), 0.01);
    }
}

TEST(a_larger_ball_climbs_a_small_one_that_lies_against_a_wall) {
    start("......X\n......X\n.b..1.X\nXXXXXXX\n[legend]\nb = ball size=2 active\n");
    hold(2 * SECOND, R | D);
    hold(SECOND, R);
    assert_int_equal(beneath(1), 2);
}

TEST(with_down_or_jump_held_a_ball_pushes_instead) {
    start("..S..2\n" FLOOR);
    hold(2 * SECOND, R | D);
    assert_true(x_of(2) > 12);
    start("..S........2\n" FLOOR);
    hold(3 * SECOND, R | J);
    assert_int_equal(play.seen[EVENT_LINK], 0);
}

TEST(following_a_ball_does_not_climb_it) {
    start("..b.c\n" FLOOR HEAD "c = ball size=3 active\n");
    hold(3 * SECOND, R);
    assert_int_equal(stack_of(1, STACK_FORWARD).depth, 1);
    assert_int_equal(play.seen[EVENT_LINK], 0);
    hold(3 * SECOND, R); /* until the wall stops it */
    assert_int_equal(beneath(1), 2);
}

TEST(there_is_no_climbing_where_the_top_has_no_room) {
    start("XXXXXXXXXXXXXXXX\n.S..1...........\n" FLOOR);
    hold(SECOND, R);
    assert_int_equal(play.seen[EVENT_LINK], 0);
    assert_true(x_of(2) > 7);
}

TEST(a_snowman_of_three_does_not_drift) {
    start(SNOWMAN, "");
    Vec from = ball(1)->body.position;
    for (int second = 0; second < 60; second++) hold(SECOND, second % 2 ? NONE : L | R);
    assert_between(vec_distance(ball(1)->body.position, from), 0, 0.02);
    assert_whole(0.001);
}

TEST(a_snowman_stays_whole_through_reversals) {
    start(SNOWMAN, "");
    for (int turn = 0; turn < 60; turn++) {
        for (int tick = 0; tick <= turn; tick++) {
            hold(1, turn % 2 ? L : R);
            assert_whole(0.03);
        }
    }
}

TEST(a_snowman_stays_whole_over_hills) {
    start("..b....../X\\......./\\\n..2...../XXX\\...../XX\\\n..3..../XXXXX\\.../XXXX\\\n" FLOOR
              HEAD);
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        hold(1, tick < 5 * SECOND ? R : L);
        assert_whole(0.15);
        if (tick == 5 * SECOND) assert_true(x_of(3) > 25);
    }
}

TEST(a_head_drives_its_base_by_the_bases_stack_control) {
    start(SNOWMAN, "[rules]\nsize3.stack-control = 0.5\n");
    hold(SECOND, R);
    assert_near(ball(3)->body.velocity.x, 3.5, 0.01);
}

TEST(a_weak_link_loses_its_rider) {
    start(SNOWMAN, "[rules]\nsize1.link-force = 10\n");
    hold(SECOND, R);
    assert_int_not_equal(beneath(1), 2);
}

TEST(a_wall_at_the_heads_height_stops_the_snowman) {
    start("........XX\n..b.....XX\n..2.......\n..3.......\n" FLOOR HEAD);
    hold(3 * SECOND, R);
    assert_whole(0.5);
    assert_between(x_of(3), 7, 8.2);
}

TEST(a_head_jumps_or_steps_off_alone) {
    static const Buttons ways[] = {R | J, R | D};
    for (int i = 0; i < 2; i++) {
        start(SNOWMAN, "");
        hold(SECOND, ways[i]);
        assert_near(underside(1), 1, 0.021);
        assert_int_equal(beneath(2), 3);
        assert_near(x_of(3), 10.5, 0.1);
    }
}

/* Rolls to and fro on the snow until the ball has that size, and then off it to the right. */
static void grow_to(int id, int size) {
    for (double end = 9; ball(id)->size < size; end = 11 - end) roll_to(id, end, NONE);
}

TEST(three_two_one_can_be_built_on_flat_ground) {
    start("............S...........G..\n##########XXXXXXXXXXXXXXXXX\n[level]\nsnowman = 3\n");
    grow_to(1, 3);
    roll_to(1, 17, NONE);
    hold(SECOND / 2, NONE);
    next_ball();
    grow_to(2, 2);
    while (beneath(2) != 1) hold(1, R);
    hold(SECOND / 2, NONE);
    next_ball();
    roll_to(3, 14, NONE);
    hold(40, R | J);
    hold_until(EVENT_FINISH, R);
    assert_int_equal(stack_of(3, STACK_BOTTOM).weight, 5);
}

TEST(a_ball_that_cannot_reach_the_top_lets_go) {
    start("S.......\nX....X..\n..X.....\n..1.....\n...4....\n" FLOOR);
    hold(3 * SECOND, NONE);
    assert_in_range(play.seen[EVENT_LINK], 0, 2);
}

TEST(a_row_of_sixty_moves_as_one_and_rides_a_lift) {
    char row[61] = {0}, lift[71] = {0};
    memset(row, 'b', sizeof row - 1);
    memset(lift, 'm', sizeof lift - 1);
    start("n\n.\n%s\n%s\n" HEAD "m = lift to=n speed=1\nn = point\n[rules]\nsize1.radius = 0.5\n",
          row, lift);
    hold(SECOND / 2, R);
    assert_int_equal(stack_of(1, STACK_FORWARD).depth, STACK_MAX_DEPTH);
    for (int id = 1; id <= 60; id++) {
        assert_near(x_of(id), id - 0.5 + 3.67, 0.05);
        assert_near(underside(id), 1.5, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_detectors_report_what_a_ball_touches),
        cmocka_unit_test(a_stack_has_a_depth_a_weight_and_an_end),
        cmocka_unit_test(forward_and_back_follow_the_direction_held),
        cmocka_unit_test(a_tower_of_20_stands_and_can_be_driven),
        cmocka_unit_test(a_look_up_stops_at_depth_20),
        cmocka_unit_test(a_ball_with_a_top_stack_goes_inert),
        cmocka_unit_test(more_than_twice_its_size_bursts_a_ball),
        cmocka_unit_test(pushing_against_a_ball_climbs_it),
        cmocka_unit_test(a_larger_ball_climbs_a_small_one_that_lies_against_a_wall),
        cmocka_unit_test(with_down_or_jump_held_a_ball_pushes_instead),
        cmocka_unit_test(following_a_ball_does_not_climb_it),
        cmocka_unit_test(there_is_no_climbing_where_the_top_has_no_room),
        cmocka_unit_test(a_snowman_of_three_does_not_drift),
        cmocka_unit_test(a_snowman_stays_whole_through_reversals),
        cmocka_unit_test(a_snowman_stays_whole_over_hills),
        cmocka_unit_test(a_head_drives_its_base_by_the_bases_stack_control),
        cmocka_unit_test(a_weak_link_loses_its_rider),
        cmocka_unit_test(a_wall_at_the_heads_height_stops_the_snowman),
        cmocka_unit_test(a_head_jumps_or_steps_off_alone),
        cmocka_unit_test(three_two_one_can_be_built_on_flat_ground),
        cmocka_unit_test(a_ball_that_cannot_reach_the_top_lets_go),
        cmocka_unit_test(a_row_of_sixty_moves_as_one_and_rides_a_lift),
    };
    return RUN_TESTS(tests);
}
