#include "view/canvas_parts.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Angles are rounded to this many in a turn, so that the cache is not asked for a new one in
 * every frame. */
enum { ANGLE_STEPS = 120 };

enum { UNITS_PER_TILE = 100 };
enum { PIXELS_FOR_A_FILE = 8192 }; /* parsing one takes about as long as filling so many */

/* A sprite's lamps and lit windows have this colour, or one within so much of it. */
static const Colour LAMP = {0xff, 0xe0, 0x8f, 0xff};
enum { NEAR_LAMP = 40 };

SpriteName sprite_name(const char *format, ...) {
    SpriteName name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.chars, sizeof name.chars, format, arguments);
    va_end(arguments);
    return name;
}

static const Svg *svg_of(Canvas *canvas, const char *name) {
    return svg_find(&canvas->sprites, canvas->assets, name, true);
}

bool sprite_exists(Canvas *canvas, const char *name) {
    return svg_find(&canvas->sprites, canvas->assets, name, false)->text != NULL;
}

static int angle_step(SpritePose pose) {
    return (nearest_int(pose.angle / TURN * ANGLE_STEPS) % ANGLE_STEPS + ANGLE_STEPS) % ANGLE_STEPS;
}

static Hash key_for(const char *name, SpritePose pose, Colour haze, bool stamped) {
    return CACHE_KEY(name, nearest_int(pose.size.x), nearest_int(pose.size.y), angle_step(pose),
                     colour_pack(pose.tint), colour_pack(haze), stamped);
}

/* Neither the hour nor the distance dims a lamp. */
static uint32_t veil(uint32_t pixel, Colour tint, Colour haze) {
    Colour hue = rgb(pixel & 0xffffff);
    int apart = abs(hue.r - LAMP.r) + abs(hue.g - LAMP.g) + abs(hue.b - LAMP.b);
    uint32_t veiled = pixel_blend(pixel_tint(pixel, tint), colour_pack(haze), BLEND_ATOP);
    if (apart >= NEAR_LAMP) return veiled;
    return (veiled & 0xff000000) | pixel_mix(pixel, veiled, (uint32_t)(apart * 255 / NEAR_LAMP));
}

static Image rasterise(Canvas *canvas, const char *name, SpritePose pose, Colour haze) {
    Image image =
        svg_rasterise(svg_of(canvas, name), vec(nearest_int(pose.size.x), nearest_int(pose.size.y)),
                      angle_step(pose) * TURN / ANGLE_STEPS);
    canvas->sprite_work += (uint64_t)(image.w * image.h) + PIXELS_FOR_A_FILE;
    if (haze.a == 0) image_tint(&image, pose.tint);
    for (int i = 0; haze.a > 0 && i < image.w * image.h; i++)
        if (image.pixels[i] >> 24) image.pixels[i] = veil(image.pixels[i], pose.tint, haze);
    return image;
}

const Cached *sprite_veiled(Canvas *canvas, const char *name, SpritePose pose, Colour haze) {
    Hash key = key_for(name, pose, haze, false);
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return found;
    Image image = rasterise(canvas, name, pose, haze);
    return canvas_keep(canvas, key, &image);
}

void sprite_draw_posed(Canvas *canvas, const char *name, SpritePose pose) {
    /* The hue is baked in, which is quicker to draw. Opacity fades, so it is not. */
    Colour fade = {255, 255, 255, pose.tint.a};
    pose.tint.a = 255;
    canvas_put(canvas, sprite_veiled(canvas, name, pose, (Colour){0}), pose.centre, fade);
}

void sprite_draw(Canvas *canvas, const char *name, Rect rect, Colour tint) {
    const Svg *svg = svg_of(canvas, name);
    if (!svg->text) return;
    Vec natural = vec(svg->view_box.w, svg->view_box.h);
    Vec size = vec_scale(natural, lesser(rect.w / natural.x, rect.h / natural.y));
    sprite_draw_posed(canvas, name, (SpritePose){rect_centre(rect), size, 0, tint});
}

SpritePose sprite_anchored(Canvas *canvas, const char *name, Vec at, Vec tile, double angle) {
    SDL_Rect box = svg_of(canvas, name)->view_box;
    Vec unit = vec_scale(tile, 1.0 / UNITS_PER_TILE), up = heading(angle);
    Vec centre = vec_step(at, vec(-up.y, up.x), (box.x + box.w / 2.0) * unit.x);
    centre = vec_step(centre, up, -(box.y + box.h / 2.0) * unit.y);
    return (SpritePose){centre, {box.w * unit.x, box.h * unit.y}, angle, COLOUR_WHITE};
}

void sprite_stamp(Canvas *canvas, Image *image, const char *name, SpritePose pose, Colour haze,
                  Blend blend) {
    Vec half = pose.angle == 0 ? vec(fabs(pose.size.x) / 2 + 1, pose.size.y / 2 + 1)
                               : vec(vec_length(pose.size) / 2, vec_length(pose.size) / 2);
    if (!box_overlaps((Box){vec_sub(pose.centre, half), vec_add(pose.centre, half)},
                      image_box(image)))
        return;
    Hash key = key_for(name, pose, haze, true);
    const Cached *sprite = cache_find(&canvas->cache, key);
    if (!sprite)
        sprite =
            cache_add(&canvas->cache, key, (Cached){.image = rasterise(canvas, name, pose, haze)});
    image_stamp(image, &sprite->image, nearest_int(pose.centre.x), nearest_int(pose.centre.y),
                blend);
}
