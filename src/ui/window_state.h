/* What the desktop has made of a window, and where it has room for one. All that the game
 * asks of X11 directly, where SDL falls short, is here. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

void window_set_fullscreen(SDL_Window *window, bool fullscreen);

/* Whoever made it so: the game, or the window manager. */
bool window_is_fullscreen(SDL_Window *window);

/* Undoes SDL_DisableScreenSaver(). */
void window_allow_screen_saver(SDL_Window *window);

/* Shrinks it, in proportion, and moves it until it lies clear of the screen's edges and panels. Its
 * title bar and borders count too, once it is shown. */
void window_fit(SDL_Window *window);
