/* The solver's remarks, on routes that are given and on searches that fail. */
#include "base/os.h"
#include "level/read.h"
#include "replay/verify.h"
#include "solve/critic.h"
#include "solve/solve.h"
#include "support/test.h"

#include <stdlib.h>

static Level *level_of(const char *text) {
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("test", text, &diagnostics);
    assert_non_null(level);
    diagnostics_free(&diagnostics);
    return level;
}

/* For a route that holds these buttons and then Right, up to the pole. */
static void assert_remarks(const char *text, Buttons first, int ticks, const char *expected) {
    Level *level = level_of(text);
    Replay route = {0};
    replay_append(&route, first, ticks);
    replay_append(&route, BUTTON_RIGHT, 1000);
    assert_true(replay_verify(&route, level).finished);
    char *remarks = critic_of_route(level, &route);
    assert_string_equal(remarks, expected);
    free(remarks);
    replay_free(&route);
    level_free(level);
}

static void assert_rolling(const char *text, const char *expected) {
    assert_remarks(text, BUTTON_RIGHT, 1, expected);
}

/* For a search that fails within that much work. */
static void assert_tries(int64_t work, const char *text, const char *expected) {
    Level *level = level_of(text);
    Solution solution = solve_level(level, &(SolveOptions){.work = work});
    assert_false(solution.status.found);
    char *remarks = critic_of_tries(level, &solution.deeds);
    assert_string_equal(remarks, expected);
    free(remarks);
    replay_free(&solution.route);
    level_free(level);
}

TEST(a_route_that_uses_everything_gets_no_remark) {
    assert_rolling("balls = 1\n[map]\n"
                   "..........\n"
                   "S.C.aaA.wG\n"
                   "XXXXXXXXXX\n"
                   "[legend]\na = plate opens=A\nA = door\nw = wind dir=right\n",
                   "");
}

TEST(names_what_was_left_out_by_its_mark) {
    assert_rolling("balls = 4\n[map]\n"
                   "A.a.b.a.^.2.S..G\n"
                   "XXXXXXXXXXXXXXXX\n"
                   "[legend]\na = plate opens=A\nb = plate opens=A\nA = door\n",
                   "plates a and b were never pressed; door A was never opened; "
                   "thorns ^ were never touched; "
                   "the inert ball (line 3, column 11) was never touched; 1 of 4 balls");
}

TEST(tells_namesakes_apart_by_place_and_sees_a_door_that_opened_in_vain) {
    assert_rolling("[map]\n"
                   "A.a.S.a.G\n"
                   "XXXXXXXXX\n"
                   "[legend]\na = plate opens=A\nA = door\n",
                   "plate a (line 2, column 3) was never pressed; door A was never passed");
}

TEST(counts_the_rest_of_a_long_list) {
    assert_rolling("[map]\n"
                   "abcdefg.S.G\n"
                   "XXXXXXXXXXX\n"
                   "[legend]\na = wind\nb = wind\nc = wind\nd = wind\ne = wind\nf = wind\n"
                   "g = wind\n",
                   "winds a, b, c, d, e and 2 more were never entered");
}

TEST(a_pushed_crate_and_a_climbed_ball_are_used) {
    assert_rolling("[map]\n"
                   "............\n"
                   "............\n"
                   "j.S.1..G....\n"
                   "XXXXXXXXXXXX\n"
                   "[legend]\nj = crate\n",
                   "crate j was never moved or stood on");
    assert_rolling("[map]\nS.k..G...\nXXXXXXXXX\n[legend]\nk = crate weight=1\n", "");
}

TEST(only_crossing_a_wall_counts_as_going_above_the_map) {
    assert_remarks("S.X....G\nXXXXXXXX\n", BUTTON_RIGHT | BUTTON_JUMP, 30,
                   "it went above the map (line 1, column 3)");
    assert_remarks("S......G\nXXXXXXXX\n", BUTTON_RIGHT | BUTTON_JUMP, 30, "");
}

TEST(a_failed_search_tells_what_its_tries_achieved) {
    assert_tries(500000,
                 "balls = 2\n[map]\n"
                 "XXXXXXXXXXXXXXXXXXXXXXX\n"
                 "...............A..B....\n"
                 "...............A..B....\n"
                 "...............A..B....\n"
                 "bb.aa.S........A.$B.$.G\n"
                 "XXXXXXXX####XXXXXXXXXXX\n"
                 "[legend]\na = plate opens=A\nb = plate weight=20 opens=B\n"
                 "A = door\nB = door\n",
                 "plate a was pressed; door A was opened; "
                 "plate b was never pressed; door B was never opened; "
                 "door A was passed; the tallest snowman had 2 balls; "
                 "the largest ball was size 4; 1 of 2 presents");
}

TEST(tells_how_near_a_lock_came_to_opening_and_takes_no_credit_for_an_open_door) {
    assert_tries(200000,
                 "balls = 2\n[map]\n"
                 "XXXXXXXXXXXXXXXXXXXXXXXXXX\n"
                 ".S..aa....bb....cc..E.A..G\n"
                 "XXXXXXXXXXXXXXXXXXXXXXXXXX\n"
                 "[legend]\na = plate opens=A closes=E\nb = plate opens=A\n"
                 "c = plate opens=A\nA = door needs=all\nE = door\n",
                 "plates a, b and c were pressed; door A was never opened; "
                 "door A had at most 2 of its 3 plates down at once; "
                 "door E was passed; no snowman was built; "
                 "the largest ball was size 1");
}

int main(void) {
    os_run_muted(sim_load_library);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_that_uses_everything_gets_no_remark),
        cmocka_unit_test(names_what_was_left_out_by_its_mark),
        cmocka_unit_test(tells_namesakes_apart_by_place_and_sees_a_door_that_opened_in_vain),
        cmocka_unit_test(counts_the_rest_of_a_long_list),
        cmocka_unit_test(a_pushed_crate_and_a_climbed_ball_are_used),
        cmocka_unit_test(only_crossing_a_wall_counts_as_going_above_the_map),
        cmocka_unit_test(a_failed_search_tells_what_its_tries_achieved),
        cmocka_unit_test(
            tells_how_near_a_lock_came_to_opening_and_takes_no_credit_for_an_open_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
