#include "ui/display.h"

#include "base/os.h"
#include "base/path.h"
#include "ui/window_state.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

static const char GAME_NAME[] = "Snowstack";

enum {
    USUAL_RATE = 60,
    HIDDEN_RATE = 10,
    LEAST_RATE = 10,
    GL_RENDERER_NAME = 0x1f01, /* GL_RENDERER, for which the game needs no OpenGL header */
};

/* How far a frame's period may be from a whole number of refreshes, and still count as one. */
static const double REFRESH_SLACK = 0.05;

static void destroy_window(Display *display) {
    if (display->renderer) SDL_DestroyRenderer(display->renderer);
    if (display->window) SDL_DestroyWindow(display->window);
    display->renderer = NULL;
    display->window = NULL;
}

static bool create_window(Display *display, bool software) {
    /* Left to itself, SDL would load OpenGL merely to put the software renderer's pixels up. */
    if (software && strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    display->window = SDL_CreateWindow(
        GAME_NAME, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, display->width, display->height,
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

static void set_icon(SDL_Window *window) {
    char *path = path_resource("assets/package/snowstack.svg");
    SDL_Surface *icon = IMG_Load(path);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    free(path);
}

void display_fit(Display *display) {
    window_fit(display->window);
    SDL_GetWindowSize(display->window, &display->width, &display->height);
}

static void show_window(Display *display) {
    SDL_SetWindowMinimumSize(display->window, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    set_icon(display->window);
    window_fit(display->window);
    SDL_ShowWindow(display->window);
    /* Only now does the window manager tell how large its title bar is. */
    SDL_PumpEvents();
    display_fit(display);
}

bool display_open(Display *display, const Settings *settings) {
    *display = (Display){.width = settings->window_width, .height = settings->window_height};
    /* A variable of the same name in the environment overrides each of these. */
    SDL_SetHint(SDL_HINT_APP_NAME, GAME_NAME);
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* Or sdl2-compat would take sizes for pixels, and a display at scale 2 would halve them. */
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_a_screen() || !create_best_window(display))
        return false;
    /* While text input is on, an input method may swallow keys. */
    SDL_StopTextInput();
    show_window(display);
    display_apply(display, settings);
    return true;
}

void display_close(Display *display) {
    destroy_window(display);
    SDL_Quit();
}

static void set_fullscreen(Display *display, bool fullscreen) {
    if (fullscreen == display->fullscreen) return;
    display->fullscreen = fullscreen;
    window_set_fullscreen(display->window, fullscreen);
}

void display_apply(Display *display, const Settings *settings) {
    set_fullscreen(display, settings->fullscreen);
    /* The software renderer only imitates vsync, by sleeping while events wait. */
    SDL_RendererInfo info;
    bool vsync = settings->vsync && SDL_GetRendererInfo(display->renderer, &info) == 0 &&
                 (info.flags & SDL_RENDERER_ACCELERATED);
    if (vsync != display->vsync && SDL_RenderSetVSync(display->renderer, vsync) == 0)
        display->vsync = vsync;
}

bool display_observe(Display *display, Settings *settings) {
    /* SDL takes a window out of fullscreen for as long as it is minimised. */
    if (!display_visible(display)) return false;
    /* SDL is told too, or it would pass over the next request as one that changes nothing. */
    set_fullscreen(display, window_is_fullscreen(display->window));
    bool changed = settings->fullscreen != display->fullscreen;
    settings->fullscreen = display->fullscreen;
    if (display->fullscreen || SDL_GetWindowFlags(display->window) & SDL_WINDOW_MAXIMIZED)
        return changed;

    int width = 0, height = 0;
    SDL_GetWindowSize(display->window, &width, &height);
    if (width == display->width && height == display->height) return changed;
    display->width = width;
    display->height = height;
    settings->window_width = clamp_int(width, WINDOW_LEAST_WIDTH, WINDOW_LONGEST_SIDE);
    settings->window_height = clamp_int(height, WINDOW_LEAST_HEIGHT, WINDOW_LONGEST_SIDE);
    return true;
}

void display_keep_awake(const Display *display, bool awake) {
    if (awake && display_visible(display))
        SDL_DisableScreenSaver();
    else
        window_allow_screen_saver(display->window);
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

bool display_focused(const Display *display) {
    return SDL_GetWindowFlags(display->window) & SDL_WINDOW_INPUT_FOCUS;
}

FrameRate display_frame_rate(const Display *display, const Settings *settings) {
    if (!display_visible(display)) return (FrameRate){.period = 1.0 / HIDDEN_RATE};
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    double refresh = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_RATE);
    double capped = settings->frame_cap ? 1 / greater(settings->frame_cap, LEAST_RATE) : refresh;
    double refreshes = greater(capped / refresh, 1);
    if (display->vsync && fabs(refreshes - round(refreshes)) < REFRESH_SLACK)
        return (FrameRate){.period = round(refreshes) * refresh, .refresh = refresh};
    return (FrameRate){.period = capped};
}
