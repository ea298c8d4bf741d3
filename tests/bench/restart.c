/* How long Restart takes after a minute of play, from the key's event to the next frame's start. */
#include "app/app.h"
#include "screens/routes.h"

#include <stdlib.h>

enum { RESTARTS = 15, PLAYED_TICKS = 60 * TICKS_PER_SECOND };

static const double FRAME_MILLISECONDS = 1000.0 / 240;

static void tap(App *app, SDL_Scancode key) {
    for (int down = 1; down >= 0; down--) {
        SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}};
        app_event(app, &event, app->ui.now);
    }
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv) {
    (void)argc;
    os_run_muted(sim_load_library);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    char *data = string_format("%s-data", argv[0]);
    App *app = app_open(&(UiOptions){.data_dir = data});
    if (!app) return 1;
    go_to_level(&app->ui, "tests/sim/everything.level");

    double times[RESTARTS];
    for (int i = 0; i < RESTARTS; i++) {
        tap(app, SDL_SCANCODE_SPACE);
        for (int tick = 0; tick < PLAYED_TICKS; tick++)
            app_advance(app, app->ui.now + 1.0 / TICKS_PER_SECOND);
        double start = os_seconds();
        tap(app, SDL_SCANCODE_R);
        times[i] = (os_seconds() - start) * 1e3;
    }
    qsort(times, RESTARTS, sizeof *times, compare);
    printf("Restart after a minute of play\n");
    printf("  median of %d            %6.2f ms  (at most %.1f: a frame at 240 Hz)\n", RESTARTS,
           times[RESTARTS / 2], FRAME_MILLISECONDS);
    app_close(app);
    free(data);
    return times[RESTARTS / 2] > FRAME_MILLISECONDS;
}
