/* Making routes faster. Each search is bounded by the ticks that it simulates, so its result does
 * not depend on the machine. */
#include "base/os.h"
#include "level/read.h"
#include "replay/file.h"
#include "replay/verify.h"
#include "solve/improve/improve.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { WORK = 300000 };

static const char HILL[] = "[map]\n"
                           ".S.\n"
                           "XXXX\\\n"
                           "XXXXX\\\n"
                           "XXXXXX\\\n"
                           "XXXXXXX\\\n"
                           "XXXXXXXX\\....................G\n"
                           "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n";

static const char FLAT[] = "[map]\n"
                           "$.....S......G\n"
                           "XXXXXXXXXXXXXX\n";

typedef struct Outcome {
    Verdict before, after;
    Buttons pressed; /* at any time */
    size_t lines;
} Outcome;

/* `inputs` is the rest of a replay's file, from within its [replay] section. */
static Outcome improve(const char *level_text, const char *inputs, ImproveOptions options) {
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("test.level", level_text, &diagnostics);
    char *text = string_format("[replay]\n%s", inputs);
    Document *document = document_parse("test.replay", text, strlen(text), &diagnostics);
    ReplayFile file;
    assert_true(level && replay_read_document(document, level, &file));
    if (!options.work) options.work = WORK;
    Replay faster = improve_route(level, &file.replay, &options);

    Outcome outcome = {replay_verify(&file.replay, level), replay_verify(&faster, level),
                       .lines = faster.hold_count};
    for (size_t i = 0; i < faster.hold_count; i++) outcome.pressed |= faster.holds[i].buttons;
    assert_true(verdict_passed(outcome.after));
    assert_true(outcome.after.ticks <= outcome.before.ticks);
    assert_int_equal(outcome.after.ticks, replay_ticks(&faster));
    assert_true(faster.assists & ASSIST_SOLVER);
    replay_free(&faster);
    replay_file_free(&file);
    document_free(document);
    free(text);
    level_free(level);
    diagnostics_free(&diagnostics);
    return outcome;
}

static const char ROLL[] = "[inputs]\n900 R\n";

TEST(finds_tuck_on_a_hill_unless_it_is_forbidden) {
    Outcome tucked = improve(HILL, ROLL, (ImproveOptions){0});
    Outcome plain = improve(HILL, ROLL, (ImproveOptions){.no_tuck = true});
    assert_true(tucked.pressed & BUTTON_TUCK);
    assert_false(plain.pressed & BUTTON_TUCK);
    assert_true(tucked.after.ticks < 0.8 * plain.after.ticks);
    assert_int_equal(tucked.before.rules, 1);
    assert_int_equal(tucked.after.rules, 2);
}

TEST(a_level_that_is_pinned_to_rules_1_stays_under_them) {
    char *pinned = string_format("[level]\nrules = 1\n%s", HILL);
    Outcome outcome = improve(pinned, "[inputs]\n50\n900 R\n", (ImproveOptions){0});
    assert_int_equal(outcome.after.rules, 1);
    assert_false(outcome.pressed & BUTTON_TUCK);
    assert_true(outcome.after.ticks <= outcome.before.ticks - 50);
    free(pinned);
}

TEST(cuts_a_detour_and_leaves_plain_inputs) {
    int direct = improve(FLAT, ROLL, (ImproveOptions){.work = 1}).before.ticks;
    Outcome outcome =
        improve(FLAT, "[inputs]\n40 L\n30\n20 R J\n20\n900 R\n", (ImproveOptions){.no_tuck = true});
    assert_true(outcome.after.ticks <= direct);
    assert_in_range(outcome.lines, 1, 3);
}

TEST(keeps_the_very_present_that_was_taken) {
    static const char LEVEL[] = "[map]\n"
                                "$.....S..$...G\n"
                                "XXXXXXXXXXXXXX\n";
    int direct = improve(LEVEL, ROLL, (ImproveOptions){.work = 1}).before.ticks;
    Outcome outcome =
        improve(LEVEL, "[inputs]\n200 L\n100 R\n60 R J\n900 R\n", (ImproveOptions){0});
    assert_int_equal(outcome.before.presents, 1);
    assert_between(outcome.after.ticks, direct + TICKS_PER_SECOND, outcome.before.ticks - 100);
}

TEST(does_without_a_needless_ball) {
    Outcome outcome = improve(FLAT, "[inputs]\n40 L\n1 F\n60\n900 R\n", (ImproveOptions){0});
    assert_int_equal(outcome.before.balls_used, 2);
    assert_int_equal(outcome.after.balls_used, 1);
}

TEST(one_seed_gives_one_route_and_several_threads_give_a_sound_one) {
    ImproveOptions options = {.seed = 7, .work = WORK / 3};
    assert_int_equal(improve(HILL, ROLL, options).after.hash,
                     improve(HILL, ROLL, options).after.hash);
    options.threads = 4;
    Outcome outcome = improve(HILL, ROLL, options);
    assert_true(outcome.after.ticks < outcome.before.ticks);
}

TEST(a_route_of_one_tick_or_a_few_is_no_trouble) {
    improve("[map]\nSG\nXX\n", ROLL, (ImproveOptions){.work = WORK / 10});
    improve("[map]\nG\nS\nX\n", "[inputs]\n99 J\n", (ImproveOptions){.work = WORK / 10});
}

TEST(an_old_route_is_brought_over_to_the_new_rules_if_it_can_be) {
    /* A ball that is let go on a slope of ice parks under rules 1, and slides under rules 2. */
    static const char LEVEL[] = "[map]\n"
                                "......./=G\n"
                                "....../===\n"
                                ".S.../====\n"
                                "XXXXX=====\n";
    static const char PARK[] = "[inputs]\n70 R\n240\n80 R\n";
    assert_int_equal(improve(LEVEL, PARK, (ImproveOptions){.work = 2}).after.rules, 1);
    assert_int_equal(improve(LEVEL, PARK, (ImproveOptions){0}).after.rules, 2);
}

int main(void) {
    os_run_muted(sim_load_library);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_tuck_on_a_hill_unless_it_is_forbidden),
        cmocka_unit_test(a_level_that_is_pinned_to_rules_1_stays_under_them),
        cmocka_unit_test(cuts_a_detour_and_leaves_plain_inputs),
        cmocka_unit_test(keeps_the_very_present_that_was_taken),
        cmocka_unit_test(does_without_a_needless_ball),
        cmocka_unit_test(one_seed_gives_one_route_and_several_threads_give_a_sound_one),
        cmocka_unit_test(a_route_of_one_tick_or_a_few_is_no_trouble),
        cmocka_unit_test(an_old_route_is_brought_over_to_the_new_rules_if_it_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
