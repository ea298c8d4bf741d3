#include "studio.h"

#include "base/mem.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { VISIBLE_DIFFERENCE = 8 };

Print studio_open(int width, int height) {
    Print print;
    assert_true(print_open(&print, width, height, "assets"));
    studio_clear(&print);
    return print;
}

void studio_clear(const Print *print) {
    canvas_begin(print->canvas);
    canvas_fill(print->canvas, (Rect){0, 0, print->surface->w, print->surface->h}, rgb(0));
}

static int pixel_count(const Print *print) { return print->surface->w * print->surface->h; }

Colour studio_pixel(const Print *print, Vec at) {
    assert_true(rect_contains((Rect){0, 0, print->surface->w, print->surface->h}, at));
    return rgb(print_pixels(print)[(int)at.y * print->surface->w + (int)at.x]);
}

double studio_ink(const Print *print) {
    const uint32_t *pixels = print_pixels(print);
    double sum = 0;
    for (int i = 0; i < pixel_count(print); i++) sum += rgb(pixels[i]).g / 255.0;
    return sum;
}

uint32_t *studio_copy(const Print *print) {
    size_t count = (size_t)pixel_count(print);
    return memcpy(mem_alloc(count, sizeof(uint32_t)), print_pixels(print),
                  count * sizeof(uint32_t));
}

int studio_changes(const Print *print, const uint32_t *copy) {
    const uint32_t *pixels = print_pixels(print);
    int changes = 0;
    for (int i = 0; i < pixel_count(print); i++)
        changes += colour_distance(rgb(pixels[i]), rgb(copy[i])) > VISIBLE_DIFFERENCE;
    return changes;
}

int colour_distance(Colour a, Colour b) {
    return SDL_max(abs(a.r - b.r), SDL_max(abs(a.g - b.g), abs(a.b - b.b)));
}
