/* The CPU time that the picture takes in software at 1280 x 720:
 * each theme over a level that holds every thing, Tuck over hills, the largest map, and the overlay
 * over a crowd. An argument picks the rows whose names hold it. */
#include "../view/maps.h"
#include "../view/monitor.h"

#include "base/mem.h"
#include "base/os.h"
#include "level/read.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 600, SWEEP_FRAMES = 150 };
enum { LOOK_FRAMES = 60 }; /* for which Look is held */

typedef enum Activity {
    TOURING,   /* hops to the right, starts afresh farther along every so often, and ends in Look */
    LOOKING,   /* stands still, holds Look and lets it go */
    STUDYING,  /* rolls to and fro under the overlay */
    TUCKING,   /* holds Right and Tuck */
    REPLAYING, /* plays the row's replay */
} Activity;

typedef struct Row {
    const char *name;
    Activity activity;
    int frames;
    const Replay *replay;
} Row;

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void play_frame(Sim *sim, World *world, Scene *scene, Row row, int frame) {
    Activity activity = row.activity;
    Buttons buttons = activity == TUCKING ? BUTTON_RIGHT | BUTTON_TUCK : 0;
    if (activity == TOURING) buttons = frame % 50 < 20 ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT;
    if (activity == STUDYING) buttons = frame % 20 < 10 ? BUTTON_RIGHT : BUTTON_LEFT;
    if (activity == TOURING && frame > 0 && frame % SWEEP_FRAMES == 0)
        sim_start(sim, world, &(SimSetup){0, true, true, 12 * frame / SWEEP_FRAMES, 10});
    for (int tick = 0; tick < TICKS_PER_FRAME; tick++) {
        if (activity == REPLAYING) buttons = replay_buttons(row.replay, (int)world->tick);
        scene_tick(scene, sim_tick(sim, world, buttons));
    }
}

static void print_row(Row row, double *costs) {
    double total = 0;
    for (int frame = 1; frame < row.frames; frame++) total += costs[frame];
    qsort(costs + 1, (size_t)row.frames - 1, sizeof costs[0], ascending);
    printf("%-28s %8.1f %8.2f %8.2f %8.2f\n", row.name, costs[0], total / (row.frames - 1),
           costs[row.frames * 99 / 100], costs[row.frames - 1]);
}

static void measure(Row row, const Level *level) {
    Sim *sim = sim_new(level);
    World *world = world_new();
    sim_start(sim, world, NULL);
    SceneContent content = {.moment = {world, world, 1}, .overlay = row.activity == STUDYING};
    double costs[FRAMES], start = os_cpu_seconds();
    Monitor monitor = monitor_open("software", WIDTH, HEIGHT);
    Scene *scene = scene_new(monitor.canvas, level);
    for (int frame = 0; frame < row.frames; frame++) {
        if (row.activity == TOURING) content.look = frame >= row.frames - LOOK_FRAMES;
        if (row.activity == LOOKING) content.look = frame / LOOK_FRAMES == 1;
        monitor_draw(&monitor, scene, level, &content);
        costs[frame] = (os_cpu_seconds() - start) * 1e3;
        play_frame(sim, world, scene, row, frame);
        start = os_cpu_seconds();
    }
    print_row(row, costs);
    scene_free(scene);
    monitor_close(&monitor);
    free(world);
    sim_free(sim);
}

/* Frees `text`, which is NULL for the level with every thing, in the row's theme. */
static void run(Row row, char *text, const char *wanted) {
    Diagnostics diagnostics = {0};
    Level *level = text ? level_read_string(row.name, text, &diagnostics)
                        : level_read_file("tests/view/everything.level", &diagnostics);
    if (!level) diagnostics_print(&diagnostics, stderr);
    assert(level);
    if (!text) {
        free(level->theme);
        level->theme = string_copy(row.name);
    }
    if (strstr(row.name, wanted)) measure(row, level);
    level_free(level);
    diagnostics_free(&diagnostics);
    free(text);
}

static void run_replay(const char *name, const char *path, const char *wanted) {
    Diagnostics diagnostics = {0};
    ReplayFile file;
    bool read = replay_read_file(path, NULL, &file, &diagnostics);
    assert(read);
    int frames = SDL_min(replay_ticks(&file.replay) / TICKS_PER_FRAME, FRAMES);
    if (strstr(name, wanted)) measure((Row){name, REPLAYING, frames, &file.replay}, file.level);
    replay_file_free(&file);
    diagnostics_free(&diagnostics);
}

static char *largest_map(int thickness, int start) {
    return map_of_floors(LEVEL_MAX_WIDTH, LEVEL_MAX_HEIGHT, thickness, start);
}

int main(int argc, char **argv) {
    const char *wanted = argc > 1 ? argv[1] : "";
    os_run_muted(sim_load_library);
    printf("%-28s %8s %8s %8s %8s\n", "frame, ms", "first", "mean", "99%", "worst");
    for (int i = 0; i < COUNT_OF(THEMES); i++)
        run((Row){THEMES[i], TOURING, FRAMES, NULL}, NULL, wanted);
    run_replay("Tuck, rolling hills", "tests/sim/hills.replay", wanted);
    run((Row){"Tuck, ski jump of ice", TUCKING, FRAMES, NULL}, map_of_a_ski_jump('='), wanted);
    run((Row){"Tuck, ski jump of snow", TUCKING, FRAMES, NULL}, map_of_a_ski_jump('#'), wanted);
    run((Row){"nine machines", TUCKING, FRAMES / 3, NULL}, map_of_machines(), wanted);
    run((Row){"2048 x 512", TOURING, FRAMES, NULL}, largest_map(4, 0), wanted);
    run((Row){"Look, a quarter solid", LOOKING, 3 * LOOK_FRAMES, NULL}, largest_map(4, 256),
        wanted);
    run((Row){"Look, three quarters solid", LOOKING, 3 * LOOK_FRAMES, NULL}, largest_map(12, 256),
        wanted);
    run((Row){"overlay, 1 of 256 active", STUDYING, FRAMES / 3, NULL}, map_of_a_crowd(1), wanted);
    run((Row){"overlay, 256 active", STUDYING, FRAMES / 3, NULL}, map_of_a_crowd(LEVEL_MAX_BALLS),
        wanted);
    return EXIT_SUCCESS;
}
