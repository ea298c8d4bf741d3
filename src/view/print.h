/* A canvas in memory, which needs no display, and its picture as a PNG file. */
#pragma once

#include "view/canvas.h"

typedef struct Print {
    SDL_Surface *surface; /* SDL_PIXELFORMAT_RGB888; up to date after print_pixels() */
    SDL_Renderer *renderer;
    Canvas *canvas;
} Print;

/* False, with the reason in SDL_GetError() and nothing to close, where it cannot be made. */
bool print_open(Print *print, int width, int height, const char *assets);
void print_close(Print *print);

/* Ends the frame, and returns it as rows of 0x..RRGGBB. */
const uint32_t *print_pixels(const Print *print);

/* Ends the frame, and writes it safely. Returns an errno value, 0 for success. */
int print_save(const Print *print, const char *path);
