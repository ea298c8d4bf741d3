/* The swing. */
#include "play.h"

#define HOOK "..........n\n.\n.\n"
#define SEAT ".........www\n.\n.\nXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
#define LEGEND "[legend]\nw = swing from=n\nn = point\na = ball active\nk = crate\n"

static double aside(void) { return part('w')->position.x - 10.5; }
static bool aboard(int id) { return ball(id)->body.ground.thing == machine('w')->thing; }

/* Leans the way that it is going, and returns the farthest that it gets. */
static double work(int ticks) {
    double farthest = 0;
    for (; ticks > 0; ticks--) {
        hold(1, part('w')->velocity.x < 0 ? L : R);
        farthest = greater(farthest, fabs(aside()));
    }
    return farthest;
}

TEST(rolling_to_and_fro_works_it_up_and_no_higher_than_its_limit) {
    start(HOOK ".\n..........a\n" SEAT LEGEND);
    assert_true(work(5 * SECOND) > 3.5);
    assert_true(work(30 * SECOND) < 4.4);
    assert_true(aboard(1));
    assert_true(play.seen[EVENT_CREAK] > 20);
    assert_true(part('w')->axis.y == 0);
}

TEST(holding_one_way_only_leans_and_down_steps_off) {
    start(HOOK ".\n..........a\n" SEAT LEGEND);
    hold(10 * SECOND, R);
    assert_true(aboard(1));
    assert_between(aside(), 0, 2);
    hold(SECOND, R | D);
    assert_near(underside(1), 1, 0.01);
}

TEST(a_snowman_works_it_too_and_stays_whole) {
    start(HOOK "..........a\n..........3\n" SEAT LEGEND);
    assert_true(work(8 * SECOND) > 3.5);
    assert_true(aboard(2));
    assert_int_equal(beneath(1), 2);
}

TEST(left_alone_it_dies_down_with_whatever_rides_on_it) {
    static const char *const RIDERS[] = {".", "4", "k"};
    for (int i = 0; i < 3; i++) {
        start(".......n\n.\n.\n.\nS.........%s\n" SEAT LEGEND, RIDERS[i]);
        double leftmost = 10;
        for (int tick = 0; tick < 2 * SECOND; tick++) {
            hold(1, NONE);
            leftmost = lesser(leftmost, part('w')->position.x);
        }
        assert_between(leftmost, 4.5, 5.3);
        assert_true(settle() < 25 * SECOND);
        assert_near(part('w')->position.x, 7.5, 0.1);
        if (*RIDERS[i] == '4') assert_near(x_of(2), 7.5, 0.2);
        if (*RIDERS[i] == 'k') assert_near(part('k')->position.x, 7.5, 0.2);
    }
}

TEST(a_leap_from_it_keeps_its_speed) {
    start(HOOK ".\n..........a\n" SEAT LEGEND);
    work(10 * SECOND);
    while (part('w')->velocity.x < 0 || fabs(aside()) > 0.5) work(1);
    double from = x_of(1);
    hold(1, R | J);
    while (underside(1) > 3.9) hold(1, R | J);
    assert_true(x_of(1) - from > 12);
}

TEST(a_wall_stops_it) {
    start(HOOK
          ".............X\n..........a..X\n.........www.X\n.\n.\nXXXXXXXXXXXXXXXXXXXX\n" LEGEND);
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        work(1);
        assert_true(machine('w')->bounds.high.x < 13.02);
    }
    assert_true(play.seen[EVENT_KNOCK] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rolling_to_and_fro_works_it_up_and_no_higher_than_its_limit),
        cmocka_unit_test(holding_one_way_only_leans_and_down_steps_off),
        cmocka_unit_test(a_snowman_works_it_too_and_stays_whole),
        cmocka_unit_test(left_alone_it_dies_down_with_whatever_rides_on_it),
        cmocka_unit_test(a_leap_from_it_keeps_its_speed),
        cmocka_unit_test(a_wall_stops_it),
    };
    return RUN_TESTS(tests);
}
