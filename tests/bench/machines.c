#include "machines.h"

#include "base/os.h"
#include "level/read.h"
#include "sim/sim.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MACHINES = 10, ROUNDS = 40, TICKS = 320, TURN_TICKS = 40, SETTLING_TICKS = 1200 };

/* One ball rolls on the shelf. Below are two bridges, three seesaws, two swings and three crates,
 * with a ball on each. */
static const char YARD[] =
    "G.....c\n"
    "XXXXXXXXXXXXXX........................................n.......o\n"
    ".\n"
    ".\n"
    "....a..........a.........a........a........a.........................a......a......a\n"
    "XbbbbbbbbbbXXbbbbbbbbXX.ssssss.X.ssssss.X.ssssss.X....a.......a....Xkkkkk.kkkkk..kkkkk\n"
    "X..........XX........XXXXXXXXXXXXXXXXXXXXXXXXXXXXX...www.....vvv...XXXXXXXX~~~~~~~~~~~X\n"
    "...................................................................XXXXXXXXXXXXXXXXXXXX\n";

/* The yard, with air in place of those marks. */
static Level *make_level(const char *left_out) {
    Text text = {0};
    text_add(&text, "[map]\n");
    for (const char *mark = YARD; *mark; mark++)
        text_add_format(&text, "%c", strchr(left_out, *mark) ? '.' : *mark);
    text_add(&text, "[legend]\na = ball active\nc = ball active\nb = bridge\ns = seesaw\n"
                    "w = swing from=n\nv = swing from=o\nn = point\no = point\nk = crate\n");
    Diagnostics diagnostics = {0};
    Level *level = level_read_string("bench", text_string(&text), &diagnostics);
    if (!level) diagnostics_print(&diagnostics, stderr);
    assert(level);
    diagnostics_free(&diagnostics);
    text_free(&text);
    return level;
}

typedef struct Trial {
    Level *level;
    Sim *sim;
    World *settled;
    int in_play; /* how many machines are to be solved in each tick */
    double best; /* microseconds a tick */
} Trial;

static Trial trial_new(const char *left_out, int in_play) {
    Level *level = make_level(left_out);
    Trial trial = {level, sim_new(level), world_new(), in_play, (double)INFINITY};
    sim_start(trial.sim, trial.settled, NULL);
    for (int tick = 0; tick < SETTLING_TICKS; tick++) sim_tick(trial.sim, trial.settled, 0);
    return trial;
}

static void trial_run(Trial *trial, World *world) {
    world_copy(world, trial->settled);
    double start = os_cpu_seconds();
    for (int tick = 0; tick < TICKS; tick++)
        sim_tick(trial->sim, world, tick / TURN_TICKS % 2 ? BUTTON_LEFT : BUTTON_RIGHT);
    trial->best = lesser(trial->best, (os_cpu_seconds() - start) / TICKS * 1e6);
    int in_play = 0;
    for (int i = 0; i < world->machine_count; i++) in_play += world->machines[i].in_play;
    assert(in_play == trial->in_play && world->balls_used == world->ball_count);
}

static void trial_free(Trial *trial) {
    free(trial->settled);
    sim_free(trial->sim);
    level_free(trial->level);
}

void report_machines(void) {
    Trial busy = trial_new("", MACHINES), resting = trial_new("a", 0),
          bare = trial_new("abswvk", 0);
    World *world = world_new();
    for (int round = 0; round < ROUNDS; round++) {
        trial_run(&busy, world);
        trial_run(&resting, world);
        trial_run(&bare, world);
    }
    puts("A tick, with ten machines:");
    printf("  a ball on each     %7.2f us  %6.0f x real time\n", busy.best,
           1e6 / TICKS_PER_SECOND / busy.best);
    printf("  at rest, one ball  %7.2f us  %6.2f us more than with none\n", resting.best,
           resting.best - bare.best);
    free(world);
    trial_free(&busy);
    trial_free(&resting);
    trial_free(&bare);
}
