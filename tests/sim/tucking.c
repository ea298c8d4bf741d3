/* Tuck, and the ramps and drifts that are made for it. */
#include "play.h"

#include "base/os.h"
#include "base/text.h"

#include <string.h>

static double speed_of(int id) { return vec_length(ball(id)->body.velocity); }

static void repeat(Text *text, char mark, int times) {
    for (int i = 0; i < times; i++) text_add_char(text, mark);
}

/* A ball of that size on a plateau 3 wide, a 45-degree hill of `surface`, and 90 tiles of flat
 * whose top is at y = 1. `on_flat` is rows of marks that stand on it, from the hill's foot. */
static void start_on_hill(int size, int height, char surface, const char *on_flat,
                          const char *legend) {
    int rows = 0;
    for (const char *at = on_flat; *at; at++) rows += *at == '\n';
    Text map = {0};
    text_add(&map, ".\n.\n.b\n");
    for (int row = 0; row < height; row++) {
        repeat(&map, surface, 3 + row);
        text_add_char(&map, '\\');
        repeat(&map, '.', height - 1 - row);
        for (; row >= height - rows && *on_flat != '\n'; on_flat++) text_add_char(&map, *on_flat);
        on_flat += row >= height - rows;
        text_add_char(&map, '\n');
    }
    repeat(&map, surface, 93 + height);
    start("%s\n[legend]\nb = ball size=%d active\n%s", map.chars, size, legend);
    text_free(&map);
}

/* From the plateau to the foot of such a hill. */
static void tuck_down(int height) { roll_to(1, 3 + height, T); }

TEST(a_hill_of_eight_gives_twenty_tiles_a_second_that_last) {
    start_on_hill(1, 8, 'X', "", "");
    tuck_down(8);
    double at_foot = speed_of(1);
    roll_to(1, 31, T);
    print_message("%.1f tiles/s at the foot, %.1f after 20 tiles\n", at_foot, speed_of(1));
    assert_true(at_foot > 20 && speed_of(1) > 10);
    assert_int_equal(play.seen[EVENT_TUCK], 1);
}

TEST(the_manual_s_table_of_hills_is_true) {
    Text page = {0};
    assert_int_equal(os_read_file("docs/rules.md", 1 << 20, &page), 0);
    for (const char *surface = "X="; *surface; surface++) {
        Text row = {0};
        text_add_format(&row, "| Tiles/s at the foot, on %s |", *surface == 'X' ? "rock" : "ice");
        for (int height = 2; height <= 16; height *= 2) {
            start_on_hill(1, height, *surface, "", "");
            tuck_down(height);
            text_add_format(&row, " %.0f |", speed_of(1));
        }
        if (!strstr(page.chars, row.chars)) fail_msg("docs/rules.md lacks %s", row.chars);
        text_free(&row);
    }
    text_free(&page);
}

TEST(a_slow_tucked_ball_pushes_one_that_it_would_have_climbed) {
    start(".b1\nXXXXXXXXXXXXXXXXXXXX\n[legend]\nb = ball active\n");
    hold(SECOND, R | T);
    assert_int_equal(play.seen[EVENT_LINK], 0);
    assert_true(x_of(2) > 2.6);
}

TEST(letting_go_grips_at_once) {
    start_on_hill(1, 8, 'X', "", "");
    tuck_down(8);
    hold(SECOND / 2, NONE);
    assert_true(speed_of(1) == 0 && x_of(1) < 12.5);
}

TEST(rules_1_have_no_tuck) {
    start_on_hill(1, 8, 'X', "", "[level]\nrules = 1\n");
    tuck_down(8);
    assert_near(speed_of(1), 8, 0.01);
    assert_int_equal(play.world->held, R);
}

static double speed_after_hill_and_flat(int size, char surface) {
    start_on_hill(size, 8, surface, "", "");
    roll_to(1, 50, T);
    return speed_of(1);
}

TEST(ice_and_weight_lose_least) {
    double plain = speed_after_hill_and_flat(1, 'X');
    assert_true(speed_after_hill_and_flat(1, '=') > plain + 5);
    assert_true(speed_after_hill_and_flat(3, 'X') > plain + 3);
}

TEST(speed_carries_through_growing) {
    double on_rock = speed_after_hill_and_flat(1, 'X');
    assert_true(speed_after_hill_and_flat(1, '#') > on_rock);
    assert_int_equal(ball(1)->size, 3);
}

TEST(its_drive_is_weak) {
    start(".b\nXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n[legend]\nb = ball active\n");
    hold(SECOND / 2, R | T);
    assert_between(speed_of(1), 1, 3.5);
    hold(3 * SECOND, R | T);
    assert_near(speed_of(1), 6, 0.01);
}

TEST(with_no_direction_it_never_rises_above_its_start) {
    static const char *const BOWLS[] = {
        ".b\nX\\........../X\nXX\\......../XX\nXXX\\....../XXX\nXXXX======XXXX\n",
        ".b\n=\\....../=\n==\\..../==\n===\\../===\n====\\/====\n==========\n",
        (".b\n.\n.\n.\nXu..........vX\nX............X\nX............X\nX............X\n"
         "X....u..v....X\n==============\n"),
        "..b\n.\n.\n.\n.\n.\n.\nXXu........vXX\nXX..........XX\nXX....uv....XX\n==============\n",
    };
    for (size_t bowl = 0; bowl < sizeof BOWLS / sizeof *BOWLS; bowl++) {
        for (int size = 1; size <= SIZE_COUNT; size++) {
            start("%s[legend]\nb = ball size=%d active\n%s", BOWLS[bowl], size,
                  bowl < 2 ? "" : "u = ramp surface=ice\nv = ramp surface=ice\n");
            double first = underside(1), farthest = 0;
            for (int tick = 0; tick < 20 * SECOND; tick++) {
                hold(1, T);
                assert_true(underside(1) <= first + 1e-9);
                farthest = greater(farthest, x_of(1));
            }
            assert_true(farthest > play.level->width / 2.0);
        }
    }
}

TEST(no_loop_of_tuck_and_jump_gains_speed_on_the_flat) {
    Text floor = {0};
    repeat(&floor, '=', 400);
    for (int period = 2; period < 100; period += 7) {
        for (int pattern = 0; pattern < 16; pattern++) {
            start(".b\n%s\n[legend]\nb = ball active\n", floor.chars);
            for (int tick = 0; tick < 8 * SECOND; tick++) {
                int phase = tick % period * 4 / period;
                hold(1, R | (phase < 2 ? J : 0) | (pattern >> phase & 1 ? T : 0));
                assert_true(ball(1)->body.velocity.x < 8.001);
            }
        }
    }
    text_free(&floor);
}

TEST(a_jump_keeps_its_speed_and_a_dive_ends_it_sooner) {
    int ticks[2];
    for (int dives = 0; dives < 2; dives++) {
        start_on_hill(1, 8, 'X', "", "");
        roll_to(1, 13, T);
        hold(1, R | T | J);
        double speed = ball(1)->body.velocity.x;
        while (ball(1)->body.velocity.y > 0) hold(1, R | T | J);
        ticks[dives] = hold_until(EVENT_LAND, R | T | (dives ? 0 : J));
        assert_near(ball(1)->body.velocity.x, speed, 1e-9);
    }
    assert_true(ticks[1] < 0.75 * ticks[0]);
}

TEST(landing_on_a_downward_slope_turns_the_fall_into_speed) {
    start(".b\n.\n.\n.\n.\nX\\\nXX\\\nXXXXXXXXXXXXXXXXXXXXXX\n[legend]\nb = ball active\n");
    hold_until(EVENT_LAND, T);
    assert_true(ball(1)->body.velocity.x > 9);
}

TEST(only_a_fast_ball_leaves_a_crest) {
    static const char BUMP[] = "..../\\\n.../XX\\\n";
    start_on_hill(1, 8, 'X', BUMP, "");
    tuck_down(8);
    assert_true(highest_of(1, SECOND, R | T) > 4.5);
    start_on_hill(1, 8, 'X', BUMP, "");
    roll_to(1, 11, NONE);
    assert_true(highest_of(1, 2 * SECOND, R) < 3.01);
}

TEST(it_follows_a_curve_up_a_wall_and_back) {
    start_on_hill(1, 8, '=',
                  "......X\n......X\n......X\n......X\n.....uX\n......X\n......X\n..u...X\n",
                  "u = ramp surface=ice\n");
    tuck_down(8);
    double speed = speed_of(1), height = speed * speed / (2 * play.level->tuning.gravity);
    int landings = play.seen[EVENT_LAND];
    assert_between(highest_of(1, SECOND * 3 / 4, T) - 1, 0.92 * height, height);
    assert_int_equal(play.seen[EVENT_BUMP], 0);
    while (x_of(1) > 12) hold(1, T);
    assert_true(speed_of(1) > 0.9 * speed);
    assert_int_equal(play.seen[EVENT_LAND], landings); /* it is on the curve, not falling at it */
}

TEST(a_ramp_throws_it_and_is_a_wall_from_behind) {
    start_on_hill(1, 8, 'X', "......u\n..u\n", "u = ramp\n");
    roll_to(1, 18, T);
    hold_until(EVENT_LAND, R | T | J);
    assert_true(x_of(1) > 30);
    hold(5 * SECOND, L);
    assert_near(x_of(1), 18.4, 0.01);
    assert_false(sim_has_room(play.sim, 17, 1));
    assert_true(sim_has_room(play.sim, 14, 2));
}

TEST(a_ball_that_meets_a_ramp_head_on_is_stopped_and_not_turned) {
    start(".......u\n.\n.\n.\n.\nS.u\nXXXXXXXX\n[legend]\nu = ramp\n");
    launch(1, vec(5, 5.5), vec(30, 0));
    hold(SECOND / 10, T | J);
    assert_between(x_of(1), 7, 8);
    assert_between(vec_length(ball(1)->body.velocity), 0, 12);
}

TEST(a_drift_breaks_by_weight_times_speed) {
    for (int size = 1; size <= 3; size++) {
        for (int tucked = 0; tucked <= 1; tucked++) {
            start_on_hill(size, 8, 'X', "....dd\n....dd\n....dd\n", "d = drift force=21\n");
            hold(4 * SECOND, R | (tucked ? T : 0));
            bool breaks = tucked || size == 3;
            assert_int_equal(play.seen[EVENT_SMASH], breaks);
            assert_int_equal(x_of(1) > 17, breaks);
        }
    }
}

TEST(a_ball_goes_on_through_a_drift_that_it_falls_on) {
    start(".b\n.\n.\n.\n.\n.\n.\nddd\n.\n.\nXXX\n[legend]\nb = ball size=2 active\nd = drift\n");
    hold_until(EVENT_SMASH, NONE);
    assert_between(ball(1)->body.velocity.y, -23, -18);
    hold(SECOND, NONE);
    assert_near(underside(1), 1, 0.01);
}

TEST(freeze_throws_it) {
    start_on_hill(1, 8, 'X', "", "");
    tuck_down(8);
    hold(1, F);
    hold(10 * SECOND, NONE);
    assert_between(x_of(1), 40, 80);
    assert_true(speed_of(1) == 0 && !ball(1)->tucked);
}

TEST(a_fast_ball_bowls_a_sleeping_one_and_a_row_its_last) {
    start_on_hill(1, 8, 'X', "....1\n", "");
    hold_until(EVENT_BOWL, R | T);
    assert_true(speed_of(2) > 18 && speed_of(1) < 4);

    start_on_hill(1, 8, 'X', "....111\n", "[rules]\nsize1.radius = 0.5\n");
    hold_until(EVENT_BOWL, R | T);
    assert_true(speed_of(4) > 15 && speed_of(3) < 4);
}

/* The head is ball 1, on a body of 2, at the foot of a hill. */
static void sled_down(void) {
    start("..b\n..2\nXXXX\\\nXXXXX\\\nXXXXXX\\\nXXXXXXX\\\nXXXXXXXX\\\nXXXXXXXXX\\\n"
          "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
          "[legend]\nb = ball active\n");
    roll_to(1, 16, T);
}

TEST(a_snowman_sleds_whole) {
    sled_down();
    assert_int_equal(beneath(1), 2);
    assert_true(speed_of(1) > 20 && speed_of(2) > 20);
    hold(SECOND, NONE);
    assert_int_equal(beneath(1), 2);
    assert_true(speed_of(2) == 0);
}

TEST(a_head_that_jumps_keeps_its_body_s_speed) {
    sled_down();
    double speed = speed_of(2);
    hold(SECOND / 4, R | T | J);
    assert_int_equal(beneath(1), 0);
    assert_near(ball(1)->body.velocity.x, speed, 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hill_of_eight_gives_twenty_tiles_a_second_that_last),
        cmocka_unit_test(the_manual_s_table_of_hills_is_true),
        cmocka_unit_test(a_slow_tucked_ball_pushes_one_that_it_would_have_climbed),
        cmocka_unit_test(letting_go_grips_at_once),
        cmocka_unit_test(rules_1_have_no_tuck),
        cmocka_unit_test(ice_and_weight_lose_least),
        cmocka_unit_test(speed_carries_through_growing),
        cmocka_unit_test(its_drive_is_weak),
        cmocka_unit_test(with_no_direction_it_never_rises_above_its_start),
        cmocka_unit_test(no_loop_of_tuck_and_jump_gains_speed_on_the_flat),
        cmocka_unit_test(a_jump_keeps_its_speed_and_a_dive_ends_it_sooner),
        cmocka_unit_test(landing_on_a_downward_slope_turns_the_fall_into_speed),
        cmocka_unit_test(only_a_fast_ball_leaves_a_crest),
        cmocka_unit_test(it_follows_a_curve_up_a_wall_and_back),
        cmocka_unit_test(a_ramp_throws_it_and_is_a_wall_from_behind),
        cmocka_unit_test(a_ball_that_meets_a_ramp_head_on_is_stopped_and_not_turned),
        cmocka_unit_test(a_drift_breaks_by_weight_times_speed),
        cmocka_unit_test(a_ball_goes_on_through_a_drift_that_it_falls_on),
        cmocka_unit_test(freeze_throws_it),
        cmocka_unit_test(a_fast_ball_bowls_a_sleeping_one_and_a_row_its_last),
        cmocka_unit_test(a_snowman_sleds_whole),
        cmocka_unit_test(a_head_that_jumps_keeps_its_body_s_speed),
    };
    return RUN_TESTS(tests);
}
