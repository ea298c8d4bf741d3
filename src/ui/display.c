#include "ui/display.h"

#include "base/os.h"

#include <stdlib.h>
#include <string.h>

static const char GAME_NAME[] = "Snowstack";

enum {
    FIRST_WIDTH = 1280,
    FIRST_HEIGHT = 720,
    LEAST_WIDTH = 320,
    LEAST_HEIGHT = 180,
    USUAL_RATE = 60,
    HIDDEN_RATE = 10,
    LEAST_RATE = 10,
    GL_RENDERER_NAME = 0x1f01, /* GL_RENDERER, for which the game needs no OpenGL header */
};

/* With vsync, frames are asked for a little early, so that it is the display that sets the pace. */
static const double VSYNC_HEADROOM = 0.9;

static void destroy_window(Display *display) {
    if (display->renderer) SDL_DestroyRenderer(display->renderer);
    if (display->window) SDL_DestroyWindow(display->window);
    *display = (Display){0};
}

static bool create_window(Display *display, bool software) {
    /* Left to itself, SDL would load OpenGL merely to put the software renderer's pixels up. */
    if (software && strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    display->window = SDL_CreateWindow(
        GAME_NAME, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, FIRST_WIDTH, FIRST_HEIGHT,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (display->window)
        display->renderer =
            SDL_CreateRenderer(display->window, -1, software ? SDL_RENDERER_SOFTWARE : 0);
    if (!display->renderer) destroy_window(display);
    return display->renderer;
}

/* OpenGL that is itself done in software is several times slower than SDL's own renderer. */
static bool gpu_is_emulated(void) {
    if (!SDL_GL_GetCurrentContext()) return false;
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof address);
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

static bool create_best_window(Display *display) {
    const char *wish = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (wish && *wish) {
        /* Naming a driver would otherwise turn batching off. */
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        return create_window(display, SDL_strcasecmp(wish, "software") == 0);
    }
    if (os_may_have_gpu() && create_window(display, false)) {
        if (!gpu_is_emulated()) return true;
        destroy_window(display);
    }
    return create_window(display, true);
}

static bool has_a_screen(void) {
    /* With no display SDL falls back on a driver that shows nothing, where nobody could quit. */
    const char *driver = SDL_GetCurrentVideoDriver();
    bool blind = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (!blind || SDL_GetHint(SDL_HINT_VIDEODRIVER)) return true;
    SDL_SetError("there is no display");
    return false;
}

bool display_open(Display *display, const Settings *settings) {
    *display = (Display){0};
    SDL_SetHint(SDL_HINT_APP_NAME, GAME_NAME);
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_a_screen() || !create_best_window(display))
        return false;
    SDL_SetWindowMinimumSize(display->window, LEAST_WIDTH, LEAST_HEIGHT);
    /* While text input is on, an input method may swallow keys. */
    SDL_StopTextInput();
    display_apply(display, settings);
    SDL_ShowWindow(display->window);
    return true;
}

void display_close(Display *display) {
    destroy_window(display);
    SDL_Quit();
}

void display_apply(Display *display, const Settings *settings) {
    if (settings->fullscreen != display->fullscreen) {
        display->fullscreen = settings->fullscreen;
        SDL_SetWindowFullscreen(display->window,
                                settings->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    /* The software renderer only imitates vsync, by sleeping while events wait. */
    SDL_RendererInfo info;
    bool vsync = settings->vsync && SDL_GetRendererInfo(display->renderer, &info) == 0 &&
                 (info.flags & SDL_RENDERER_ACCELERATED);
    if (vsync != display->vsync && SDL_RenderSetVSync(display->renderer, vsync) == 0)
        display->vsync = vsync;
}

void display_set_title(Display *display, const char *name) {
    char *title = name ? string_format("%s - %s", name, GAME_NAME) : string_copy(GAME_NAME);
    SDL_SetWindowTitle(display->window, title);
    free(title);
}

void display_set_state_title(Display *display, const char *state, const char *name) {
    char *title = string_format("%s: %s", state, name);
    display_set_title(display, title);
    free(title);
}

Vec display_pixel(const Display *display, int x, int y) {
    int width = 1, height = 1, pixels_wide = 1, pixels_high = 1;
    SDL_GetWindowSize(display->window, &width, &height);
    SDL_GetRendererOutputSize(display->renderer, &pixels_wide, &pixels_high);
    return vec((double)x * pixels_wide / width, (double)y * pixels_high / height);
}

bool display_visible(const Display *display) {
    return !(SDL_GetWindowFlags(display->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

double display_frame_period(const Display *display, const Settings *settings) {
    if (!display_visible(display)) return 1.0 / HIDDEN_RATE;
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    double refresh = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_RATE);
    double capped = settings->frame_cap ? 1 / greater(settings->frame_cap, LEAST_RATE) : refresh;
    return display->vsync && capped <= refresh ? refresh * VSYNC_HEADROOM : capped;
}
