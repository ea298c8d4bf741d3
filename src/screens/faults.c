/* Stands in for a level or a replay whose file has errors, and shows them until it is mended. */
#include "screens/screens.h"

#include "base/mem.h"
#include "base/path.h"
#include "store/file_watch.h"
#include "ui/faults.h"
#include "ui/prompts.h"
#include "view/backdrop.h"

#include <stdlib.h>

typedef struct FaultsScreen {
    Screen screen;
    Diagnostics faults;
    FileWatch watch, culprit; /* a replay's errors may be in its level */
    Opener *open;
} FaultsScreen;

static void enter(Screen *screen, Ui *ui) {
    display_set_title(&ui->display, path_name(((FaultsScreen *)screen)->watch.path));
}

static void update(Screen *screen, Ui *ui) {
    FaultsScreen *self = (FaultsScreen *)screen;
    if (screen_is_covered(screen, ui)) return; /* only the top screen can give way */
    if (file_watch_saved(&self->watch, ui->now) || file_watch_saved(&self->culprit, ui->now))
        screen_replace(ui, self->open(ui, self->watch.path), TRANSITION_CUT);
}

static bool is_level(const FaultsScreen *self) {
    return path_has_extension(self->watch.path, ".level");
}

static void handle(Screen *screen, Ui *ui, const Intention *intention) {
    const FaultsScreen *self = (const FaultsScreen *)screen;
    if (intention_is(intention, ACTION_EDIT) && is_level(self)) go_to_editor(ui, self->watch.path);
    if (!intention_is(intention, ACTION_BACK) && !intention_is(intention, ACTION_CONFIRM)) return;
    audio_cue(ui->audio, CUE_BACK);
    screen_pop(ui, TRANSITION_FADE);
}

static void draw(const Screen *screen, const Ui *ui) {
    static const Prompt PROMPTS[] = {{ACTION_BACK, "Back"}, {ACTION_EDIT, "Edit"}};
    backdrop_draw(ui->canvas, "night", ui->now);
    faults_draw(ui, &((const FaultsScreen *)screen)->faults,
                ui->host.desktop ? "It opens as soon as it is mended"
                                 : "Mend it, and open it again");
    prompts_draw(ui, PROMPTS, 1 + is_level((const FaultsScreen *)screen));
}

static void close_screen(Screen *screen, Ui *ui) {
    (void)ui;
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
