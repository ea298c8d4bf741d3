#include "pixels.h"

#include "base/mem.h"
#include "support/test.h"
#include "view/canvas_parts.h"

#include <stdlib.h>
#include <string.h>

enum { VISIBLE_DIFFERENCE = 8, SAME_HUE = 36 };

Offscreen pixels_open(int width, int height) {
    Offscreen offscreen;
    offscreen_open(&offscreen, width, height, "assets");
    pixels_clear(&offscreen);
    return offscreen;
}

void pixels_clear(const Offscreen *offscreen) {
    canvas_begin(offscreen->canvas);
    canvas_fill(offscreen->canvas, (Rect){0, 0, offscreen->width, offscreen->height}, rgb(0));
}

static int pixel_count(const Offscreen *offscreen) { return offscreen->width * offscreen->height; }

Colour pixel_at(const Offscreen *offscreen, Vec at) {
    assert_true(rect_contains((Rect){0, 0, offscreen->width, offscreen->height}, at));
    return rgb(offscreen->pixels[(int)at.y * offscreen->width + (int)at.x]);
}

double pixels_ink(const Offscreen *offscreen) {
    const uint32_t *pixels = offscreen->pixels;
    double sum = 0;
    for (int i = 0; i < pixel_count(offscreen); i++) sum += rgb(pixels[i]).g / 255.0;
    return sum;
}

uint32_t *pixels_copy(const Offscreen *offscreen) {
    size_t count = (size_t)pixel_count(offscreen);
    return memcpy(mem_alloc(count, sizeof(uint32_t)), offscreen->pixels, count * sizeof(uint32_t));
}

static void add_pixel(Patch *patch, int x, int y) {
    Box pixel = {{x, y}, {x + 1, y + 1}};
    patch->box = patch->count++ > 0 ? box_union(patch->box, pixel) : pixel;
}

Patch pixels_changes(const Offscreen *offscreen, const uint32_t *copy) {
    Patch patch = {0};
    for (int i = 0; i < pixel_count(offscreen); i++)
        if (offscreen->pixels[i] != copy[i] &&
            colour_distance(rgb(offscreen->pixels[i]), rgb(copy[i])) > VISIBLE_DIFFERENCE)
            add_pixel(&patch, i % offscreen->width, i / offscreen->width);
    return patch;
}

Patch pixels_find(const Offscreen *offscreen, Colour colour, Box area) {
    Patch patch = {0};
    for (int y = (int)greater(area.low.y, 0); y < lesser(area.high.y, offscreen->height); y++)
        for (int x = (int)greater(area.low.x, 0); x < lesser(area.high.x, offscreen->width); x++)
            if (colour_distance(rgb(offscreen->pixels[y * offscreen->width + x]), colour) <=
                SAME_HUE)
                add_pixel(&patch, x, y);
    return patch;
}

Hidden pixels_hide_sprite(Canvas *canvas, const char *name) {
    Svg *sprite = (Svg *)svg_find(&canvas->sprites, canvas->assets, name, true);
    Hidden hidden = {sprite, sprite->text};
    assert_non_null(hidden.text);
    sprite->text = NULL;
    canvas_reset(canvas);
    return hidden;
}

void pixels_restore_sprite(Canvas *canvas, Hidden hidden) {
    hidden.sprite->text = hidden.text;
    canvas_reset(canvas);
}

int colour_distance(Colour a, Colour b) {
    return SDL_max(abs(a.r - b.r), SDL_max(abs(a.g - b.g), abs(a.b - b.b)));
}
