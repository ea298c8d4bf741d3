/* A canvas in memory, which needs no display, and its picture as a PNG file. */
#pragma once

#include "view/canvas.h"

typedef struct Offscreen {
    Canvas *canvas;
    int width, height;
    uint32_t *pixels; /* rows of 0x..RRGGBB, which the canvas draws straight into */
} Offscreen;

/* The first is for one picture. The second keeps what it paints for the frames that follow. */
void offscreen_open(Offscreen *offscreen, int width, int height, const char *assets);
void offscreen_open_for_video(Offscreen *offscreen, int width, int height, const char *assets);
void offscreen_close(Offscreen *offscreen);

/* Writes the file safely, and spoils the pixels. Returns an errno value, 0 for success. */
int offscreen_save(Offscreen *offscreen, const char *path);
