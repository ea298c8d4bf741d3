/* A level's bests on real files. */
#include "store/fixture.h"

#include "base/path.h"
#include "base/rng.h"
#include "replay/file.h"
#include "replay/playback.h"
#include "replay/verify.h"
#include "store/bests.h"
#include "store/standing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef struct Bench {
    char *folder;
    Store store;
    Level *level;
    LevelId id;
} Bench;

static void bench_open(Bench *bench) {
    bench->folder = folder_new();
    store_start(&bench->store, bench->folder);
    bench->level = level_from(GIFT_CORRIDOR);
    bench->id = (LevelId){.path = "world/gift.level", .hash = bench->level->hash};
}

static void bench_close(Bench *bench) {
    level_free(bench->level);
    store_close(&bench->store);
    folder_remove(bench->folder);
}

/* Hands it in, and frees it. */
static Bests submit(Bench *bench, Replay replay) {
    Sim *sim = sim_new(bench->level);
    Playback playback = playback_start(sim, &replay);
    playback_reach(&playback, replay_ticks(&replay));
    Bests bests = bests_submit(&bench->store, &bench->id, bench->level, &replay, playback.world);
    playback_end(&playback);
    sim_free(sim);
    replay_free(&replay);
    return bests;
}

static Bests idle_and_finish(Bench *bench, int idle) {
    return submit(bench, finish_after(bench->level, 0, idle));
}

static char *path_of(const Bench *bench, uint64_t hash, BestKind kind) {
    static const char *const KINDS[] = {"time", "presents", "balls"};
    return string_format("%s/bests/gift/%s.%s.replay", bench->folder, number_hex(hash).chars,
                         KINDS[kind]);
}

/* The best's time by playing its file alone, which must pass; 0 where there is no file. */
static int verified(Bench *bench, uint64_t hash, BestKind kind) {
    char *path = path_of(bench, hash, kind);
    int ticks = 0;
    if (os_file_kind(path) != FILE_MISSING) {
        Diagnostics faults = {0};
        ReplayFile file;
        assert_true(replay_read_file(path, NULL, &file, &faults));
        Verdict verdict = replay_verify(&file.replay, file.level);
        assert_true(verdict_passed(verdict));
        ticks = verdict.ticks;
        replay_file_free(&file);
        diagnostics_free(&faults);
    }
    assert_int_equal(
        bests_ticks(&bench->store, &(LevelId){.path = bench->id.path, .hash = hash}, kind), ticks);
    free(path);
    return ticks;
}

static int best(Bench *bench) { return verified(bench, bench->level->hash, BEST_TIME); }

TEST(gold_is_at_par) {
    assert_int_equal(medal_for(1200, 1200), MEDAL_GOLD);
    assert_int_equal(medal_for(1201, 1200), MEDAL_SILVER);
    assert_int_equal(medal_for(1801, 1200), MEDAL_BRONZE);
    assert_int_equal(medal_for(3001, 1200), MEDAL_NONE);
    assert_int_equal(medal_for(0, 1200), MEDAL_NONE);
    assert_int_equal(medal_for(1, 0), MEDAL_NONE);
}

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
        store_close(&bench.store);
        store_start(&bench.store, bench.folder);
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
    char *aside = string_format("%s.beaten", path);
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

/* Saves ever better times, and tells the pipe of each before it starts to save it. */
static void save_until_killed(Bench *bench, int idle, int pipe_end) {
    for (; idle > 0; idle--) {
        if (write(pipe_end, &idle, sizeof idle) != sizeof idle) break;
        idle_and_finish(bench, idle);
    }
    for (;;) pause();
}

/* Returns the idle ticks of the last save that was begun; all before it had been made. */
static int kill_while_saving(Bench *bench, int idle, double delay) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) save_until_killed(bench, idle, ends[1]);
    close(ends[1]);
    assert_int_equal(read(ends[0], &idle, sizeof idle), sizeof idle);
    nanosleep(&(struct timespec){(time_t)delay, (long)(fmod(delay, 1) * 1e9)}, NULL);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    while (read(ends[0], &idle, sizeof idle) == sizeof idle) continue;
    close(ends[0]);
    return idle;
}

TEST(two_hundred_kills_while_saving_lose_no_best) {
    enum { KILLS = 200, SLOWEST_IDLE = 60 };
    Rng rng = {6};
    int cut_short = 0, survived = 0;
    while (cut_short + survived < KILLS) {
        Bench bench;
        bench_open(&bench);
        double started = os_seconds();
        idle_and_finish(&bench, SLOWEST_IDLE);
        double one_save = os_seconds() - started;
        int running = best(&bench) - SLOWEST_IDLE, saved = SLOWEST_IDLE;
        while (cut_short + survived < KILLS && saved > 1) {
            int begun = kill_while_saving(&bench, saved - 1, rng_real(&rng, 0, 2 * one_save));
            saved = best(&bench) - running;
            assert_in_range(saved, begun, begun + 1);
            assert_in_range(verified(&bench, bench.level->hash, BEST_BALLS) - running, begun,
                            SLOWEST_IDLE);
            *(saved == begun ? &survived : &cut_short) += 1;
        }
        bench_close(&bench);
    }
    print_message("killed %d times before the new best was in place, %d after\n", cut_short,
                  survived);
    assert_true(cut_short > 0 && survived > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gold_is_at_par),
        cmocka_unit_test(only_a_faster_time_replaces_the_best),
        cmocka_unit_test(presents_and_balls_have_records_of_their_own),
        cmocka_unit_test(an_assisted_attempt_never_replaces_a_clean_best),
        cmocka_unit_test(a_changed_map_keeps_its_old_bests_and_they_still_play),
        cmocka_unit_test(a_false_record_is_set_aside_and_a_newer_one_left_alone),
        cmocka_unit_test(a_best_on_a_full_disk_is_not_lost_to_a_slower_one),
        cmocka_unit_test(bests_follow_a_level_that_is_renamed),
        cmocka_unit_test(a_best_that_diverges_here_is_kept_and_compared_by_its_ticks),
        cmocka_unit_test(two_hundred_kills_while_saving_lose_no_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
