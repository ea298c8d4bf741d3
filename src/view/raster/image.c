#include "view/raster/image.h"

#include "base/mem.h"

#include <stdlib.h>

Image image_new(int x, int y, int w, int h) {
    return (Image){x, y, w, h, mem_alloc_touched((size_t)w * (size_t)h + 1, sizeof(uint32_t))};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

static int column_within(const Image *image, int x) {
    return clamp_int(x, image->x, image->x + image->w);
}

static int row_within(const Image *image, int y) {
    return clamp_int(y, image->y, image->y + image->h);
}

void image_stamp(Image *image, const Image *stamp, int dx, int dy, Blend blend) {
    int left = column_within(image, stamp->x + dx);
    int width = column_within(image, stamp->x + stamp->w + dx) - left;
    int bottom = row_within(image, stamp->y + stamp->h + dy);
    for (int y = row_within(image, stamp->y + dy); y < bottom && width > 0; y++) {
        const uint32_t *from = image_pixel(stamp, left - dx, y - dy);
        uint32_t *to = image_pixel(image, left, y);
        for (int i = 0; i < width; i++)
            if (from[i] >> 24) to[i] = pixel_blend(to[i], from[i], blend);
    }
}

void image_tint(Image *image, Colour tint) {
    if (colour_pack(tint) == colour_pack(COLOUR_WHITE)) return;
    for (int i = 0; i < image->w * image->h; i++)
        image->pixels[i] = pixel_tint(image->pixels[i], tint);
}

void image_glow(Image *image, Vec centre, double radius, Colour colour, Blend blend) {
    uint32_t hue = colour_pack(colour) & 0xffffff;
    float middle = (float)(0.5 - centre.x);
    int left = column_within(image, floor_int(centre.x - radius));
    int right = column_within(image, floor_int(centre.x + radius) + 1);
    int bottom = row_within(image, floor_int(centre.y + radius) + 1);
    for (int y = row_within(image, floor_int(centre.y - radius)); y < bottom; y++) {
        float down = (float)((y + 0.5 - centre.y) / radius), step = (float)(1 / radius);
        uint32_t *pixel = image_pixel(image, left, y);
        for (int x = left; x < right; x++, pixel++) {
            float across = ((float)x + middle) * step, apart = across * across + down * down;
            if (apart >= 1) continue;
            float near = 1 - sqrtf(apart);
            uint32_t alpha = (uint32_t)((float)colour.a * near * near * (2 - near) + 0.5F);
            if (alpha > 0) *pixel = pixel_blend(*pixel, alpha << 24 | hue, blend);
        }
    }
}
