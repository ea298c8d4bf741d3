/* The faults of rules 1, which it keeps for ever, each beside what rules 2 does instead. */
#include "play.h"

#include <string.h>

#define HEAD "[legend]\nb = ball size=1 active\n"

/* Starts the level again under those rules. */
static void under(int rules) {
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) play.seen[kind] = 0;
    sim_start(play.sim, play.world, &(SimSetup){.rules = rules});
}

static double deepest_overlap(void) {
    double deepest = 0;
    for (int i = 0; i < play.world->ball_count; i++) {
        for (int k = 0; k < i; k++) {
            const Body *a = &play.world->balls[i].body, *b = &play.world->balls[k].body;
            deepest =
                greater(deepest, a->radius + b->radius - vec_distance(a->position, b->position));
        }
    }
    return deepest;
}

static void freeze_three_times(void) {
    for (int i = 0; i < 3; i++) {
        hold(1, F);
        hold(SECOND, NONE);
    }
}

TEST(a_source_with_no_room_waits_and_keeps_its_balls) {
    start("XXXX\nXS.X\nXXXX\n[level]\nballs = 9\n");
    under(1);
    freeze_three_times();
    assert_int_equal(play.world->ball_count, 4);
    assert_true(deepest_overlap() > 0.3);

    under(2);
    freeze_three_times();
    assert_int_equal(play.world->ball_count, 2);
    assert_true(deepest_overlap() < 0.05);
    assert_int_equal(play.world->wait, WAIT_FOR_ROOM);
    assert_int_equal(play.world->balls_left, 7);
    assert_false(play.world->out_of_balls);
}

TEST(under_a_low_roof_a_new_ball_comes_beside_the_one_in_its_way) {
    start("XXXXXXX\nX.....X\nX..2.SX\nXXXXXXX\n");
    for (int rules = 1; rules <= 2; rules++) {
        sim_start(play.sim, play.world,
                  &(SimSetup){.rules = rules, .practice = true, .practice_x = 3, .practice_y = 1});
        assert_true(ball(2)->active);
        assert_int_equal(deepest_overlap() > 0.05, rules == 1);
    }
}

TEST(a_source_gives_its_ball_once_there_is_room) {
    /* The lift is in the practice cell at first. */
    start("....n\n.\n.\nS...mm\nXXXXXXXX\n[legend]\nm = lift to=n\nn = point\n");
    SimSetup setup = {.rules = 1, .practice = true, .practice_x = 4, .practice_y = 1};
    sim_start(play.sim, play.world, &setup);
    assert_int_equal(play.world->ball_count, 1);

    setup.rules = 2;
    sim_start(play.sim, play.world, &setup);
    assert_int_equal(play.world->ball_count, 0);
    hold_until(EVENT_SPAWN, NONE);
    assert_int_equal(play.world->wait, WAIT_NONE);
    assert_true(ball(1)->active);
}

#define CRAWLER_PEN "X.......X\nX.S...e.X\nXXXXXXXXX\n[level]\nballs = 5\n[legend]\ne = crawler\n"

TEST(a_crawler_turns_at_a_new_ball_until_a_moment_after_the_first_press) {
    start(CRAWLER_PEN);
    under(1);
    hold(20 * SECOND, NONE);
    assert_true(play.world->out_of_balls);

    under(2);
    hold(20 * SECOND, NONE);
    assert_true(ball(1)->active && ball(1)->spared);
    hold(1, D);
    hold(SHELTER_TICKS, NONE);
    assert_false(ball(1)->spared);
    hold_until(EVENT_BURST, NONE);
    assert_int_equal(play.world->balls_left, 4);
}

TEST(a_source_lets_a_crawler_pass_first) {
    start("X.........X\nX...S...e.X\nXXXXXXXXXXX\n[legend]\ne = crawler\n");
    for (int rules = 1; rules <= 2; rules++) {
        under(rules);
        hold_until(EVENT_BURST, D);
        hold_until(EVENT_SPAWN, NONE);
        assert_int_equal(fabs(crawler()->position.x - 4.5) > 1.2, rules == 2);
    }
}

TEST(a_source_does_not_wait_for_ever_for_a_crawler_that_is_penned_on_it) {
    start("XSeX\nXXXX\n[legend]\ne = crawler\n");
    under(2);
    hold_until(EVENT_BURST, D);
    assert_true(hold_until(EVENT_SPAWN, NONE) < 2 * SECOND);
    hold(5 * SECOND, NONE);
    assert_true(ball(2)->active);
}

TEST(a_new_ball_can_jump_out_of_a_fire_under_its_checkpoint) {
    start(".S...C.....\nXXXXX*XXXXX\nXXXXXXXXXXX\n[level]\nballs = 5\n");
    under(1);
    hold(58, R);
    hold(10 * SECOND, NONE);
    assert_true(play.world->out_of_balls);

    under(2);
    hold(58, R);
    hold(10 * SECOND, NONE);
    assert_int_equal(play.seen[EVENT_MELT], 1);
    roll_to(2, 8, J);
    assert_true(ball(2)->active);
}

TEST(shelter_is_no_way_into_a_fire_beside_the_source_or_through_one_below) {
    static const char *const MAPS[] = {".S*...\nXXXXXX\n", "XSX\nX*X\nX.X\nXXX\n"};
    for (int i = 0; i < 2; i++) {
        start("%s", MAPS[i]);
        under(1);
        int ticks = hold_until(EVENT_MELT, R);
        under(2);
        assert_in_range(hold_until(EVENT_MELT, R), ticks, ticks + i * SECOND / 5);
    }
}

TEST(a_source_over_a_pit_uses_up_no_balls_while_the_player_does_nothing) {
    start(".S.\n.\nX.X\n[level]\nballs = 3\n");
    under(1);
    hold(10 * SECOND, NONE);
    assert_true(play.world->out_of_balls);

    under(2);
    hold(10 * SECOND, NONE);
    assert_int_equal(play.seen[EVENT_LOST], 1);
    assert_int_equal(play.world->wait, WAIT_FOR_PLAYER);
    assert_int_equal(play.world->balls_left, 3);
    assert_int_equal(hold_until(EVENT_SPAWN, D), 1);
    hold_until(EVENT_OUT_OF_BALLS, D);
}

TEST(a_door_closes_on_a_flattened_crawler) {
    start("........AAAAAAAAAA\n........AAAAAAAAAA\n.a.pppppAAAAAAAAAA..c...............\n"
          "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n[legend]\na = ball size=3 active\n"
          "p = plate weight=1 opens=A\nA = door\nc = crawler\n");
    for (int rules = 1; rules <= 2; rules++) {
        under(rules);
        roll_to(1, 5, NONE);
        while (crawler()->position.x > 14) hold(1, NONE);
        hold_until(EVENT_FLATTEN, R);
        roll_to(1, 25, NONE);
        assert_int_equal(thing(THING_DOOR)->door.open, rules == 1);
    }
}

#define AIR ".\n.\n.\n.\n.\n.\n.\n.\n"

TEST(thin_water_catches_a_ball_at_any_speed) {
    int missed = 0;
    for (int speed = 30; speed <= 200; speed += 10) {
        start(".b.\n" AIR "~~~\n" AIR "XXX\n" HEAD "[rules]\nmax-fall-speed = 200\n");
        for (int rules = 1; rules <= 2; rules++) {
            under(rules);
            play.world->balls[0].body.velocity.y = -speed;
            hold(2 * SECOND, NONE);
            if (rules == 1) missed += play.seen[EVENT_SPLASH] == 0;
        }
        assert_int_equal(play.seen[EVENT_SPLASH], 1);
        assert_true(ball(1)->floating);
    }
    assert_true(missed > 0);
}

TEST(a_snowman_that_plunges_keeps_its_head) {
    for (int speed = 100; speed <= 200; speed += 10) {
        start(".b.\n.2.\n" AIR "~~~\n" AIR "XXX\n" HEAD "[rules]\nmax-fall-speed = 200\n");
        under(2);
        hold(1, NONE);
        for (int i = 0; i < 2; i++) play.world->balls[i].body.velocity.y = -speed;
        hold_until(EVENT_SPLASH, NONE);
        assert_true(ball(1)->active && underside(1) > underside(2) + 1.25);
    }
}

TEST(a_stack_plunges_whole_in_the_tick_in_which_the_oldest_ball_crumbles) {
    char row[LEVEL_MAX_BALLS - 3] = {0}, floor[LEVEL_MAX_BALLS + 8] = {0};
    memset(row, '1', sizeof row - 1);
    memset(floor, 'X', sizeof floor - 1);
    start("1...1\nX...2\n" AIR "...~~~\n.\n%s..S\n%s\n[rules]\nmax-fall-speed = 200\n", row, floor);
    while (play.world->idle_ticks < ticks_in(play.level->tuning.igloo_delay)) hold(1, F);
    launch(2, vec(4.5, 4.6 + 1.07), vec(0, -100));
    launch(3, vec(4.5, 4.6), vec(0, -100));
    hold(1, NONE);
    assert_null(world_ball(play.world, 1));
    assert_true(ball(3)->floating);
    assert_near(ball(2)->body.velocity.y, ball(3)->body.velocity.y, 0.01);
}

TEST(a_raft_of_any_size_drives_up_a_beach) {
    for (int size = 1; size <= SIZE_COUNT; size++) {
        start("....b\n....%d......./XXXXXXX\nXX~~~~~~~~~/XXXXXXXX\nXX~~~~~~~~/XXXXXXXXX\n"
              "XXXXXXXXXXXXXXXXXXXX\n" HEAD,
              size);
        for (int rules = 1; rules <= 2; rules++) {
            under(rules);
            hold(SECOND, NONE);
            hold(4 * SECOND, R);
            assert_int_equal(x_of(2) > 14, rules == 2 || size < 3);
            assert_int_equal(beneath(1), 2);
        }
    }
}

TEST(a_dozing_crawler_comes_down_with_a_door_ice_or_a_lift) {
    static const char *const FOOTINGS[][2] = {
        {"...............e\n..............AAA\n.\n.b\n.p", "p = plate opens=A\nA = door"},
        {"..............1.e\n..............iiii\n.\n.\n.b", "i = brittle weight=1"},
        {"...............e\n..............mmm\n.\n.\n.b............n", "m = lift to=n\nn = point"},
    };
    for (int i = 0; i < 3; i++) {
        start("%s\nXXXXXXXXXXXXXXXXXXXX\n" HEAD "e = crawler\n%s\n[rules]\ncrawler-range = 3\n",
              FOOTINGS[i][0], FOOTINGS[i][1]);
        for (int rules = 1; rules <= 2; rules++) {
            under(rules);
            double height = crawler()->position.y;
            hold(2 * SECOND, NONE);
            assert_int_equal(crawler()->position.y < height - 2.9, rules == 2);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_source_with_no_room_waits_and_keeps_its_balls),
        cmocka_unit_test(under_a_low_roof_a_new_ball_comes_beside_the_one_in_its_way),
        cmocka_unit_test(a_source_gives_its_ball_once_there_is_room),
        cmocka_unit_test(a_crawler_turns_at_a_new_ball_until_a_moment_after_the_first_press),
        cmocka_unit_test(a_source_lets_a_crawler_pass_first),
        cmocka_unit_test(a_source_does_not_wait_for_ever_for_a_crawler_that_is_penned_on_it),
        cmocka_unit_test(a_new_ball_can_jump_out_of_a_fire_under_its_checkpoint),
        cmocka_unit_test(shelter_is_no_way_into_a_fire_beside_the_source_or_through_one_below),
        cmocka_unit_test(a_source_over_a_pit_uses_up_no_balls_while_the_player_does_nothing),
        cmocka_unit_test(a_door_closes_on_a_flattened_crawler),
        cmocka_unit_test(thin_water_catches_a_ball_at_any_speed),
        cmocka_unit_test(a_snowman_that_plunges_keeps_its_head),
        cmocka_unit_test(a_stack_plunges_whole_in_the_tick_in_which_the_oldest_ball_crumbles),
        cmocka_unit_test(a_raft_of_any_size_drives_up_a_beach),
        cmocka_unit_test(a_dozing_crawler_comes_down_with_a_door_ice_or_a_lift),
    };
    return RUN_TESTS(tests);
}
