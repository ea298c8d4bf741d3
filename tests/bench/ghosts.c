/* The CPU time of a whole frame of `watch`, in software at 1280 x 720, with no ghosts and with as
 * many as can be given. Half way through, it seeks back to the start. */
#include "../view/maps.h"

#include "app/app.h"
#include "screens/routes.h"

#include <assert.h>
#include <stdlib.h>

enum { FRAMES = 600, FRAME_RATE = 60, TICKS_APART = 7 };

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A minute of hopping to and fro, which starts late by that many ticks. */
static Recording *recording_on(const char *level, int late) {
    Text text = {0};
    text_add_format(&text, "[replay]\nrules = %d\n%s\n[inputs]\n%d\n", NEWEST_RULES, level, late);
    for (int second = 0; second < 60; second += 2) text_add(&text, "90 R\n30 R J\n90 L\n30 L J\n");
    Diagnostics faults = {0};
    Recording *recording =
        recording_read(document_parse("a.replay", text.chars, text.length, &faults));
    diagnostics_print(&faults, stderr);
    assert(recording);
    diagnostics_free(&faults);
    text_free(&text);
    return recording;
}

static void measure(App *app, const char *name, const char *level, int ghosts) {
    Rivals rivals = {0};
    for (int i = 1; i <= ghosts; i++)
        rivals_add(&rivals, recording_on(level, i * TICKS_APART), "Runner");
    go_watch(&app->ui, recording_on(level, 0), "a.replay", (WatchOptions){.rivals = &rivals});
    app_advance(app, app->ui.now);
    app_draw(app);

    double costs[FRAMES], total = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        double start = os_cpu_seconds();
        for (int down = 1; frame == FRAMES / 2 && down >= 0; down--)
            app_event(app,
                      &(SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP,
                                           .keysym.scancode = SDL_SCANCODE_R}},
                      app->ui.now);
        app_advance(app, app->ui.now + 1.0 / FRAME_RATE);
        app_draw(app);
        SDL_RenderFlush(app->ui.display.renderer);
        total += costs[frame] = (os_cpu_seconds() - start) * 1e3;
    }
    qsort(costs, FRAMES, sizeof *costs, ascending);
    printf("%-24s %6d %8.2f %8.2f %8.2f\n", name, ghosts, total / FRAMES, costs[FRAMES * 99 / 100],
           costs[FRAMES - 1]);
}

int main(int argc, char **argv) {
    (void)argc;
    os_run_muted(sim_load_library);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    char *data = string_format("%s-data", argv[0]), *crowd = map_of_a_crowd(1),
         *machines = map_of_machines();
    App *app = app_open(&(UiOptions){.data_dir = data});
    if (!app) return EXIT_FAILURE;
    SDL_SetWindowSize(app->ui.display.window, 1280, 720);
    const char *const SCENES[][2] = {{"every thing", "level = tests/view/everything.level"},
                                     {"nine machines", machines},
                                     {"256 balls, one active", crowd}};
    printf("%-24s %6s %8s %8s %8s\n", "frame, ms", "ghosts", "mean", "99%", "worst");
    for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
        measure(app, SCENES[i][0], SCENES[i][1], 0);
        measure(app, SCENES[i][0], SCENES[i][1], RIVALS_MAX);
    }
    app_close(app);
    free(machines);
    free(crowd);
    free(data);
    return EXIT_SUCCESS;
}
