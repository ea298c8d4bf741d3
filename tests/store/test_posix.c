/* Saves among processes that race and are killed, which takes fork(). */
#include "store/bench.h"

#include "base/rng.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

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

TEST(processes_that_save_at_once_lose_no_progress) {
    enum { PROCESSES = 4, LEVELS_EACH = 10 };
    char *folder = folder_new();
    Store store;
    for (int process = 0; process < PROCESSES; process++) {
        if (fork() != 0) continue;
        store_start(&store, folder);
        for (int level = 0; level < LEVELS_EACH; level++) {
            char name[] = {(char)('a' + process), (char)('a' + level), '\0'};
            progress_finish(&store.progress, &store.saves, &(LevelId){.name = name}, false);
        }
        _exit(0);
    }
    while (wait(NULL) > 0) continue;
    store_start(&store, folder);
    assert_int_equal(store.progress.count, PROCESSES * LEVELS_EACH);
    store_close(&store);
    folder_remove(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hundred_kills_while_saving_lose_no_best),
        cmocka_unit_test(processes_that_save_at_once_lose_no_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
