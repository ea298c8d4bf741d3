#include "studio.h"

#include "base/mem.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { VISIBLE_DIFFERENCE = 8 };

Offscreen studio_open(int width, int height) {
    Offscreen offscreen;
    assert_true(offscreen_open(&offscreen, width, height, "assets"));
    studio_clear(&offscreen);
    return offscreen;
}

void studio_clear(const Offscreen *offscreen) {
    canvas_begin(offscreen->canvas);
    canvas_fill(offscreen->canvas, (Rect){0, 0, offscreen->width, offscreen->height}, rgb(0));
}

static int pixel_count(const Offscreen *offscreen) { return offscreen->width * offscreen->height; }

Colour studio_pixel(const Offscreen *offscreen, Vec at) {
    assert_true(rect_contains((Rect){0, 0, offscreen->width, offscreen->height}, at));
    return rgb(offscreen->pixels[(int)at.y * offscreen->width + (int)at.x]);
}

double studio_ink(const Offscreen *offscreen) {
    const uint32_t *pixels = offscreen->pixels;
    double sum = 0;
    for (int i = 0; i < pixel_count(offscreen); i++) sum += rgb(pixels[i]).g / 255.0;
    return sum;
}

uint32_t *studio_copy(const Offscreen *offscreen) {
    size_t count = (size_t)pixel_count(offscreen);
    return memcpy(mem_alloc(count, sizeof(uint32_t)), offscreen->pixels, count * sizeof(uint32_t));
}

int studio_changes(const Offscreen *offscreen, const uint32_t *copy) {
    const uint32_t *pixels = offscreen->pixels;
    int changes = 0;
    for (int i = 0; i < pixel_count(offscreen); i++)
        changes += colour_distance(rgb(pixels[i]), rgb(copy[i])) > VISIBLE_DIFFERENCE;
    return changes;
}

int colour_distance(Colour a, Colour b) {
    return SDL_max(abs(a.r - b.r), SDL_max(abs(a.g - b.g), abs(a.b - b.b)));
}
