/* A level's bests on real files. */
#include "store/bench.h"

#include "replay/file.h"
#include "replay/verify.h"

#include <stdlib.h>
#include <string.h>

TEST(only_a_faster_time_replaces_the_best) {
    Bench bench;
    bench_open(&bench);
    assert_true(idle_and_finish(&bench, 50).beaten[BEST_TIME]);
    int first = best(&bench);
    assert_false(idle_and_finish(&bench, 50).beaten[BEST_TIME]);
    assert_false(idle_and_finish(&bench, 60).beaten[BEST_TIME]);
    assert_int_equal(best(&bench), first);

    Bests bests = idle_and_finish(&bench, 40);
    assert_true(bests.beaten[BEST_TIME]);
    assert_int_equal(bests.before[BEST_TIME].ticks, first);
    assert_int_equal(best(&bench), first - 10);
    bench_close(&bench);
}

TEST(presents_and_balls_have_records_of_their_own) {
    Bench bench;
    bench_open(&bench);
    Bests two_balls = submit(&bench, finish_after(bench.level, BUTTON_FREEZE, 100));
    assert_true(two_balls.beaten[BEST_BALLS]);
    assert_false(two_balls.beaten[BEST_PRESENTS]);

    Bests slow = submit(&bench, finish_after(bench.level, BUTTON_LEFT, 600));
    assert_int_equal(slow.before[BEST_BALLS].balls, 2);
    assert_true(slow.beaten[BEST_BALLS] && slow.beaten[BEST_PRESENTS]);
    assert_false(slow.beaten[BEST_TIME]);
    assert_true(verified(&bench, bench.level->hash, BEST_PRESENTS) > best(&bench));
    bench_close(&bench);
}

TEST(an_assisted_attempt_never_replaces_a_clean_best) {
    Bench bench;
    bench_open(&bench);
    idle_and_finish(&bench, 90);
    int clean = best(&bench);
    Replay rewound = finish_after(bench.level, 0, 0), unlimited = replay_copy(&rewound);
    rewound.assists = ASSIST_REWIND;
    unlimited.setup.unlimited_balls = true;
    assert_false(submit(&bench, rewound).beaten[BEST_TIME]);
    assert_false(submit(&bench, unlimited).beaten[BEST_TIME]);
    assert_int_equal(best(&bench), clean);
    bench_close(&bench);
}

TEST(a_changed_map_keeps_its_old_bests_and_they_still_play) {
    Bench bench;
    bench_open(&bench);
    idle_and_finish(&bench, 0);
    uint64_t old_hash = bench.level->hash;
    int old_best = best(&bench);

    level_free(bench.level);
    bench.level = level_from(CORRIDOR);
    bench.id.hash = bench.level->hash;
    assert_int_equal(best(&bench), 0);
    assert_true(idle_and_finish(&bench, 200).beaten[BEST_TIME]);
    assert_int_equal(verified(&bench, old_hash, BEST_TIME), old_best);
    bench_close(&bench);
}

static void assert_holds(const char *path, const char *expected) {
    Text text = {0};
    assert_int_equal(os_read_file(path, 1024, &text), 0);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(a_false_record_is_set_aside_and_a_newer_one_left_alone) {
    static const char CUT_SHORT[] = CORRIDOR "[inputs]\n3 R\n";
    static const char NEWER[] = "[replay]\nrules = 999\n[inputs]\n3 R\n";
    Bench bench;
    bench_open(&bench);
    idle_and_finish(&bench, 10);
    char *path = path_of(&bench, bench.level->hash, BEST_TIME);
    char *aside = string_format("%s.damaged", path);

    assert_int_equal(os_write_file(path, CUT_SHORT, strlen(CUT_SHORT)), 0);
    assert_true(idle_and_finish(&bench, 20).beaten[BEST_TIME]);
    assert_holds(aside, CUT_SHORT);

    assert_int_equal(os_write_file(path, NEWER, strlen(NEWER)), 0);
    assert_false(idle_and_finish(&bench, 0).beaten[BEST_TIME]);
    assert_holds(path, NEWER);
    free(aside);
    free(path);
    bench_close(&bench);
}

TEST(a_best_on_a_full_disk_is_not_lost_to_a_slower_one) {
    Bench bench;
    bench_open(&bench);
    idle_and_finish(&bench, 90);
    int first = best(&bench);
    disk_set_full(true);
    Bests fast = idle_and_finish(&bench, 20);
    disk_set_full(false);
    assert_true(fast.beaten[BEST_TIME]);
    assert_false(idle_and_finish(&bench, 50).beaten[BEST_TIME]);
    assert_true(saves_retry(&bench.store.saves));
    assert_int_equal(best(&bench), first - 70);
    bench_close(&bench);
}

TEST(bests_follow_a_level_that_is_renamed) {
    Bench bench;
    bench_open(&bench);
    idle_and_finish(&bench, 50);
    int first = best(&bench);
    bench.id.path = "elsewhere/renamed.level";
    for (int start = 0; start < 2; start++) {
        assert_int_equal(bests_ticks(&bench.store, &bench.id, BEST_TIME), first);
        assert_false(idle_and_finish(&bench, 60).beaten[BEST_TIME]);
        bench_restart(&bench);
    }
    assert_true(idle_and_finish(&bench, 40).beaten[BEST_TIME]);
    bench.id.path = "world/gift.level";
    assert_int_equal(bests_ticks(&bench.store, &bench.id, BEST_TIME), first - 10);
    bench_close(&bench);
}

/* A best from a Chipmunk that rounds otherwise fails its checks, and may not even reach the pole.
 */
TEST(a_best_that_diverges_here_is_kept_and_compared_by_its_ticks) {
    static const char FOREIGN[] = GIFT_CORRIDOR "[inputs]\n200 L\ncheck 0123456789abcdef\n";
    Bench bench;
    bench_open(&bench);
    folder_write(bench.folder, "bests/gift/note", "");
    char *path = path_of(&bench, bench.id.hash, BEST_TIME);
    char *aside = string_format("%s/history/gift/%s.time.200t.replay", bench.folder,
                                number_hex(bench.id.hash).chars);
    assert_int_equal(os_write_file(path, FOREIGN, strlen(FOREIGN)), 0);
    Bests slower = idle_and_finish(&bench, 200);
    assert_false(slower.beaten[BEST_TIME]);
    assert_int_equal(slower.before[BEST_TIME].ticks, 200);
    assert_holds(path, FOREIGN);
    assert_int_equal(bench.store.saves.report_count, 0);

    assert_true(idle_and_finish(&bench, 0).beaten[BEST_TIME]);
    assert_holds(aside, FOREIGN);
    free(aside);
    free(path);
    bench_close(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_faster_time_replaces_the_best),
        cmocka_unit_test(presents_and_balls_have_records_of_their_own),
        cmocka_unit_test(an_assisted_attempt_never_replaces_a_clean_best),
        cmocka_unit_test(a_changed_map_keeps_its_old_bests_and_they_still_play),
        cmocka_unit_test(a_false_record_is_set_aside_and_a_newer_one_left_alone),
        cmocka_unit_test(a_best_on_a_full_disk_is_not_lost_to_a_slower_one),
        cmocka_unit_test(bests_follow_a_level_that_is_renamed),
        cmocka_unit_test(a_best_that_diverges_here_is_kept_and_compared_by_its_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
