/* Plates, doors and lifts as the legend wires them; shared cells; and other things' settings. */
#include "play.h"

#include "sim/thing.h"

#define FLOOR "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
#define HEAD "[legend]\nb = ball active\n"

static bool is_on(char mark) { return thing_is_on(&play.world->things[marked(mark)]); }

static Vec lift_travel(void) {
    return thing_offset(play.level, play.world, marked('m'), play.world->tick);
}

TEST(a_plate_opens_some_doors_and_closes_others) {
    start("A.B.D\n.\n.b...aaaa\n" FLOOR HEAD "a = plate opens=A,B closes=D\n"
          "A = door\nB = door\nD = door\n");
    assert_true(!is_on('A') && !is_on('B') && is_on('D'));
    hold_until(EVENT_PLATE_DOWN, R);
    hold(1, NONE);
    assert_true(is_on('A') && is_on('B') && !is_on('D'));
    hold_until(EVENT_PLATE_UP, R);
    hold(1, NONE);
    assert_true(!is_on('A') && !is_on('B') && is_on('D'));
}

TEST(a_door_follows_its_table) {
    static const struct {
        const char *first, *second, *needs;
        bool open[3]; /* with neither pressed, the first, and both */
    } ROWS[] = {{"opens", "opens", "any", {false, true, true}},
                {"opens", "opens", "all", {false, false, true}},
                {"closes", "closes", "any", {true, false, false}},
                {"closes", "closes", "all", {true, true, false}},
                {"opens", "closes", "any", {false, true, false}},
                {"opens", "closes", "all", {false, true, false}}};
    for (size_t row = 0; row < sizeof ROWS / sizeof *ROWS; row++) {
        for (int pressed = 0; pressed < 3; pressed++) {
            start("A..%c..%c\n.b.a..c\n" FLOOR HEAD "a = plate %s=A\nc = plate %s=A\n"
                  "A = door needs=%s\n",
                  pressed > 0 ? '1' : '.', pressed > 1 ? '1' : '.', ROWS[row].first,
                  ROWS[row].second, ROWS[row].needs);
            hold(SECOND, NONE);
            assert_int_equal(is_on('A'), ROWS[row].open[pressed]);
        }
    }
}

TEST(an_exact_plate_takes_only_its_own_weight) {
    for (int size = 1; size <= 3; size++) {
        start("....%d\n.b.aaa...A\n" FLOOR HEAD "a = plate weight=2 exact opens=A\nA = door\n",
              size);
        hold(SECOND, NONE);
        assert_int_equal(is_on('A'), size == 2);
    }
}

TEST(a_latched_plate_stays_down) {
    start("A\n.b.aa\n" FLOOR HEAD "a = plate latch opens=A\nA = door\n");
    roll_to(1, 8, NONE);
    settle();
    assert_true(is_on('a') && is_on('A'));
}

TEST(a_timed_plate_counts_from_when_it_is_left) {
    start("A\n.b.aa\n" FLOOR HEAD "a = plate hold=2 opens=A\nA = door\n");
    roll_to(1, 8, NONE);
    roll_to(1, 4, NONE);
    hold(3 * SECOND, NONE);
    while (thing(THING_PLATE)->plate.load > 0) hold(1, R);
    int ticks_heard = play.seen[EVENT_PLATE_TICK];
    assert_int_equal(hold_until(EVENT_PLATE_UP, NONE), 2 * SECOND);
    assert_int_equal(play.seen[EVENT_PLATE_TICK] - ticks_heard, 3);
    assert_int_equal(play.seen[EVENT_PLATE_DOWN], 1);
}

TEST(a_lift_goes_only_while_its_plate_is_pressed_and_keeps_its_cargo) {
    start("..........2..k\n.........mmmmmm.........n\n.\n.b.aaa\n" FLOOR HEAD
          "a = plate runs=m\nm = lift to=n speed=3\nn = point\nk = crate\n");
    hold(SECOND, NONE);
    assert_near(lift_travel().x, 0, 0);
    double gone = 0;
    for (int round = 0; round < 3; round++) {
        hold_until(EVENT_PLATE_DOWN, R);
        gone += 3.0 / SECOND * hold_until(EVENT_PLATE_UP, L);
        hold(SECOND, NONE);
        assert_near(lift_travel().x, gone, 1e-9);
    }
    hold_until(EVENT_PLATE_DOWN, R);
    hold(10, R);
    hold(2 * SECOND, NONE);
    assert_near(lift_travel().x, gone + 6.25, 1e-9);
    assert_near(x_of(1) - lift_travel().x, 10.5, 0.5);
    assert_near(part('k')->position.x - lift_travel().x, 13.5, 0.05);
}

TEST(a_present_in_wind_leaves_no_hole_in_it) {
    double heights[2];
    for (int with = 0; with < 2; with++) {
        start("w\nw\n%c\nw\nv\n" FLOOR HEAD "w = wind\nk = present + wind\nv = b + wind\n",
              "wk"[with]);
        hold(2 * SECOND, NONE);
        heights[with] = underside(1);
        assert_int_equal(play.world->presents, with);
    }
    assert_true(heights[0] > 4 && heights[0] == heights[1]);
}

TEST(a_large_ball_takes_a_present_under_water_and_floats) {
    start("..B\n.\n.\n.\n.\nX~~~X\nX~k~X\nX~~~X\n" FLOOR HEAD
          "B = ball size=4 active\nk = present + water\n");
    hold(3 * SECOND, NONE);
    assert_int_equal(play.world->presents, 1);
    assert_true(ball(1)->floating && ball(1)->body.position.y > 3.5);
}

TEST(a_source_gives_its_own_size) {
    start("..i......c\n" FLOOR "[legend]\ni = igloo size=3\nc = checkpoint size=2\n");
    assert_int_equal(ball(1)->size, 3);
    roll_to(1, 6, NONE);
    next_ball();
    assert_int_equal(ball(2)->size, 3);
    assert_near(underside(2), 1, 0.01);
    hold_until(EVENT_CHECKPOINT, R | J);
    next_ball();
    assert_int_equal(ball(3)->size, 2);
}

TEST(a_crawler_sets_off_as_it_is_told) {
    start(".b......e\n" FLOOR HEAD "e = crawler dir=right\n");
    hold(SECOND, NONE);
    assert_true(crawler()->position.x > 10);
}

TEST(a_closed_sky_stops_a_jump) {
    start("...X.G\n.b.X\n" FLOOR HEAD "[level]\ntop = wall\n");
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        hold(1, R | J);
        assert_true(underside(1) < 2.21 && x_of(1) < 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plate_opens_some_doors_and_closes_others),
        cmocka_unit_test(a_door_follows_its_table),
        cmocka_unit_test(an_exact_plate_takes_only_its_own_weight),
        cmocka_unit_test(a_latched_plate_stays_down),
        cmocka_unit_test(a_timed_plate_counts_from_when_it_is_left),
        cmocka_unit_test(a_lift_goes_only_while_its_plate_is_pressed_and_keeps_its_cargo),
        cmocka_unit_test(a_present_in_wind_leaves_no_hole_in_it),
        cmocka_unit_test(a_large_ball_takes_a_present_under_water_and_floats),
        cmocka_unit_test(a_source_gives_its_own_size),
        cmocka_unit_test(a_crawler_sets_off_as_it_is_told),
        cmocka_unit_test(a_closed_sky_stops_a_jump),
    };
    return RUN_TESTS(tests);
}
