/* Growth, and the supply of balls. */
#include "play.h"

#include <string.h>

enum { FIELD_WIDTH = 120 };

static void start_on(char ground, const char *rest) {
    char floor[FIELD_WIDTH + 1] = {0};
    memset(floor, ground, FIELD_WIDTH);
    start("..S\n%s\n%s", floor, rest);
}

TEST(a_ball_grows_by_the_distance_in_the_table_until_it_is_too_big) {
    static const double distances[] = {14, 18, 22, 26};
    start_on('#', "");
    for (int size = 1; size <= SIZE_COUNT; size++) {
        double from = x_of(1);
        assert_int_equal(ball(1)->size, size);
        hold_until(size < SIZE_COUNT ? EVENT_GROW : EVENT_OVERGROW, R);
        assert_near(x_of(1) - from, distances[size - 1], 0.1);
        assert_near(ball(1)->progress, 0, 0);
        assert_near(underside(1), 1, 1e-6);
    }
    assert_false(ball(1)->active);
}

TEST(only_snow_makes_a_ball_grow) {
    for (const char *ground = "X=-"; *ground; ground++) {
        start_on(*ground, "");
        hold(3 * SECOND, R);
        assert_near(ball(1)->progress, 0, 0);
    }
}

TEST(a_slope_is_made_of_the_tile_beneath) {
    start("..../X\n.S./#X\nXXX#XX\n");
    roll_to(1, 5, NONE);
    assert_near(ball(1)->progress * 14, 2.8, 0.5);
}

TEST(a_landing_counts_as_two_tiles) {
    start_on('#', "");
    hold_until(EVENT_LAND, J);
    assert_near(ball(1)->progress, 2.0 / 14, 1e-9);
}

TEST(pushing_a_wall_gathers_nothing) {
    start_on('#', "");
    hold(SECOND, L);
    double progress = ball(1)->progress;
    hold(5 * SECOND, L);
    assert_near(ball(1)->progress, progress, 1e-6);
}

TEST(progress_waits_in_a_tunnel) {
    start("XXXXXXXXXXXX......\n.S................\n##################\n[rules]\nsize1.growth-"
          "distance = 3\n");
    roll_to(1, 11, NONE);
    assert_int_equal(ball(1)->size, 1);
    assert_near(ball(1)->progress, 1, 0);
    roll_to(1, 13, NONE);
    assert_int_equal(ball(1)->size, 2);
}

TEST(a_base_grows_and_its_rider_does_not) {
    start("..b\n..2\n########################################\n[legend]\nb = ball size=1 active\n");
    hold_until(EVENT_GROW, R);
    hold(10, R);
    assert_int_equal(ball(2)->size, 3);
    assert_int_equal(beneath(1), 2);
    assert_near(ball(1)->progress, 0, 0);
    assert_near(underside(1), 2.82, 0.01);
}

TEST(a_base_waits_while_its_rider_has_no_room) {
    start("XXXXXXXXXXXX......\n.b................\n.1................\n##################\n"
          "[legend]\nb = ball size=1 active\n[rules]\nsize1.growth-distance = 3\n");
    roll_to(2, 11, NONE);
    assert_int_equal(ball(2)->size, 1);
    roll_to(2, 14, NONE);
    assert_int_equal(ball(2)->size, 2);
    assert_int_equal(beneath(1), 2);
}

TEST(an_overgrown_ball_cannot_be_pushed_or_steered) {
    start("..b......c.........\nXXXXXXXXX###XXXXXXX\n[legend]\nb = ball size=3 active\n"
          "c = ball size=4 active\n[rules]\nsize4.growth-distance = 1\n");
    hold_until(EVENT_OVERGROW, R);
    hold(SECOND, NONE);
    double x = x_of(2);
    hold(3 * SECOND, R | D);
    assert_near(x_of(2), x, 1e-3);
    hold(2 * SECOND, R);
    assert_int_equal(beneath(1), 2);
    assert_near(x_of(2), x, 1e-3);
}

TEST(freeze_acts_on_the_press_and_calls_the_next_ball) {
    start_on('X', "");
    hold(SECOND, R);
    assert_in_range(hold_until(EVENT_SPAWN, F), 2, SECOND / 2);
    hold(SECOND, F);
    assert_false(ball(1)->active);
    assert_true(ball(2)->active);
    assert_near(x_of(2), 2.5, 0);
}

TEST(a_new_ball_comes_on_top_of_any_in_the_way) {
    start_on('X', "");
    next_ball();
    next_ball();
    hold(SECOND, NONE);
    assert_int_equal(beneath(3), 2);
    assert_int_equal(beneath(2), 1);
}

TEST(under_a_low_roof_a_new_ball_makes_room_beside) {
    start("XXXXXXX\n...S...\nXXXXXXX\n");
    next_ball();
    hold(SECOND, NONE);
    assert_near(fabs(x_of(2) - x_of(1)), 0.8, 0.05);
    assert_near(underside(2), 1, 0.01);
}

TEST(the_igloos_give_only_the_levels_balls) {
    start(".S...S.\nXXXXXXX\n[level]\nballs = 3\n");
    hold(10, R);
    next_ball();
    assert_int_equal(play.world->ball_count, 3);
    hold_until(EVENT_OUT_OF_BALLS, F);
    assert_true(play.world->out_of_balls);
    assert_int_equal(play.world->balls_used, 3);
}

TEST(a_setup_gives_unlimited_balls_or_another_start) {
    start(".S.......\nXXXXXXXXX\n[level]\nballs = 1\n");
    sim_start(play.sim, play.world, &(SimSetup){0, true, true, 6, 1});
    assert_near(x_of(1), 6.5, 0);
    hold(SECOND, L);
    next_ball();
    assert_near(x_of(2), 6.5, 0);
    assert_true(sim_has_room(play.sim, 6, 1));
    assert_false(sim_has_room(play.sim, 6, 0));
}

TEST(a_ball_past_the_limit_crumbles_the_oldest) {
    char row[LEVEL_MAX_BALLS] = {0}, floor[LEVEL_MAX_BALLS + 8] = {0};
    memset(row, '1', sizeof row - 1);
    memset(floor, 'X', sizeof floor - 1);
    start("%s..S\n%s\n", row, floor);
    next_ball();
    assert_int_equal(play.world->ball_count, LEVEL_MAX_BALLS);
    assert_null(world_ball(play.world, 1));
    assert_true(ball(LEVEL_MAX_BALLS + 1)->active);
}

static bool finishes(const char *head, const char *middle, const char *base, int snowman) {
    start("..%s\n..%s\n..%s....G..\nXXXXXXXXXX\n[legend]\nb = ball size=1 active\n[level]\nsnowman "
          "= %d\n",
          head, middle, base, snowman);
    hold(2 * SECOND, R);
    return play.world->finished;
}

TEST(the_pole_wants_a_snowman_that_narrows_upwards) {
    assert_true(finishes(".", ".", "b", 1));
    assert_false(finishes(".", ".", "b", 2));
    assert_false(finishes(".", "b", "1", 2));
    assert_true(finishes(".", "b", "2", 2));
    assert_false(finishes("b", "2", "2", 3));
    assert_true(finishes("b", "2", "3", 3));
    uint64_t hash = world_hash(play.world);
    hold(SECOND, L);
    assert_int_equal(world_hash(play.world), hash);
}

TEST(an_inert_ball_does_not_finish) {
    start("..S.1...G..\nXXXXXXXXXXX\n");
    roll_to(2, 8.3, D);
    assert_false(play.world->finished);
    hold_until(EVENT_FINISH, R | D);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_grows_by_the_distance_in_the_table_until_it_is_too_big),
        cmocka_unit_test(only_snow_makes_a_ball_grow),
        cmocka_unit_test(a_slope_is_made_of_the_tile_beneath),
        cmocka_unit_test(a_landing_counts_as_two_tiles),
        cmocka_unit_test(pushing_a_wall_gathers_nothing),
        cmocka_unit_test(progress_waits_in_a_tunnel),
        cmocka_unit_test(a_base_grows_and_its_rider_does_not),
        cmocka_unit_test(a_base_waits_while_its_rider_has_no_room),
        cmocka_unit_test(an_overgrown_ball_cannot_be_pushed_or_steered),
        cmocka_unit_test(freeze_acts_on_the_press_and_calls_the_next_ball),
        cmocka_unit_test(a_new_ball_comes_on_top_of_any_in_the_way),
        cmocka_unit_test(under_a_low_roof_a_new_ball_makes_room_beside),
        cmocka_unit_test(the_igloos_give_only_the_levels_balls),
        cmocka_unit_test(a_setup_gives_unlimited_balls_or_another_start),
        cmocka_unit_test(a_ball_past_the_limit_crumbles_the_oldest),
        cmocka_unit_test(the_pole_wants_a_snowman_that_narrows_upwards),
        cmocka_unit_test(an_inert_ball_does_not_finish),
    };
    return RUN_TESTS(tests);
}
