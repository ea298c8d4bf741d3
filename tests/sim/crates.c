/* The crate, and how it meets the other things. */
#include "play.h"

#include "sim/thing.h"

#define ROCK "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
#define LEGEND "[legend]\na = ball active\nb = ball size=3 active\nk = crate\nj = crate weight=1\n"

static double crate_x(char mark) { return part(mark)->position.x; }
static double floor_of(char mark) { return machine(mark)->bounds.low.y; }

/* Sets it going, as a blow would. */
static void fling(char mark, Vec velocity) {
    play.world->parts[machine(mark)->first_part].velocity = velocity;
    play.world->machines[machine(mark) - play.world->machines].still_ticks = 0;
    play.world->things[machine(mark)->thing].machine.moving = true;
}

TEST(a_snowman_pushes_with_all_of_its_weight) {
    start(".a\n.2..hh\n" ROCK LEGEND "h = crate weight=6\n");
    hold(4 * SECOND, R);
    assert_true(crate_x('h') > 6.5);
    start(".a\n.2..hh\n" ROCK LEGEND "h = crate weight=7\n");
    hold(4 * SECOND, R);
    assert_true(crate_x('h') < 5.01);
}

TEST(pushing_through_a_sleeping_ball_is_no_stronger) {
    start(".a1.hh\n" ROCK LEGEND "h = crate weight=3\n");
    hold(2 * SECOND, R | D);
    double x = crate_x('h');
    hold(2 * SECOND, R | D);
    assert_near(crate_x('h'), x, 0.01);
}

TEST(it_slides_ten_times_as_far_on_ice) {
    start("S.k\n" ROCK LEGEND);
    fling('k', vec(6, 0));
    settle();
    assert_near(crate_x('k') - 2.5, 0.9, 0.05);
    start("S.k\nX=============================\n" LEGEND);
    fling('k', vec(6, 0));
    settle();
    assert_near(crate_x('k') - 2.5, 9, 0.2);
}

TEST(it_slides_over_seams_and_ledges_and_through_a_gap_of_its_size) {
    start(".................XX\n.b.k\nXXXXXiiXX--XXAAXXXXXXXXXXXXXXX\n" LEGEND
          "i = brittle weight=9\nA = door\np = plate opens=A\n");
    roll_to(1, 16, NONE);
    assert_near(part('k')->axis.y, 0, 0.01);
    assert_true(crate_x('k') > 17.3);
}

TEST(it_fills_a_hole_and_another_slides_over_it) {
    start(".b.j\nXXXXXXkkXXXXXXXXXXXX\n" ROCK LEGEND);
    while (x_of(1) < 12 && play.world->tick < 5 * SECOND) {
        hold(1, R);
        assert_near(part('j')->axis.y, 0, 0.05);
    }
    assert_true(crate_x('j') > 13);
    start(".a.k\nXXXXXX..XXXXXXXXXXXX\n" ROCK LEGEND);
    roll_to(1, 5.5, NONE);
    settle();
    assert_near(floor_of('k'), 1, 0.01);
}

TEST(a_fast_ball_knocks_it_along_or_tips_it) {
    start(".b.....k\n" ROCK LEGEND);
    launch(1, vec(5, 1.9), vec(20, 0));
    hold(SECOND / 4, T);
    settle();
    assert_true(crate_x('k') > 10);
    assert_true(play.seen[EVENT_KNOCK] > 0);
    start(".......k\n.......k\n.a.....k\n" ROCK LEGEND);
    launch(1, vec(6, 3.7), vec(12, 0));
    hold(SECOND / 4, T);
    settle();
    assert_near(fabs(part('k')->axis.y), 1, 0.01);
}

TEST(crates_stack_and_rest) {
    start("..f\n..gg\n..hh\n..jj\nS.kk\n" ROCK LEGEND
          "f = crate weight=8\ng = crate\nh = crate weight=4\n");
    assert_true(settle() < 2 * SECOND);
    assert_near(crate_x('f'), 2.5, 0.03);
    assert_near(floor_of('f'), 5, 0.08);
}

TEST(a_ball_cannot_drive_the_crate_that_it_stands_on) {
    static const char *const GROUNDS[] = {"X==================X\n", "X~~~~~~~~~~~~~~~~~~X\n"};
    for (int i = 0; i < 2; i++) {
        start(".........a\n.......jjjjj\n%s%s" ROCK LEGEND, GROUNDS[i], GROUNDS[i]);
        settle();
        for (int round = 0; round < 20; round++) {
            roll_to(1, crate_x('j') + 1, NONE);
            hold(30, NONE);
            while (x_of(1) > crate_x('j') - 1) hold(1, play.world->tick % 4 ? NONE : L);
        }
        assert_near(crate_x('j'), 9.5, 0.25);
    }
}

TEST(it_floats_by_its_weight_and_a_heavy_one_sinks) {
    start("SX.kk..h\nXX\nXX~~~~~~~~X\nXX~~~~~~~~X\n" ROCK LEGEND "h = crate weight=4\n");
    settle();
    assert_int_equal(play.seen[EVENT_CRATE_SPLASH], 2);
    assert_near(floor_of('k'), 3 - 2.0 / 6, 0.02);
    assert_near(floor_of('h'), 1, 0.01);
}

TEST(it_weighs_on_a_plate_with_all_that_is_on_it) {
    start("...a\n...j\n...kk\n.\n...pp...A\n" ROCK LEGEND "p = plate weight=4 opens=A\nA = door\n");
    settle();
    assert_int_equal(thing(THING_PLATE)->plate.load, 4);
    assert_true(thing(THING_DOOR)->door.open);
    hold(SECOND / 2, L);
    assert_int_equal(thing(THING_PLATE)->plate.load, 3);
    assert_false(thing(THING_DOOR)->door.open);
}

TEST(it_breaks_ice_with_what_is_on_it_and_is_lost_below_the_map) {
    start(".a..k\nXXXXiXXX\n" LEGEND "i = brittle weight=3\n");
    settle();
    assert_int_equal(play.seen[EVENT_CRACK], 0);
    launch(1, vec(4.5, 2.6), vec(0, 0));
    hold_until(EVENT_SHATTER, NONE);
    hold_until(EVENT_CRATE_LOST, NONE);
    assert_int_equal(machine('k')->part_count, 0);
}

TEST(it_holds_a_door_open_and_falls_when_one_opens_beneath_it) {
    start("..........j\n.........AAA\n.\n.a.kppppA\n" ROCK LEGEND "p = plate opens=A\nA = door\n");
    settle();
    assert_near(floor_of('j'), 4, 0.01);
    while (crate_x('k') < 8.5) hold(1, R);
    assert_near(floor_of('j'), 1, 0.01);
    hold(SECOND, L);
    settle();
    assert_int_equal(play.seen[EVENT_DOOR_OPEN], 2);
    assert_int_equal(play.seen[EVENT_DOOR_CLOSE], 1);
}

TEST(it_rides_a_lift_which_crushes_it_against_terrain) {
    start("..........n\n.\n...k\nS.mmm\n" ROCK LEGEND "m = lift to=n speed=6\nn = point\n");
    hold(20 * SECOND, NONE);
    Vec deck = thing_offset(play.level, play.world, marked('m'), play.world->tick);
    assert_near(crate_x('k'), 3.5 + deck.x, 0.5);
    start("..XXX\n..n\n.\n...k\nS.mmm\n" ROCK LEGEND "m = lift to=n\nn = point\n");
    hold_until(EVENT_CRATE_LOST, NONE);
}

TEST(wind_moves_a_light_one) {
    start("..h..j\n.\nSXwwwwwwww\n" ROCK LEGEND "h = crate weight=4\nw = wind dir=right\n");
    settle();
    assert_true(crate_x('j') > 10);
    assert_true(crate_x('h') < 3);
    start("...j\n...w\n...w\nS..w\n" ROCK LEGEND "w = wind force=100\n");
    settle();
    assert_near(part('j')->position.y, 4, 0.1);
}

TEST(a_crawler_turns_at_it_and_is_flattened_under_it) {
    start("SX..k..e..X\n" ROCK LEGEND "e = crawler\n");
    hold_until(EVENT_CRAWLER_TURN, NONE);
    assert_near(crawler()->position.x, 5.35, 0.05);
    start("...kkk\n.\nSX..e\n" ROCK LEGEND "e = crawler\n");
    hold_until(EVENT_FLATTEN, NONE);
}

TEST(it_slides_down_a_slope_and_a_ramp_and_stops_at_a_drift) {
    start("k\n\\\nX\\\nXX\\..d.S\n" ROCK LEGEND "d = drift\n");
    settle();
    assert_between(crate_x('k'), 3, 4.53);
    start("..k\n.u\n.\n.\nS......u\n" ROCK LEGEND "u = ramp surface=ice\n");
    settle();
    assert_true(crate_x('k') > 8);
}

TEST(it_rests_on_a_planet_and_not_in_it) {
    start("...kkk\n.\n.\nS...p\n" ROCK LEGEND "p = planet radius=1.5\n");
    hold(SECOND / 2, NONE);
    assert_near(part('k')->position.y, 3.5, 0.02);
}

TEST(a_new_or_growing_ball_is_not_put_inside_it) {
    start(".kkk\n.kkk\n.\n.\n..S....\n" ROCK LEGEND);
    launch(1, vec(6, 1.4), vec(0, 0));
    settle();
    next_ball();
    assert_near(underside(2), 3, 0.03);
    start("hhhhhhhh\nX.a....X\n#########\n" LEGEND
          "h = crate weight=9\n[rules]\nsize1.growth-distance = 2\n");
    hold(SECOND, R);
    assert_int_equal(ball(1)->size, 1);
}

TEST(a_ball_that_it_is_forced_against_bursts) {
    start("X.a.k.\nX.n.k.mm\n" ROCK LEGEND "m = lift to=n\nn = point\n");
    hold_until(EVENT_BURST, NONE);
    assert_int_equal(play.seen[EVENT_CRATE_LOST], 0);
}

TEST(nothing_passes_through_at_sixty_tiles_a_second) {
    for (int i = 0; i < 30; i++) {
        start(".........r\n.\n.\n.\n.\nS.j......r\n" ROCK LEGEND
              "r = beam\n[rules]\nmax-fall-speed = 60\n");
        fling('j', vec(60, i));
        hold(SECOND / 4, NONE);
        assert_true(crate_x('j') < 9);
        start("XXXXXXXXXXX\n......jj..X\n.a....jj..X\n" ROCK LEGEND);
        launch(1, vec(3 + i * 0.017, 1.4 + i * 0.03), vec(60, 0));
        hold(SECOND / 4, T);
        assert_true(x_of(1) < crate_x('j') && crate_x('j') < 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snowman_pushes_with_all_of_its_weight),
        cmocka_unit_test(pushing_through_a_sleeping_ball_is_no_stronger),
        cmocka_unit_test(it_slides_ten_times_as_far_on_ice),
        cmocka_unit_test(it_slides_over_seams_and_ledges_and_through_a_gap_of_its_size),
        cmocka_unit_test(it_fills_a_hole_and_another_slides_over_it),
        cmocka_unit_test(a_fast_ball_knocks_it_along_or_tips_it),
        cmocka_unit_test(crates_stack_and_rest),
        cmocka_unit_test(a_ball_cannot_drive_the_crate_that_it_stands_on),
        cmocka_unit_test(it_floats_by_its_weight_and_a_heavy_one_sinks),
        cmocka_unit_test(it_weighs_on_a_plate_with_all_that_is_on_it),
        cmocka_unit_test(it_breaks_ice_with_what_is_on_it_and_is_lost_below_the_map),
        cmocka_unit_test(it_holds_a_door_open_and_falls_when_one_opens_beneath_it),
        cmocka_unit_test(it_rides_a_lift_which_crushes_it_against_terrain),
        cmocka_unit_test(wind_moves_a_light_one),
        cmocka_unit_test(a_crawler_turns_at_it_and_is_flattened_under_it),
        cmocka_unit_test(it_slides_down_a_slope_and_a_ramp_and_stops_at_a_drift),
        cmocka_unit_test(it_rests_on_a_planet_and_not_in_it),
        cmocka_unit_test(a_new_or_growing_ball_is_not_put_inside_it),
        cmocka_unit_test(a_ball_that_it_is_forced_against_bursts),
        cmocka_unit_test(nothing_passes_through_at_sixty_tiles_a_second),
    };
    return RUN_TESTS(tests);
}
