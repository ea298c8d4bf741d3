/* The rope bridge. */
#include "play.h"

#define CHASM "XXXXbbbbbbbbbbbbXXXXXXXX\nXXXX............XXXXXXXX\n.\n.\n.\n"
#define LEGEND "[legend]\nb = bridge\na = ball active\ne = crawler\n"

static double lowest(void) { return machine('b')->bounds.low.y; }

TEST(every_size_crosses_it_on_the_ground_at_nearly_its_top_speed) {
    for (int size = 1; size <= SIZE_COUNT; size++) {
        start("..c\n" CHASM LEGEND "c = ball size=%d active\n", size);
        settle();
        int ticks = 0, aloft = 0;
        for (; x_of(1) < 18 && ticks < 3 * SECOND; ticks++) {
            hold(1, R);
            aloft += !ball_grounded(ball(1));
        }
        assert_true(x_of(1) >= 18);
        assert_true(aloft < 10);
        assert_true(ball(1)->progress == 0);
    }
}

TEST(the_heaviest_snowman_climbs_out_of_its_sag) {
    start("..a\n..2\n..3\n..4\n" CHASM LEGEND);
    settle();
    double empty = lowest();
    roll_to(4, 10, NONE);
    assert_true(settle() < 3 * SECOND);
    assert_true(lowest() < empty - 0.5);
    roll_to(4, 18, NONE);
    assert_int_equal(stack_of(1, STACK_BOTTOM).depth, 3);
    settle();
    assert_near(lowest(), empty, 0.05);
}

TEST(a_ball_stays_where_it_is_left_and_jumps_as_on_rock) {
    start(".....a.......2\n" CHASM LEGEND);
    settle();
    assert_near(x_of(1), 5.5, 0.15);
    assert_near(x_of(2), 13.5, 0.15);
    double from = underside(1), highest = from;
    for (int jump = 0; jump < 8; jump++) {
        for (int tick = 0; tick < 80; tick++) {
            hold(1, tick < 79 ? J : NONE);
            highest = greater(highest, underside(1));
        }
    }
    assert_true(play.seen[EVENT_JUMP] >= 6);
    assert_near(highest - from, 2.4, 0.3);
}

TEST(a_tucked_ball_coasts_over_it) {
    start(".a\n" CHASM LEGEND);
    settle();
    launch(1, vec(2, 5.4), vec(20, 0));
    hold(SECOND, T);
    assert_true(x_of(1) > 17);
    assert_between(ball(1)->body.velocity.x, 10, 20);
}

TEST(it_carries_a_crate_that_a_ball_pushes_over) {
    start("c.jj\n" CHASM LEGEND "c = ball size=2 active\nj = crate weight=1\n");
    for (int tick = 0; tick < 10 * SECOND && part('j')->position.x < 18; tick++) hold(1, R);
    assert_true(part('j')->position.x >= 18);
    settle();
    assert_near(machine('j')->bounds.low.y, 5, 0.05);
}

TEST(a_crawler_walks_over_it) {
    start("SX................e\n" CHASM LEGEND);
    hold(8 * SECOND, NONE);
    assert_true(crawler()->position.x < 4);
    assert_false(thing(THING_CRAWLER)->crawler.flattened);
}

TEST(it_catches_the_heaviest_ball_at_the_highest_speed) {
    for (int i = 0; i < 20; i++) {
        start("..c\n" CHASM LEGEND "c = ball size=%d active\n[rules]\nmax-fall-speed = 60\n",
              1 + i % 2 * 3);
        settle();
        launch(1, vec(5.5 + i * 0.37, 9 + i * 0.03), vec(0, -60));
        settle();
        assert_int_equal(ball(1)->body.ground.thing, machine('b')->thing);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_crosses_it_on_the_ground_at_nearly_its_top_speed),
        cmocka_unit_test(the_heaviest_snowman_climbs_out_of_its_sag),
        cmocka_unit_test(a_ball_stays_where_it_is_left_and_jumps_as_on_rock),
        cmocka_unit_test(a_tucked_ball_coasts_over_it),
        cmocka_unit_test(it_carries_a_crate_that_a_ball_pushes_over),
        cmocka_unit_test(a_crawler_walks_over_it),
        cmocka_unit_test(it_catches_the_heaviest_ball_at_the_highest_speed),
    };
    return RUN_TESTS(tests);
}
