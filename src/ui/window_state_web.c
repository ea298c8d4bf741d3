/* Stands in for window_state.c in a browser, where the window is a canvas that fills the page. */
#include "ui/window_state.h"

#include "base/page.h"
#include "base/vec.h"
#include "store/settings.h"

void window_set_fullscreen(SDL_Window *window, bool fullscreen) {
    (void)window;
    page_set_fullscreen(fullscreen);
}

bool window_is_fullscreen(SDL_Window *window) {
    (void)window;
    return page_is_fullscreen();
}

void window_allow_screen_saver(SDL_Window *window) {
    (void)window;
    SDL_EnableScreenSaver();
}

/* A page that is smaller than the smallest window shows a larger picture of its own shape. */
void window_fit(SDL_Window *window) {
    double wide = page_width(), high = page_height();
    double scale = greater(1, greater(WINDOW_LEAST_WIDTH / wide, WINDOW_LEAST_HEIGHT / high));
    int width = (int)ceil(wide * scale), height = (int)ceil(high * scale);
    SDL_Point now = {0};
    SDL_GetWindowSize(window, &now.x, &now.y);
    if (now.x != width || now.y != height) SDL_SetWindowSize(window, width, height);
}
