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
} Display;

/* False where there is no display; SDL_GetError() says why. */
bool display_open(Display *display, const Settings *settings);
void display_close(Display *display);

/* Follows the settings for fullscreen and vsync. */
void display_apply(Display *display, const Settings *settings);

/* Shows "NAME - Snowstack" in the title bar, or with NULL the game's name alone. */
void display_set_title(Display *display, const char *name);

/* Shows "STATE: NAME - Snowstack". */
void display_set_state_title(Display *display, const char *state, const char *name);

/* A mouse event's position in the renderer's pixels, which differ on a scaled display. */
Vec display_pixel(const Display *display, int x, int y);

/* The shortest time that a frame should take now. */
double display_frame_period(const Display *display, const Settings *settings);

bool display_visible(const Display *display);
