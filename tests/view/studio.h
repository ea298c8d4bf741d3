/* A canvas in memory, with the checkout's assets, and ways of looking at what was drawn on it. */
#pragma once

#include "view/offscreen.h"

Offscreen studio_open(int width, int height);

/* Starts a frame in plain black. */
void studio_clear(const Offscreen *offscreen);

Colour studio_pixel(const Offscreen *offscreen, Vec at);

/* The sum of the green of all pixels, in whole white pixels. */
double studio_ink(const Offscreen *offscreen);

/* A copy of the frame, for the caller to free(). */
uint32_t *studio_copy(const Offscreen *offscreen);

/* How many pixels are visibly unlike those of a copy. */
int studio_changes(const Offscreen *offscreen, const uint32_t *copy);

/* The largest difference in any channel. */
int colour_distance(Colour a, Colour b);
