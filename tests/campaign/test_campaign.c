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

/* On the main road of the first two worlds. */
static bool is_gentle(int index) {
    return strcmp(paths.items[index], "levels/3") < 0 && !audits[index].level->unlock;
}

static int audit_campaign(void **state __attribute__((unused))) {
    assert_int_equal(path_find_files("levels", ".level", &paths), 0);
    audit_count = (int)paths.count;
    assert_in_range(audit_count, 66, MOST_LEVELS);
    for (int i = 0; i < audit_count; i++) {
        Diagnostics diagnostics = {0};
        audits[i] =
            audit_level(paths.items[i], strcmp(paths.items[i], "levels/3") < 0 ? SLOPPY_TRIES : 0,
                        &diagnostics);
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

TEST(every_author_replay_wins_its_medal) {
    Strings found = {0};
    assert_int_equal(path_find_files("levels", ".author.replay", &found), 0);
    assert_in_range(found.count, 26, MOST_LEVELS);
    for (size_t i = 0; i < found.count; i++) {
        Diagnostics diagnostics = {0};
        ReplayFile file;
        assert_true(replay_read_file(found.items[i], NULL, &file, &diagnostics));
        Verdict verdict = replay_verify(&file.replay, file.level);
        if (!verdict_passed(verdict) || verdict.ticks > file.level->par_ticks)
            fail_msg("%s does not finish within par", found.items[i]);
        replay_file_free(&file);
        diagnostics_free(&diagnostics);
    }
    strings_free(&found);
}

TEST(every_replay_is_within_par) {
    for (int i = 0; i < audit_count; i++)
        if (audits[i].verdict.ticks > audits[i].level->par_ticks)
            fail_msg("%s: the replay is slower than par", paths.items[i]);
}

TEST(most_levels_take_more_than_one_ball) {
    int count = 0;
    for (int i = 0; i < audit_count; i++) count += audits[i].verdict.balls_used > 1;
    assert_in_range(count, 45, audit_count);
}

TEST(few_levels_but_downhill_runs_fall_to_holding_right_and_hopping) {
    int count = 0;
    for (int i = 0; i < audit_count; i++)
        count += audits[i].hops_through && !strstr(paths.items[i], "/9-");
    assert_in_range(count, 0, 3);
}

TEST(the_replays_last_twenty_minutes_without_idling) {
    int ticks = 0;
    for (int i = 0; i < audit_count; i++) ticks += audits[i].verdict.ticks - audits[i].idle_ticks;
    assert_in_range(ticks / TICKS_PER_SECOND, 20 * 60, INT32_MAX);
}

TEST(the_first_two_worlds_forgive_sloppy_hands) {
    for (int i = 0; i < audit_count; i++)
        if (is_gentle(i) && audits[i].sloppy_share < 0.5)
            fail_msg("%s: %.0f%% of tries finish", paths.items[i], 100 * audits[i].sloppy_share);
}

int main(void) {
    os_run_muted(sim_load_library);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_clean_and_has_both_replays),
        cmocka_unit_test(every_level_has_hints_and_no_hard_puzzle_has_a_sign),
        cmocka_unit_test(every_author_replay_wins_its_medal),
        cmocka_unit_test(every_replay_is_within_par),
        cmocka_unit_test(most_levels_take_more_than_one_ball),
        cmocka_unit_test(few_levels_but_downhill_runs_fall_to_holding_right_and_hopping),
        cmocka_unit_test(the_replays_last_twenty_minutes_without_idling),
        cmocka_unit_test(the_first_two_worlds_forgive_sloppy_hands),
    };
    return cmocka_run_group_tests(tests, audit_campaign, free_audits);
}
