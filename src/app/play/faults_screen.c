#include "app/play/faults_screen.h"

#include "app/play/faults.h"
#include "app/play/file_watch.h"
#include "app/ui/prompts.h"
#include "base/mem.h"
#include "base/path.h"
#include "view/backdrop.h"

#include <stdlib.h>

typedef struct FaultsScreen {
    Screen screen;
    Diagnostics faults;
    FileWatch watch, culprit; /* a replay's errors may be in its level */
    Opener *open;
} FaultsScreen;

static void enter(Screen *screen, App *app) {
    display_set_title(&app->display, path_name(((FaultsScreen *)screen)->watch.path));
}

static void update(Screen *screen, App *app) {
    FaultsScreen *self = (FaultsScreen *)screen;
    if (file_watch_saved(&self->watch, app->now) || file_watch_saved(&self->culprit, app->now))
        screen_replace(app, self->open(app, self->watch.path), TRANSITION_CUT);
}

static void handle(Screen *screen, App *app, const Intention *intention) {
    (void)screen;
    if (!intention_is(intention, ACTION_BACK) && !intention_is(intention, ACTION_CONFIRM)) return;
    audio_cue(app->audio, CUE_BACK);
    screen_pop(app, TRANSITION_FADE);
}

static void draw(Screen *screen, App *app) {
    backdrop_draw(app->canvas, "night", app->now);
    faults_draw(app, &((FaultsScreen *)screen)->faults, "It opens as soon as it is mended");
    prompts_draw(app, &(Prompt){ACTION_BACK, "Back"}, 1);
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    FaultsScreen *self = (FaultsScreen *)screen;
    diagnostics_free(&self->faults);
    file_watch_close(&self->watch);
    file_watch_close(&self->culprit);
    free(self);
}

Screen *faults_screen(const char *path, Diagnostics *faults, Opener *open) {
    static const ScreenKind KIND = {.name = "faults",
                                    .playing = true, /* so that the next file takes its place */

                                    .enter = enter,
                                    .update = update,
                                    .handle = handle,
                                    .draw = draw,
                                    .close = close_screen};
    FaultsScreen *self = mem_alloc(1, sizeof *self);
    *self = (FaultsScreen){{&KIND},
                           *faults,
                           file_watch_open(path),
                           file_watch_open(faults->items[faults->count - 1].path),
                           open};
    *faults = (Diagnostics){0};
    return &self->screen;
}
