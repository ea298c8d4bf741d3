#include "app/rig.h"

#include "base/hash.h"
#include "base/mem.h"
#include "base/path.h"
#include "replay/file.h"
#include "screens/routes.h"
#include "ui/style.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_RATE = 60 };

static void start(Rig *rig) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    rig->app = app_open(&(UiOptions){.data_dir = rig->data, .campaign = rig->campaign});
    assert_non_null(rig->app);
    rig->ui = &rig->app->ui;
    SDL_SetWindowSize(rig->ui->display.window, RIG_WIDTH, RIG_HEIGHT);
    go_to_title(rig->ui);
    rig->time = 0;
    rig_wait(rig, 0);
}

Rig rig_open(void) {
    static const char *const LEVELS[][2] = {
        {"1-low-hills/1-one.level", "One"},     {"1-low-hills/2-two.level", "Two"},
        {"1-low-hills/3-three.level", "Three"}, {"2-high-hills/1-four.level", "Four"},
        {"2-high-hills/2-five.level", "Five"},
    };
    Rig rig = {.folder = folder_new()};
    rig.data = path_join(rig.folder, "שלום עולם/saves");
    rig.campaign = path_join(rig.folder, "campaign");
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        /* Levels with one map would share their bests, so each has its own floor. */
        char *text = string_format("[level]\ntitle = %s\npar = 5\n" GIFT_CORRIDOR "%.*s\n",
                                   LEVELS[i][1], i + 1, "XXXXX");
        folder_write(rig.campaign, LEVELS[i][0], text);
        free(text);
    }
    start(&rig);
    return rig;
}

void rig_close(Rig *rig) {
    app_close(rig->app);
    free(rig->data);
    free(rig->campaign);
    folder_remove(rig->folder);
}

void rig_restart(Rig *rig) {
    app_close(rig->app);
    start(rig);
}

void rig_wait(Rig *rig, double seconds) {
    int frames = (int)(seconds * FRAME_RATE) + 1;
    for (int i = 0; i < frames; i++) app_advance(rig->app, rig->time += seconds / frames);
    app_draw(rig->app);
    app_show(rig->app);
}

void rig_send(Rig *rig, SDL_Event event) { app_event(rig->app, &event, rig->time); }

void rig_key(Rig *rig, SDL_Scancode key, bool down) {
    SDL_Keysym keysym = {key, .sym = SDL_GetKeyFromScancode(key)};
    rig_send(rig, (SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = keysym}});
}

void rig_tap(Rig *rig, SDL_Scancode key) {
    rig_key(rig, key, true);
    rig_key(rig, key, false);
}

void rig_hold(Rig *rig, SDL_Scancode key, double seconds) {
    rig_key(rig, key, true);
    rig_wait(rig, seconds);
    rig_key(rig, key, false);
}

void rig_type(Rig *rig, const char *keys) {
    static const char MARKS[] = "udlr!<";
    static const SDL_Scancode KEYS[] = {KEY(UP),    KEY(DOWN),   KEY(LEFT),
                                        KEY(RIGHT), KEY(RETURN), KEY(ESCAPE)};
    for (; *keys; keys++) rig_tap(rig, KEYS[strchr(MARKS, *keys) - MARKS]);
}

void rig_click(Rig *rig, double x, double y, int button) {
    rig_wait(rig, 0);
    Vec at = ui_point(rig->ui->canvas, x, y);
    rig_send(rig, (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = (Uint8)button,
                                         .x = (int)at.x, .y = (int)at.y}});
}

void rig_window_event(Rig *rig, SDL_WindowEventID kind) {
    rig_send(rig, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)kind}});
}

void rig_drop(Rig *rig, const char *path) {
    char *copy = string_copy(path);
    rig_send(rig, (SDL_Event){.drop = {SDL_DROPFILE, .file = copy}});
    free(copy);
}

void rig_finish_level(Rig *rig) {
    rig_hold(rig, KEY(RIGHT), 4);
    assert_true(rig_titled(rig, "Finished"));
}

const char *rig_screen(const Rig *rig) { return screen_top(rig->ui)->kind->name; }

bool rig_titled(const Rig *rig, const char *text) {
    return strstr(SDL_GetWindowTitle(rig->ui->display.window), text) != NULL;
}

uint64_t rig_picture_hash(const Rig *rig) {
    Vec size = canvas_size(rig->ui->canvas);
    size_t count = (size_t)(size.x * size.y);
    uint64_t *pairs = mem_alloc(count / 2 + 1, sizeof *pairs);
    assert_int_equal(SDL_RenderReadPixels(rig->ui->display.renderer, NULL, SDL_PIXELFORMAT_ARGB8888,
                                          pairs, 4 * (int)size.x),
                     0);
    Hash hash = {0};
    for (size_t i = 0; i < count / 2; i++) hash_int(&hash, (int64_t)pairs[i]);
    free(pairs);
    return hash.value;
}

Replay rig_last_replay(Rig *rig, Verdict *verdict) {
    screens_close(rig->ui);
    Diagnostics faults = {0};
    ReplayFile file;
    assert_true(replay_read_file(folder_path(rig->data, "last.replay"), NULL, &file, &faults));
    if (verdict) *verdict = replay_verify(&file.replay, file.level);
    Replay replay = replay_copy(&file.replay);
    replay_file_free(&file);
    diagnostics_free(&faults);
    return replay;
}

int ticks_holding(const Replay *replay, Buttons button) {
    int count = 0;
    for (int tick = 0; tick < replay_ticks(replay); tick++)
        count += (replay_buttons(replay, tick) & button) != 0;
    return count;
}

bool toasts_say(const Toasts *toasts, const char *text) {
    for (int i = 0; i < toasts->count; i++)
        if (strstr(toasts->list[i].text, text)) return true;
    return false;
}
