/* How fast `solve --improve --no-tuck` makes four replays of 1.0, on their own maps. Its arguments
 * are the seconds for each (60) and the threads (one for each core). */
#include "solve/improve/improve.h"
#include "base/mem.h"
#include "base/os.h"
#include "replay/file.h"
#include "replay/verify.h"

#include <stdlib.h>

enum { SECONDS = 60 };

typedef struct Race {
    const char *name;
    double goal; /* seconds, to be beaten */
} Race;

static const Race RACES[] = {{"1-1-good-morning", 9.65},
                             {"1-3-a-leg-up", 13.03},
                             {"2-1-stuck-fast", 13.66},
                             {"5-1-a-small-world", 12.94}};

static bool measure(Race race, const ImproveOptions *options) {
    char *path = string_format("tests/release/replays-1.0/%s.replay", race.name);
    Diagnostics diagnostics = {0};
    ReplayFile file;
    bool read = replay_read_file(path, NULL, &file, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    free(path);
    if (!read) return false;

    double cpu_started = os_cpu_seconds();
    Replay faster = improve_route(file.level, &file.replay, options);
    Verdict verdict = replay_verify(&faster, file.level);
    double seconds = (double)verdict.ticks / TICKS_PER_SECOND;
    bool beaten = verdict_passed(verdict) && seconds < race.goal;
    printf("%-14s %7.3f %7.3f %6.2f %5d %6.1f  %s\n", file.level->title,
           (double)replay_ticks(&file.replay) / TICKS_PER_SECOND, seconds, race.goal,
           verdict.balls_used, os_cpu_seconds() - cpu_started, beaten ? "beaten" : "NOT BEATEN");
    fflush(stdout);
    replay_free(&faster);
    replay_file_free(&file);
    return beaten;
}

int main(int count, char **arguments) {
    ImproveOptions options = {.no_tuck = true,
                              .seconds = count > 1 ? strtod(arguments[1], NULL) : SECONDS,
                              .threads =
                                  count > 2 ? (int)strtol(arguments[2], NULL, 10) : os_cpu_count()};
    if (!(options.seconds > 0)) {
        fprintf(stderr, "usage: bench_improve [SECONDS [THREADS]]\n");
        return EXIT_FAILURE;
    }
    os_run_muted(sim_load_library);
    printf("%-14s %7s %7s %6s %5s %6s\n", "improve", "from", "to", "goal", "balls", "CPU");
    bool all_beaten = true;
    for (int i = 0; i < COUNT_OF(RACES); i++) all_beaten &= measure(RACES[i], &options);
    return all_beaten ? EXIT_SUCCESS : EXIT_FAILURE;
}
