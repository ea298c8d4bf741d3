/* The search, on the levels in tests/solve/levels. Each is bounded by the ticks that it simulates
 * and runs on one thread, so its result does not depend on the machine. */
#include "base/os.h"
#include "base/path.h"
#include "level/read.h"
#include "replay/verify.h"
#include "solve/polish.h"
#include "solve/solve.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { WORK = 3000000, BRIEF_WORK = 150000 };

static Level *read_level(const char *name) {
    char *path = string_format("tests/solve/levels/%s.level", name);
    Diagnostics diagnostics = {0};
    Level *level = level_read_file(path, &diagnostics);
    assert_int_equal(diagnostics.count, 0);
    free(path);
    return level;
}

/* Solves the level, and returns what playing the route shows. */
static Verdict solve_and_verify(const char *name, SolveOptions options) {
    Level *level = read_level(name);
    Solution solution = solve_level(level, &options);
    Verdict verdict = replay_verify(&solution.route, level);
    assert_false(verdict.diverged);
    assert_int_equal(verdict.finished, solution.status.found);
    assert_int_equal(verdict.ticks, replay_ticks(&solution.route));
    assert_true(solution.route.assists & ASSIST_SOLVER);
    replay_free(&solution.route);
    level_free(level);
    return verdict;
}

static void assert_solved(const char *name, int least_balls) {
    Verdict verdict = solve_and_verify(name, (SolveOptions){.work = WORK});
    assert_true(verdict.finished);
    assert_true(verdict.balls_used >= least_balls);
}

TEST(leaves_a_ball_to_climb_a_wall) { assert_solved("wall", 2); }
TEST(leaves_a_heavy_ball_on_a_plate) { assert_solved("door", 2); }
TEST(builds_a_snowman_of_two) { assert_solved("snowman-2", 2); }
TEST(builds_a_snowman_of_three) { assert_solved("snowman-3", 3); }
TEST(crosses_on_a_raft) { assert_solved("raft", 2); }
TEST(hops_across_planets) { assert_solved("planets", 1); }
TEST(jumps_a_gap_at_a_hills_speed) { assert_solved("gap", 1); }
TEST(carries_speed_over_one_gap_to_the_next) { assert_solved("gap-2", 1); }
TEST(climbs_a_hill_to_break_a_drift) { assert_solved("drift", 1); }
TEST(rides_a_ramp_up_a_wall) { assert_solved("ramp", 1); }
TEST(throws_a_friend_from_a_seesaw) { assert_solved("seesaw", 1); }
TEST(waits_on_a_seesaw_to_be_thrown) { assert_solved("seesaw-3", 1); }
TEST(pushes_a_crate_on_to_a_plate) { assert_solved("crate", 1); }
TEST(climbs_one_crate_to_reach_another) { assert_solved("crate-2", 1); }
TEST(works_up_a_swing) { assert_solved("swing", 1); }
TEST(leaves_a_ball_on_a_bridge) { assert_solved("bridge", 2); }
TEST(latches_four_plates_of_one_door) { assert_solved("latches", 1); }
TEST(hurries_between_timed_plates) { assert_solved("timers", 1); }
TEST(clears_a_plate_that_holds_a_door_shut) { assert_solved("airlock", 1); }

TEST(solves_every_example_in_the_manual) {
    Strings paths = {0};
    assert_int_equal(path_find_files("docs/examples", ".level", &paths), 0);
    assert_true(paths.count > 0);
    for (int i = 0; i < (int)paths.count; i++) {
        Diagnostics diagnostics = {0};
        Level *level = level_read_file(paths.items[i], &diagnostics);
        Solution solution = solve_level(level, &(SolveOptions){.work = WORK});
        if (!replay_verify(&solution.route, level).finished) fail_msg("%s", paths.items[i]);
        replay_free(&solution.route);
        level_free(level);
        diagnostics_free(&diagnostics);
    }
    strings_free(&paths);
}

static int tucked_ticks(const Replay *route) {
    int ticks = 0;
    for (int tick = 0; tick < replay_ticks(route); tick++)
        ticks += (replay_buttons(route, tick) & BUTTON_TUCK) != 0;
    return ticks;
}

/* On a level whose gap takes a tucked jump. */
static void assert_route_under(const char *heading, const Replay *opening, int rules) {
    Level *gap = read_level("gap");
    char *text = string_format("%s%s", heading, strstr(gap->source, "[map]"));
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("gap", text, &diagnostics);
    SolveOptions options = {.work = BRIEF_WORK, .ball_limit = 1, .opening = opening};
    Solution solution = solve_level(level, &options);
    assert_int_equal(verdict_passed(replay_verify(&solution.route, level)), rules >= 2);
    assert_int_equal(solution.route.setup.rules, rules);
    assert_int_equal(tucked_ticks(&solution.route) > 0, rules >= 2);
    replay_free(&solution.route);
    level_free(level);
    level_free(gap);
    free(text);
    diagnostics_free(&diagnostics);
}

TEST(tucks_only_under_rules_that_have_it) {
    assert_route_under("", NULL, NEWEST_RULES);
    assert_route_under("[level]\nrules = 1\n", NULL, 1);
    assert_route_under("", &(Replay){.setup.rules = 1}, 1);
}

TEST(keeps_within_a_limit_on_balls) {
    assert_false(
        solve_and_verify("wall", (SolveOptions){.work = BRIEF_WORK, .ball_limit = 1}).finished);
    assert_int_equal(
        solve_and_verify("wall", (SolveOptions){.work = WORK, .ball_limit = 2}).balls_used, 2);
}

TEST(collects_presents_only_when_asked) {
    assert_int_equal(solve_and_verify("presents", (SolveOptions){.work = WORK}).presents, 0);
    Verdict verdict = solve_and_verify("presents", (SolveOptions){.work = WORK, .presents = true});
    assert_true(verdict.finished);
    assert_int_equal(verdict.presents, 2);
}

TEST(keeps_an_opening_as_it_is) {
    Level *level = read_level("wall");
    Replay opening = {0};
    replay_append(&opening, BUTTON_LEFT, 40);
    replay_append(&opening, 0, 200);
    replay_append(&opening, BUTTON_FREEZE, 1);
    Solution solution = solve_level(level, &(SolveOptions){.work = WORK, .opening = &opening});
    assert_true(verdict_passed(replay_verify(&solution.route, level)));
    for (int tick = 0; tick < replay_ticks(&opening); tick++)
        assert_int_equal(replay_buttons(&solution.route, tick), replay_buttons(&opening, tick));
    replay_free(&solution.route);
    replay_free(&opening);
    level_free(level);
}

TEST(tells_how_far_it_got) {
    Level *level = read_level("wall");
    Solution solution = solve_level(level, &(SolveOptions){.work = BRIEF_WORK, .ball_limit = 1});
    assert_between(solution.status.nearest.x, 21, 23);
    assert_between((double)solution.status.work, BRIEF_WORK, 1.1 * BRIEF_WORK);
    assert_true(replay_ticks(&solution.route) > TICKS_PER_SECOND);
    replay_free(&solution.route);
    level_free(level);
}

TEST(gives_the_same_route_every_time) {
    SolveOptions options = {.work = WORK};
    assert_int_equal(solve_and_verify("wall", options).hash,
                     solve_and_verify("wall", options).hash);
}

TEST(finds_a_route_on_several_threads) {
    assert_true(solve_and_verify("wall", (SolveOptions){.work = WORK, .threads = 3}).finished);
}

/* A search cannot get anywhere in a byte of memory, as it starts afresh after every turn. */
TEST(starts_afresh_rather_than_pass_its_memory) {
    assert_false(
        solve_and_verify("raft", (SolveOptions){.work = BRIEF_WORK, .memory = 1}).finished);
}

TEST(polishing_cuts_waits_and_detours) {
    Level *level = read_level("presents");
    Replay route = {0};
    replay_append(&route, 0, 100);
    replay_append(&route, BUTTON_LEFT, 30);
    replay_append(&route, BUTTON_RIGHT | BUTTON_JUMP, 10);
    replay_append(&route, BUTTON_RIGHT, 600);
    polish_route(&route, level, (PolishOptions){.line_cost = 10, .work = WORK});
    assert_true(replay_verify(&route, level).finished);
    assert_int_equal(route.hold_count, 1);
    replay_free(&route);
    level_free(level);
}

TEST(polishing_drops_tuck_only_where_it_does_nothing) {
    Level *flat = read_level("presents"), *gap = read_level("gap");
    PolishOptions options = {.line_cost = 10, .work = WORK};
    Replay route = {0};
    replay_append(&route, BUTTON_RIGHT | BUTTON_TUCK, 900);
    polish_route(&route, flat, options);
    assert_true(replay_verify(&route, flat).finished);
    assert_int_equal(tucked_ticks(&route), 0);

    Solution solution = solve_level(gap, &(SolveOptions){.work = WORK});
    polish_route(&solution.route, gap, options);
    assert_true(replay_verify(&solution.route, gap).finished);
    assert_true(tucked_ticks(&solution.route) > 0);
    replay_free(&solution.route);
    replay_free(&route);
    level_free(flat);
    level_free(gap);
}

int main(void) {
    os_run_muted(sim_load_library);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaves_a_ball_to_climb_a_wall),
        cmocka_unit_test(leaves_a_heavy_ball_on_a_plate),
        cmocka_unit_test(builds_a_snowman_of_two),
        cmocka_unit_test(builds_a_snowman_of_three),
        cmocka_unit_test(crosses_on_a_raft),
        cmocka_unit_test(hops_across_planets),
        cmocka_unit_test(jumps_a_gap_at_a_hills_speed),
        cmocka_unit_test(carries_speed_over_one_gap_to_the_next),
        cmocka_unit_test(climbs_a_hill_to_break_a_drift),
        cmocka_unit_test(rides_a_ramp_up_a_wall),
        cmocka_unit_test(throws_a_friend_from_a_seesaw),
        cmocka_unit_test(waits_on_a_seesaw_to_be_thrown),
        cmocka_unit_test(pushes_a_crate_on_to_a_plate),
        cmocka_unit_test(climbs_one_crate_to_reach_another),
        cmocka_unit_test(works_up_a_swing),
        cmocka_unit_test(leaves_a_ball_on_a_bridge),
        cmocka_unit_test(latches_four_plates_of_one_door),
        cmocka_unit_test(hurries_between_timed_plates),
        cmocka_unit_test(clears_a_plate_that_holds_a_door_shut),
        cmocka_unit_test(solves_every_example_in_the_manual),
        cmocka_unit_test(tucks_only_under_rules_that_have_it),
        cmocka_unit_test(keeps_within_a_limit_on_balls),
        cmocka_unit_test(collects_presents_only_when_asked),
        cmocka_unit_test(keeps_an_opening_as_it_is),
        cmocka_unit_test(tells_how_far_it_got),
        cmocka_unit_test(gives_the_same_route_every_time),
        cmocka_unit_test(finds_a_route_on_several_threads),
        cmocka_unit_test(starts_afresh_rather_than_pass_its_memory),
        cmocka_unit_test(polishing_cuts_waits_and_detours),
        cmocka_unit_test(polishing_drops_tuck_only_where_it_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
