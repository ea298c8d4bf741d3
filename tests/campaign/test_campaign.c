/* What the campaign in levels/ promises as a whole. */
#include "base/os.h"
#include "base/path.h"
#include "campaign/audit.h"
#include "campaign/sloppy.h"
#include "replay/file.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LEVELS = 100 };

static Strings paths;
static Audit audits[MOST_LEVELS];
static int audit_count;

/* Levels 1 to 8 of each world. */
static bool is_on_main_road(int index) {
    const char *name = strrchr(paths.items[index], '/') + 1;
    return name[1] == '-' && name[0] != '9';
}

static int audit_campaign(void **state __attribute__((unused))) {
    assert_int_equal(path_find_files("levels", ".level", &paths), 0);
    audit_count = (int)paths.count;
    assert_in_range(audit_count, 72, MOST_LEVELS);
    for (int i = 0; i < audit_count; i++) {
        Diagnostics diagnostics = {0};
        audits[i] =
            audit_level(paths.items[i], is_on_main_road(i) ? SLOPPY_TRIES : 0, &diagnostics);
        diagnostics_print(&diagnostics, stderr);
        diagnostics_free(&diagnostics);
        assert_non_null(audits[i].level);
    }
    return 0;
}

static int free_audits(void **state __attribute__((unused))) {
    for (int i = 0; i < audit_count; i++) level_free(audits[i].level);
    strings_free(&paths);
    return 0;
}

TEST(every_level_is_clean_and_has_both_replays) {
    for (int i = 0; i < audit_count; i++) {
        const Audit *audit = &audits[i];
        if (audit->warnings || audit->route != PROOF_GOOD || audit->present != PROOF_GOOD)
            fail_msg("%s: %d warnings; replay: %s; present: %s", paths.items[i], audit->warnings,
                     proof_name(audit->route), proof_name(audit->present));
    }
}

TEST(every_level_has_hints_and_no_hard_puzzle_has_a_sign) {
    for (int i = 0; i < audit_count; i++) {
        const Level *level = audits[i].level;
        bool hard = strstr(paths.items[i], "/10-") || strstr(paths.items[i], "/11-");
        if (level->hint_count < 2 || (hard && level_count(level, THING_SIGN) > 0))
            fail_msg("%s: %d hints, %d signs", paths.items[i], level->hint_count,
                     level_count(level, THING_SIGN));
    }
}

/* Of a replay that finishes under the newest rules. */
static int ticks_of(const char *path) {
    Diagnostics diagnostics = {0};
    ReplayFile file;
    if (!replay_read_file(path, NULL, &file, &diagnostics)) fail_msg("%s cannot be read", path);
    Verdict verdict = replay_verify(&file.replay, file.level);
    if (!verdict_passed(verdict) || file.replay.setup.rules != NEWEST_RULES)
        fail_msg("%s does not finish under the newest rules", path);
    replay_file_free(&file);
    diagnostics_free(&diagnostics);
    return verdict.ticks;
}

static int author_ticks(int index) {
    char *path = path_with_extension(paths.items[index], ".author.replay");
    int ticks = ticks_of(path);
    free(path);
    return ticks;
}

TEST(every_level_has_an_author_replay_that_wins_its_medal) {
    for (int i = 0; i < audit_count; i++)
        if (author_ticks(i) > audits[i].level->par_ticks)
            fail_msg("%s: the author is slower than par", paths.items[i]);
}

/* Those in untucked/ are the best that `solve --improve --no-tuck` has found. */
TEST(tuck_saves_over_a_third_of_each_downhill_run) {
    int runs = 0;
    for (int i = 0; i < audit_count; i++) {
        const char *name = strstr(paths.items[i], "/9-");
        if (!name) continue;
        char *level = string_format("tests/campaign/untucked%s", name);
        char *untucked = path_with_extension(level, ".replay");
        assert_in_range(author_ticks(i), 1, ticks_of(untucked) * 65 / 100);
        free(untucked);
        free(level);
        runs++;
    }
    assert_int_equal(runs, 6);
}

TEST(every_replay_is_within_par) {
    for (int i = 0; i < audit_count; i++)
        if (audits[i].verdict.ticks > audits[i].level->par_ticks)
            fail_msg("%s: the replay is slower than par", paths.items[i]);
}

TEST(most_levels_take_more_than_one_ball) {
    int count = 0;
    for (int i = 0; i < audit_count; i++) count += audits[i].verdict.balls_used > 1;
    assert_in_range(count, 50, audit_count);
}

TEST(only_the_first_level_falls_to_holding_right_and_hopping) {
    for (int i = 1; i < audit_count; i++)
        if (audits[i].hops_through) fail_msg("%s", paths.items[i]);
}

TEST(the_replays_last_28_minutes_without_idling) {
    int ticks = 0;
    for (int i = 0; i < audit_count; i++) ticks += audits[i].verdict.ticks - audits[i].idle_ticks;
    assert_in_range(ticks / TICKS_PER_SECOND, 28 * 60, INT32_MAX);
}

TEST(the_main_road_forgives_sloppy_hands) {
    for (int i = 0; i < audit_count; i++)
        if (is_on_main_road(i) && audits[i].sloppy_share < 0.5)
            fail_msg("%s: %.0f%% of tries finish", paths.items[i], 100 * audits[i].sloppy_share);
}

int main(void) {
    os_run_muted(sim_load_library);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_clean_and_has_both_replays),
        cmocka_unit_test(every_level_has_hints_and_no_hard_puzzle_has_a_sign),
        cmocka_unit_test(every_level_has_an_author_replay_that_wins_its_medal),
        cmocka_unit_test(tuck_saves_over_a_third_of_each_downhill_run),
        cmocka_unit_test(every_replay_is_within_par),
        cmocka_unit_test(most_levels_take_more_than_one_ball),
        cmocka_unit_test(only_the_first_level_falls_to_holding_right_and_hopping),
        cmocka_unit_test(the_replays_last_28_minutes_without_idling),
        cmocka_unit_test(the_main_road_forgives_sloppy_hands),
    };
    return cmocka_run_group_tests(tests, audit_campaign, free_audits);
}
