/* Stands in for cli/ in a browser: these are the calls that the page makes, and it runs the loop.
 * What the game asks in return is in base/page.h. */
#include "app/loop.h"
#include "base/page.h"
#include "replay/file.h"
#include "replay/verify.h"
#include "screens/routes.h"
#include "sim/sim.h"

static const Host BROWSER = {.choose_files = page_choose_files,
                             .download = page_download,
                             .copy_link = page_copy_link,
                             .copy_text = page_copy_text};

static Loop loop;

/* `saves` is the data folder. Returns why the game cannot start, or NULL. */
const char *web_start(const char *saves, bool gpu) {
    os_run_muted(sim_load_library);
    /* The page counts the pixels: SDL's software renderer would fill only a corner of a fine one.
     */
    SDL_SetHint(SDL_HINT_VIDEO_HIGHDPI_DISABLED, "1");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, gpu ? "opengles2" : "software");
    App *app = app_open(&(UiOptions){.data_dir = string_copy(saves), .host = &BROWSER});
    if (!app) return SDL_GetError();
    go_to_title(&app->ui);
    screens_settle(&app->ui);
    loop = loop_start(app);
    return NULL;
}

void web_frame(void) {
    Ui *ui = &loop.app->ui;
    display_fit(&ui->display);
    if (ui->display.fullscreen != page_is_fullscreen()) ui_follow_window(ui);
    loop_frame(&loop);
}

/* SDL has just been told of a press or a release, which happened that long ago. */
void web_take_events(double seconds_ago) { loop_take_events(&loop, seconds_ago); }

bool web_uses_control_key(void) {
    const Actions *meanings = loop.app->ui.input.meanings;
    return meanings[SDL_SCANCODE_LCTRL] || meanings[SDL_SCANCODE_RCTRL];
}

/* Whether Ctrl and a letter may be a command. */
bool web_is_editing(void) { return screens_show_editor(&loop.app->ui); }

/* A page is given the clipboard only when the player pastes. SDL has not seen that V. */
void web_paste(const char *text) {
    App *app = loop.app;
    SDL_SetClipboardText(text);
    SDL_Keysym keys[] = {{SDL_SCANCODE_RCTRL, .sym = SDLK_RCTRL}, {SDL_SCANCODE_V, .sym = SDLK_v}};
    for (int i = 0; i < 4; i++) {
        SDL_KeyboardEvent key = {i < 2 ? SDL_KEYDOWN : SDL_KEYUP, .keysym = keys[i % 2]};
        app_event(app, &(SDL_Event){.key = key}, app->ui.now);
    }
}

void web_open(char *path) {
    App *app = loop.app;
    app_event(app, &(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}}, app->ui.now);
}

/* Closing a screen saves what it holds, so this is also for when the page is being left. */
void web_go_to_title(void) {
    go_back_to_title(&loop.app->ui);
    screens_settle(&loop.app->ui);
}

/* The hash in which a replay ends, for comparing this build with others; or NULL. */
const char *web_hash(const char *path) {
    static NumberText hash;
    Diagnostics ignored = {0};
    ReplayFile file;
    bool read = replay_read_file(path, NULL, &file, &ignored);
    diagnostics_free(&ignored);
    if (!read) return NULL;
    hash = number_hex(replay_verify(&file.replay, file.level).hash);
    replay_file_free(&file);
    return hash.chars;
}
