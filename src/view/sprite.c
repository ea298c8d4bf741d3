#include "view/canvas_parts.h"

/* Angles are rounded to this many in a turn, so that the cache is not asked for a new one in
 * every frame. */
enum { ANGLE_STEPS = 120 };

enum { UNITS_PER_TILE = 100 };

static int angle_step(SpritePose pose) {
    return (nearest_int(pose.angle / TURN * ANGLE_STEPS) % ANGLE_STEPS + ANGLE_STEPS) % ANGLE_STEPS;
}

static Hash key_for(const char *name, SpritePose pose) {
    return CACHE_KEY(name, nearest_int(pose.size.x), nearest_int(pose.size.y), angle_step(pose),
                     colour_pack(pose.tint));
}

static Image rasterise(Canvas *canvas, const char *name, SpritePose pose) {
    Image image = svg_rasterise(svg_find(&canvas->sprites, canvas->assets, name),
                                vec(nearest_int(pose.size.x), nearest_int(pose.size.y)),
                                angle_step(pose) * TURN / ANGLE_STEPS);
    image_tint(&image, pose.tint);
    return image;
}

void sprite_draw_posed(Canvas *canvas, const char *name, SpritePose pose) {
    /* The hue is baked in, which is quicker to draw. Opacity fades, so it is not. */
    Colour fade = {255, 255, 255, pose.tint.a};
    pose.tint.a = 255;
    Hash key = key_for(name, pose);
    const Cached *sprite = cache_find(&canvas->cache, key);
    if (!sprite) {
        Image image = rasterise(canvas, name, pose);
        sprite = canvas_keep(canvas, key, &image);
    }
    canvas_put(canvas, sprite, pose.centre, fade);
}

void sprite_draw(Canvas *canvas, const char *name, Rect rect, Colour tint) {
    const Svg *svg = svg_find(&canvas->sprites, canvas->assets, name);
    if (!svg->text) return;
    Vec natural = vec(svg->view_box.w, svg->view_box.h);
    Vec size = vec_scale(natural, lesser(rect.w / natural.x, rect.h / natural.y));
    sprite_draw_posed(canvas, name, (SpritePose){rect_centre(rect), size, 0, tint});
}

SpritePose sprite_anchored(Canvas *canvas, const char *name, Vec at, Vec tile, double angle) {
    SDL_Rect box = svg_find(&canvas->sprites, canvas->assets, name)->view_box;
    Vec unit = vec_scale(tile, 1.0 / UNITS_PER_TILE), up = heading(angle);
    Vec centre = vec_step(at, vec(-up.y, up.x), (box.x + box.w / 2.0) * unit.x);
    centre = vec_step(centre, up, -(box.y + box.h / 2.0) * unit.y);
    return (SpritePose){centre, {box.w * unit.x, box.h * unit.y}, angle, COLOUR_WHITE};
}

void sprite_stamp(Canvas *canvas, Image *image, const char *name, SpritePose pose, Colour haze) {
    if (!box_overlaps(box_around(pose.centre, vec_length(pose.size) / 2), image_box(image))) return;
    Hash key = key_for(name, pose);
    hash_int(&key, colour_pack(haze));
    const Cached *sprite = cache_find(&canvas->cache, key);
    if (!sprite) {
        Image made = rasterise(canvas, name, pose);
        for (int i = 0; i < made.w * made.h; i++)
            made.pixels[i] = pixel_blend(made.pixels[i], colour_pack(haze), BLEND_ATOP);
        sprite = cache_add(&canvas->cache, key, (Cached){.image = made});
    }
    image_stamp(image, &sprite->image, nearest_int(pose.centre.x), nearest_int(pose.centre.y),
                BLEND_UNDER);
}
