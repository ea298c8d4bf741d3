/* The window and its renderer: a GPU's where there is one, and SDL's software renderer elsewhere.
 */
#pragma once

#include "base/vec.h"
#include "store/settings.h"

#include <SDL.h>

typedef struct Display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool fullscreen, vsync;
    int width, height; /* as opened, or as last observed */
} Display;

typedef struct FrameRate {
    double period;  /* seconds from one frame to the next */
    double refresh; /* the display's own, where vsync sets the pace; otherwise 0 */
} FrameRate;

/* False where there is no display; SDL_GetError() says why. */
bool display_open(Display *display, const Settings *settings);
void display_close(Display *display);

/* Fits the window to its screen or its page. */
void display_fit(Display *display);

/* Follows the settings for fullscreen and vsync. */
void display_apply(Display *display, const Settings *settings);

/* The other way: enters in the settings what the player or the window manager has done to the
 * window. Returns whether that changed them. A window that was only fitted to its screen does not.
 */
bool display_observe(Display *display, Settings *settings);

/* Holds the screen saver off, or lets it work. */
void display_keep_awake(const Display *display, bool awake);

/* Shows "NAME - Snowstack" in the title bar, or with NULL the game's name alone. */
void display_set_title(Display *display, const char *name);

/* Shows "STATE: NAME - Snowstack". */
void display_set_state_title(Display *display, const char *state, const char *name);

/* A mouse event's position in the renderer's pixels, which differ on a scaled display. */
Vec display_pixel(const Display *display, int x, int y);

FrameRate display_frame_rate(const Display *display, const Settings *settings);

bool display_visible(const Display *display);
bool display_focused(const Display *display);
