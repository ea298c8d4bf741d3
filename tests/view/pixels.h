/* A canvas in memory, with the checkout's assets, and ways of looking at what was drawn on it. */
#pragma once

#include "view/offscreen.h"

/* Some pixels: how many, and the box round them. */
typedef struct Patch {
    int count;
    Box box;
} Patch;

typedef struct Hidden {
    struct Svg *sprite;
    char *text;
} Hidden;

Offscreen pixels_open(int width, int height);

/* Starts a frame in plain black. */
void pixels_clear(const Offscreen *offscreen);

Colour pixel_at(const Offscreen *offscreen, Vec at);

/* The sum of the green of all pixels, in whole white pixels. */
double pixels_ink(const Offscreen *offscreen);

/* A copy of the frame, for the caller to free(). */
uint32_t *pixels_copy(const Offscreen *offscreen);

/* The pixels that are visibly unlike those of a copy. */
Patch pixels_changes(const Offscreen *offscreen, const uint32_t *copy);

/* The pixels within `area` that are near to that colour. */
Patch pixels_find(const Offscreen *offscreen, Colour colour, Box area);

/* Leaves a sprite out of all that is drawn, until it is restored. It must exist. */
Hidden pixels_hide_sprite(Canvas *canvas, const char *name);
void pixels_restore_sprite(Canvas *canvas, Hidden hidden);

/* The largest difference in any channel. */
int colour_distance(Colour a, Colour b);
