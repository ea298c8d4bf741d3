/* The CPU time of each frame of the campaign's author replays, in software, ticks and cheering
 * included. The arguments are a height, and words that pick the replays whose paths hold one.
 *
 * The same work takes a shared machine half as long again from one moment to the next. So a replay
 * with a frame over the limit is played again, twice at most, and each frame keeps its least. */
#include "../view/monitor.h"

#include "base/mem.h"
#include "base/os.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

enum { LIMIT_MS = 16, LIMITED_HEIGHT = 720, PASSES = 3 };

typedef struct Costs {
    double first, total, worst; /* ms; the first frame loads the level, and is not in the others */
    int frames, worst_frame, over;
} Costs;

static Costs add_up(const double *ms, int frames) {
    Costs costs = {ms[0], .frames = frames - 1};
    for (int frame = 1; frame < frames; frame++) {
        costs.total += ms[frame];
        costs.over += ms[frame] > LIMIT_MS;
        if (ms[frame] > costs.worst) costs.worst = ms[costs.worst_frame = frame];
    }
    return costs;
}

static Costs measure(const char *path, int height) {
    Costs costs = {.over = 1};
    double *ms = NULL;
    for (int pass = 0; pass < (height <= LIMITED_HEIGHT ? PASSES : 1) && costs.over > 0; pass++) {
        Monitor monitor = monitor_open("software", height * 16 / 9, height);
        Showing showing = showing_open(&monitor, path);
        if (!ms) ms = mem_alloc((size_t)showing.frames, sizeof *ms);
        for (int frame = 0; frame < showing.frames; frame++) {
            double start = os_cpu_seconds();
            showing_step(&showing);
            double taken = (os_cpu_seconds() - start) * 1e3;
            ms[frame] = pass == 0 ? taken : lesser(ms[frame], taken);
        }
        costs = add_up(ms, showing.frames);
        showing_close(&showing);
        monitor_close(&monitor);
    }
    free(ms);
    return costs;
}

static void print_row(const char *name, Costs costs) {
    printf("%-44s %6.1f %6.2f %6.1f %8d %8d\n", name, costs.first, costs.total / costs.frames,
           costs.worst, costs.worst_frame, costs.over);
    fflush(stdout);
}

int main(int argc, char **argv) {
    int height = argc > 1 ? (int)strtol(argv[1], NULL, 10) : LIMITED_HEIGHT;
    Strings paths = {0};
    if (height <= 0 || path_find_files("levels", ".author.replay", &paths) != 0)
        return EXIT_FAILURE;
    os_run_muted(sim_load_library);
    printf("%4d rows, ms %31s %6s %6s %6s %8s %8s\n", height, "", "first", "mean", "worst",
           "at frame", "over 16");
    Costs all = {0};
    for (size_t i = 0; i < paths.count; i++) {
        bool wanted = argc <= 2;
        for (int word = 2; word < argc; word++)
            wanted |= strstr(paths.items[i], argv[word]) != NULL;
        if (!wanted) continue;
        Costs costs = measure(paths.items[i], height);
        print_row(strrchr(paths.items[i], '/') + 1, costs);
        all = (Costs){greater(all.first, costs.first),
                      all.total + costs.total,
                      greater(all.worst, costs.worst),
                      all.frames + costs.frames,
                      costs.worst > all.worst ? costs.worst_frame : all.worst_frame,
                      all.over + costs.over};
    }
    print_row("all", all);
    strings_free(&paths);
    return EXIT_SUCCESS;
}
