/* How soon a stroke shows in the editor: by the clock, from the mouse's event to the end of the
 * frame that draws it, in software at 1280 x 720. Frames come at 60 Hz, so that the thread which
 * reads a large map has the time that it would have. */
#include "screens/editor/editor.h"
#include "app/app.h"
#include "base/path.h"
#include "level/read.h"
#include "screens/routes.h"

#include <stdlib.h>

enum { CELLS = 12, SETTLING_FRAMES = 40, CAMPAIGN_STROKES = 2, LARGE_STROKES = 30 };

static const double FRAME = 1.0 / 60, LARGE_GOAL = 0.05;

typedef struct Times {
    double *list;
    int count;
} Times;

static double frame(App *app, const SDL_Event *event) {
    double start = os_seconds();
    if (event) app_event(app, event, app->ui.now);
    app_advance(app, app->ui.now + FRAME);
    app_draw(app);
    app_show(app);
    return os_seconds() - start;
}

static void timed_frame(App *app, SDL_Event event, Times *times) {
    double seconds = frame(app, &event);
    times->list[times->count++] = seconds;
    if (seconds < FRAME) SDL_Delay((Uint32)((FRAME - seconds) * 1000));
}

/* A press, a cell in each frame across the middle of the view, and the release. */
static void stroke(App *app, const Editor *editor, int number, Times *times) {
    Vec middle = rect_centre(editor->view.room);
    int scale = editor->view.scale, x = (int)middle.x - CELLS / 2 * scale;
    int y = (int)middle.y - number / 2 % 4 * scale;
    Uint8 button = number % 2 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
    timed_frame(app, (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = button, .x = x, .y = y}},
                times);
    for (int i = 0; i < CELLS; i++)
        timed_frame(app,
                    (SDL_Event){.motion = {SDL_MOUSEMOTION, .state = (Uint32)SDL_BUTTON(button),
                                           .x = x += scale, .y = y, .xrel = 1}},
                    times);
    timed_frame(app, (SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = button, .x = x, .y = y}},
                times);
}

static Editor *open_editor(App *app, const char *path) {
    go_to_editor(&app->ui, path);
    for (int i = 0; i < SETTLING_FRAMES; i++) frame(app, NULL);
    return (Editor *)screen_top(&app->ui);
}

static bool paint_in(App *app, const char *path, int strokes, Times *times) {
    Editor *editor = open_editor(app, path);
    for (int i = 0; i < strokes; i++) stroke(app, editor, i, times);
    bool painted = editor->work.undo.count > 0;
    work_revert(&editor->work);
    screen_pop(&app->ui, TRANSITION_CUT);
    frame(app, NULL);
    if (!painted) fprintf(stderr, "%s: no stroke changed it\n", path);
    return painted;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool report(const char *name, Times *times, double goal) {
    qsort(times->list, (size_t)times->count, sizeof *times->list, compare);
    double slowest = times->list[times->count - 1];
    printf(
        "  %-22s %5d frames: median %5.1f ms, 99%% within %5.1f, slowest %5.1f  (at most %.1f)\n",
        name, times->count, 1e3 * times->list[times->count / 2],
        1e3 * times->list[times->count * 99 / 100], 1e3 * slowest, 1e3 * goal);
    times->count = 0;
    return slowest <= goal;
}

/* Rolling floors, one above another. */
static void write_largest_map(const char *path) {
    enum { STOREY = 32 };
    Text text = {0};
    text_add(&text, "[map]\n");
    for (int y = LEVEL_MAX_HEIGHT - 1; y >= 0; y--) {
        for (int x = 0; x < LEVEL_MAX_WIDTH; x++) {
            int depth = (int)(10 + 4 * sin(x * 0.2) + 3 * sin(x * 0.05)) - y % STOREY;
            bool thing = y == 8 * STOREY + 16 && (x == 1000 || x == 2000);
            text_add(&text, thing       ? x == 1000 ? "S" : "G"
                            : depth > 2 ? "X"
                            : depth > 0 ? "#"
                                        : ".");
        }
        text_add(&text, "\n");
    }
    text_add(&text, "[legend]\nd = door\n");
    os_write_file(path, text.chars, text.length);
    text_free(&text);
}

int main(int argc, char **argv) {
    (void)argc;
    os_run_muted(sim_load_library);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    char *data = string_format("%s-data", argv[0]), *large = string_format("%s.level", argv[0]);
    App *app = app_open(&(UiOptions){.data_dir = data});
    if (!app) return 1;
    go_to_title(&app->ui);
    const Pack *campaign = store_campaign(&app->ui.store);
    size_t most = (size_t)(campaign->count * CAMPAIGN_STROKES + LARGE_STROKES) * (CELLS + 2);
    Times times = {calloc(most, sizeof(double)), 0};
    bool good = true;
    printf("From the mouse to the frame that shows its stroke\n");
    for (int i = 0; i < campaign->count; i++)
        good &= paint_in(app, campaign->levels[i].id.path, CAMPAIGN_STROKES, &times);
    good &= report("Each campaign level", &times, FRAME);
    write_largest_map(large);
    good &= paint_in(app, large, LARGE_STROKES, &times);
    good &= report("A map of 2048 x 512", &times, LARGE_GOAL);
    app_close(app);
    free(times.list);
    free(large);
    free(data);
    return !good;
}
