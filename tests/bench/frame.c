/* The CPU time that the picture takes in SDL's software renderer at 1280 x 720, with no window:
 * each theme over a level that holds every thing, and the first frame of the largest map. */
#include "base/mem.h"
#include "base/os.h"
#include "level/read.h"
#include "sim/sim.h"
#include "view/hud.h"
#include "view/print.h"
#include "view/scene.h"

#include <stdlib.h>

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 600, TICKS_PER_FRAME = 2, SWEEP_FRAMES = 150 };
enum { LOOK_FRAMES = 60 }; /* at the end; drawing back paints all the terrain anew */

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The ball hops to the right, and starts afresh farther along every so often. */
static void play_frame(Sim *sim, World *world, Scene *scene, int frame) {
    if (frame > 0 && frame % SWEEP_FRAMES == 0)
        sim_start(sim, world, &(SimSetup){true, true, 12 * frame / SWEEP_FRAMES, 10});
    for (int tick = 0; tick < TICKS_PER_FRAME; tick++)
        scene_tick(scene, sim_tick(sim, world,
                                   frame % 50 < 20 ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT));
}

static bool measure(const char *name, const Level *level) {
    Sim *sim = sim_new(level);
    World *world = world_new();
    sim_start(sim, world, NULL);
    SceneContent content = {.moment = {world, world, 1}};
    double costs[FRAMES], start = os_cpu_seconds(), total = 0;
    Print print;
    bool opened = print_open(&print, WIDTH, HEIGHT, "assets");
    Scene *scene = opened ? scene_new(print.canvas, level) : NULL;
    for (int frame = 0; frame < FRAMES && opened; frame++) {
        content.look = frame >= FRAMES - LOOK_FRAMES;
        canvas_begin(print.canvas);
        scene_advance(scene, &content, (double)TICKS_PER_FRAME / TICKS_PER_SECOND);
        scene_draw(scene, &content);
        hud_draw(print.canvas, &(Hud){level, world, .time = "0:12.408"});
        print_pixels(&print);
        costs[frame] = (os_cpu_seconds() - start) * 1e3;
        total += frame > 0 ? costs[frame] : 0;
        play_frame(sim, world, scene, frame);
        start = os_cpu_seconds();
    }
    if (opened) {
        qsort(costs + 1, FRAMES - 1, sizeof costs[0], ascending);
        printf("%-12s %8.1f %8.2f %8.2f %8.2f\n", name, costs[0], total / (FRAMES - 1),
               costs[FRAMES * 99 / 100], costs[FRAMES - 1]);
        scene_free(scene);
        print_close(&print);
    }
    free(world);
    sim_free(sim);
    return opened;
}

static Level *largest_level(Diagnostics *diagnostics) {
    Text map = {0};
    for (int y = LEVEL_MAX_HEIGHT - 1; y >= 0; y--) {
        for (int x = 0; x < LEVEL_MAX_WIDTH; x++) {
            const char *row = y == 4 && x < 100 ? (x == 2    ? "SSS"
                                                   : x == 99 ? "GGG"
                                                             : "...")
                              : y % 16 < 4      ? "#X="
                                                : "...";
            text_add_char(&map, row[x / 9 % 3]);
        }
        text_add_char(&map, '\n');
    }
    Level *level = level_read_string("largest", map.chars, diagnostics);
    text_free(&map);
    return level;
}

int main(void) {
    static const char *const THEMES[] = {"morning", "noon", "dusk", "lamplight", "night"};
    os_run_muted(sim_load_library);
    Diagnostics diagnostics = {0};
    Level *level = level_read_file("tests/view/everything.level", &diagnostics);
    Level *largest = largest_level(&diagnostics);
    bool good = level && largest;
    if (!good) diagnostics_print(&diagnostics, stderr);

    printf("%-12s %8s %8s %8s %8s\n", "frame, ms", "first", "mean", "99%", "worst");
    for (int i = 0; i < COUNT_OF(THEMES) && good; i++) {
        free(level->theme);
        level->theme = string_copy(THEMES[i]);
        good = measure(THEMES[i], level);
    }
    good = good && measure("2048 x 512", largest);
    level_free(level);
    level_free(largest);
    diagnostics_free(&diagnostics);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
