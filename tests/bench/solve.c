/* How long the solver takes, from nothing and on every core, on the levels that its tests use. */
#include "solve/solve.h"
#include "base/mem.h"
#include "base/os.h"
#include "level/read.h"

#include <stdlib.h>

typedef struct Puzzle {
    const char *name;
    double seconds; /* allowed */
} Puzzle;

static const Puzzle PUZZLES[] = {
    {"wall", 10},      {"door", 10},    {"snowman-2", 10}, {"raft", 10},     {"planets", 10},
    {"snowman-3", 60}, {"gap", 20},     {"gap-2", 20},     {"drift", 20},    {"drift-2", 20},
    {"ramp", 20},      {"seesaw", 20},  {"seesaw-2", 20},  {"seesaw-3", 20}, {"crate", 20},
    {"crate-2", 20},   {"swing", 20},   {"swing-2", 20},   {"bridge", 20},   {"latches", 20},
    {"timers", 20},    {"airlock", 20},
};

static const Puzzle EXAMPLES[] = {{"lock", 20}, {"timed", 20}, {"switch", 20}};

static bool measure(const char *folder, Puzzle puzzle) {
    char *path = string_format("%s/%s.level", folder, puzzle.name);
    Diagnostics diagnostics = {0};
    Level *level = level_read_file(path, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    free(path);
    if (!level) return false;

    double started = os_seconds();
    double cpu_started = os_cpu_seconds();
    Solution solution =
        solve_level(level, &(SolveOptions){.threads = os_cpu_count(), .seconds = puzzle.seconds});
    printf("%-10s %7.2f %7.2f %7.0f %11lld  %s\n", puzzle.name, os_seconds() - started,
           os_cpu_seconds() - cpu_started, puzzle.seconds, (long long)solution.status.work,
           solution.status.found ? "solved" : "NOT SOLVED");
    replay_free(&solution.route);
    level_free(level);
    return solution.status.found;
}

int main(void) {
    os_run_muted(sim_load_library);
    printf("%-10s %7s %7s %7s %11s\n", "solve", "seconds", "CPU", "allowed", "ticks tried");
    bool all_solved = true;
    for (int i = 0; i < COUNT_OF(PUZZLES); i++)
        all_solved &= measure("tests/solve/levels", PUZZLES[i]);
    for (int i = 0; i < COUNT_OF(EXAMPLES); i++)
        all_solved &= measure("docs/examples", EXAMPLES[i]);
    return all_solved ? EXIT_SUCCESS : EXIT_FAILURE;
}
