#include "play/fixture.h"

#include "app/play/records.h"
#include "base/rng.h"
#include "replay/file.h"
#include "replay/verify.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const char PATH[] = "world/gift.level";

typedef struct Bench {
    char *folder;
    Saves saves;
    Level *level;
    Attempt attempt;
} Bench;

static void bench_open(Bench *bench) {
    bench->folder = folder_new();
    saves_open(&bench->saves, bench->folder, NULL);
    bench->level = level_from(GIFT_CORRIDOR);
    attempt_open(&bench->attempt, bench->level, (SimSetup){0});
}

static void bench_close(Bench *bench) {
    attempt_close(&bench->attempt);
    level_free(bench->level);
    saves_close(&bench->saves);
    folder_remove(bench->folder);
}

/* Finishes the attempt after `idle` ticks, hands it in, and starts the next. */
static Records finish_after(Bench *bench, int idle) {
    attempt_hold(&bench->attempt, 0, idle);
    attempt_finish(&bench->attempt);
    Replay replay = attempt_replay(&bench->attempt);
    Records records =
        records_submit(&bench->saves, PATH, bench->level, &replay, attempt_world(&bench->attempt));
    replay_free(&replay);
    attempt_restart(&bench->attempt, (SimSetup){0});
    return records;
}

/* The record's time by playing its file alone, which must pass; 0 where there is no file. */
static int verified(const Bench *bench, uint64_t hash, RecordKind kind) {
    char *path = records_path(&bench->saves, PATH, hash, kind);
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
    assert_int_equal(records_ticks(&bench->saves, PATH, hash, kind), ticks);
    free(path);
    return ticks;
}

static int best(const Bench *bench) { return verified(bench, bench->level->hash, RECORD_TIME); }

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
    assert_true(finish_after(&bench, 50).beaten[RECORD_TIME]);
    int first = best(&bench);
    assert_false(finish_after(&bench, 50).beaten[RECORD_TIME]);
    assert_false(finish_after(&bench, 60).beaten[RECORD_TIME]);
    assert_int_equal(best(&bench), first);

    Records records = finish_after(&bench, 40);
    assert_true(records.beaten[RECORD_TIME]);
    assert_int_equal(records.before[RECORD_TIME].ticks, first);
    assert_int_equal(best(&bench), first - 10);
    bench_close(&bench);
}

TEST(presents_and_balls_have_records_of_their_own) {
    Bench bench;
    bench_open(&bench);
    attempt_hold(&bench.attempt, BUTTON_FREEZE, 1);
    Records two_balls = finish_after(&bench, 100);
    assert_true(two_balls.beaten[RECORD_BALLS]);
    assert_false(two_balls.beaten[RECORD_PRESENTS]);

    attempt_hold(&bench.attempt, BUTTON_LEFT, 120);
    Records slow = finish_after(&bench, 600);
    assert_int_equal(slow.before[RECORD_BALLS].balls, 2);
    assert_true(slow.beaten[RECORD_BALLS] && slow.beaten[RECORD_PRESENTS]);
    assert_false(slow.beaten[RECORD_TIME]);
    assert_true(verified(&bench, bench.level->hash, RECORD_PRESENTS) > best(&bench));
    bench_close(&bench);
}

TEST(an_assisted_attempt_never_replaces_a_clean_best) {
    Bench bench;
    bench_open(&bench);
    finish_after(&bench, 90);
    int clean = best(&bench);
    attempt_hold(&bench.attempt, 0, 5);
    attempt_rewind(&bench.attempt, 5);
    assert_false(finish_after(&bench, 0).beaten[RECORD_TIME]);
    attempt_restart(&bench.attempt, (SimSetup){.unlimited_balls = true});
    assert_false(finish_after(&bench, 0).beaten[RECORD_TIME]);
    assert_int_equal(best(&bench), clean);
    bench_close(&bench);
}

TEST(a_changed_map_keeps_its_old_bests_and_they_still_play) {
    Bench bench;
    bench_open(&bench);
    finish_after(&bench, 0);
    uint64_t old_hash = bench.level->hash;
    int old_best = best(&bench);

    attempt_close(&bench.attempt);
    level_free(bench.level);
    bench.level = level_from(CORRIDOR);
    attempt_open(&bench.attempt, bench.level, (SimSetup){0});
    assert_int_equal(best(&bench), 0);
    assert_true(finish_after(&bench, 200).beaten[RECORD_TIME]);
    assert_int_equal(verified(&bench, old_hash, RECORD_TIME), old_best);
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
    finish_after(&bench, 10);
    char *path = records_path(&bench.saves, PATH, bench.level->hash, RECORD_TIME);
    char *aside = string_format("%s.damaged", path);

    assert_int_equal(os_write_file(path, CUT_SHORT, strlen(CUT_SHORT)), 0);
    assert_true(finish_after(&bench, 20).beaten[RECORD_TIME]);
    assert_holds(aside, CUT_SHORT);

    assert_int_equal(os_write_file(path, NEWER, strlen(NEWER)), 0);
    assert_false(finish_after(&bench, 0).beaten[RECORD_TIME]);
    assert_holds(path, NEWER);
    free(aside);
    free(path);
    bench_close(&bench);
}

/* Saves ever better times, and tells the pipe of each before it starts to save it. */
static void save_until_killed(Bench *bench, int idle, int pipe_end) {
    for (; idle > 0; idle--) {
        if (write(pipe_end, &idle, sizeof idle) != sizeof idle) break;
        finish_after(bench, idle);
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
        finish_after(&bench, SLOWEST_IDLE);
        double one_save = os_seconds() - started;
        int running = best(&bench) - SLOWEST_IDLE, saved = SLOWEST_IDLE;
        while (cut_short + survived < KILLS && saved > 1) {
            int begun = kill_while_saving(&bench, saved - 1, rng_real(&rng, 0, 2 * one_save));
            saved = best(&bench) - running;
            assert_in_range(saved, begun, begun + 1);
            assert_in_range(verified(&bench, bench.level->hash, RECORD_BALLS) - running, begun,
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
        cmocka_unit_test(two_hundred_kills_while_saving_lose_no_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
