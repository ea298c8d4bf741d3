/* The search, on the levels in tests/solve/levels. Each is bounded by the ticks that it simulates
 * and runs on one thread, so its result does not depend on the machine. */
#include "base/os.h"
#include "level/read.h"
#include "replay/verify.h"
#include "solve/polish.h"
#include "solve/solve.h"
#include "support/test.h"

#include <stdlib.h>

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

int main(void) {
    os_run_muted(sim_load_library);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaves_a_ball_to_climb_a_wall),
        cmocka_unit_test(leaves_a_heavy_ball_on_a_plate),
        cmocka_unit_test(builds_a_snowman_of_two),
        cmocka_unit_test(builds_a_snowman_of_three),
        cmocka_unit_test(crosses_on_a_raft),
        cmocka_unit_test(hops_across_planets),
        cmocka_unit_test(keeps_within_a_limit_on_balls),
        cmocka_unit_test(collects_presents_only_when_asked),
        cmocka_unit_test(keeps_an_opening_as_it_is),
        cmocka_unit_test(tells_how_far_it_got),
        cmocka_unit_test(gives_the_same_route_every_time),
        cmocka_unit_test(finds_a_route_on_several_threads),
        cmocka_unit_test(starts_afresh_rather_than_pass_its_memory),
        cmocka_unit_test(polishing_cuts_waits_and_detours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
