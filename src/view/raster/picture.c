#include "view/raster/picture.h"

#include "base/mem.h"

#include <stdlib.h>

enum { BLOCK_WIDTH = 32, BLOCK_HEIGHT = 16, SMALLEST_PATCHED = 128 * 128 };

typedef enum Cover { COVER_NONE, COVER_SOME, COVER_ALL } Cover;

static Cover cover_of(const Image *image, int left, int top, int width, int height) {
    uint32_t any = 0, all = UINT32_MAX;
    for (int y = top; y < top + height; y++) {
        const uint32_t *row = image_pixel(image, left, y);
        for (int x = 0; x < width; x++) {
            any |= row[x];
            all &= row[x];
        }
        if (any >> 24 != 0 && all >> 24 != 255) return COVER_SOME;
    }
    return any >> 24 == 0 ? COVER_NONE : COVER_ALL;
}

static SDL_Rect covered_part(const Image *image) {
    SDL_Rect r = {image->x, image->y, image->w, image->h};
    for (; r.h > 0 && cover_of(image, r.x, r.y, r.w, 1) == COVER_NONE; r.h--) r.y++;
    while (r.h > 0 && cover_of(image, r.x, r.y + r.h - 1, r.w, 1) == COVER_NONE) r.h--;
    for (; r.w > 0 && cover_of(image, r.x, r.y, 1, r.h) == COVER_NONE; r.w--) r.x++;
    while (r.w > 0 && cover_of(image, r.x + r.w - 1, r.y, 1, r.h) == COVER_NONE) r.w--;
    return r;
}

static void cut_into_patches(Picture *picture, const Image *image) {
    SDL_Rect place = picture->place;
    size_t room = 0;
    for (int y = place.y; y < place.y + place.h; y += BLOCK_HEIGHT) {
        int height = SDL_min(BLOCK_HEIGHT, place.y + place.h - y);
        Cover last = COVER_NONE;
        for (int x = place.x; x < place.x + place.w; x += BLOCK_WIDTH) {
            int width = SDL_min(BLOCK_WIDTH, place.x + place.w - x);
            Cover cover = cover_of(image, x, y, width, height);
            if (cover != COVER_NONE && cover == last) {
                picture->patches[picture->patch_count - 1].area.w += width;
            } else if (cover != COVER_NONE) {
                picture->patches = mem_reserve(picture->patches, &room,
                                               (size_t)picture->patch_count + 1, sizeof(Patch));
                picture->patches[picture->patch_count++] =
                    (Patch){{x, y, width, height}, cover == COVER_ALL};
            }
            last = cover;
        }
    }
}

Picture picture_new(SDL_Renderer *renderer, const Image *image) {
    SDL_Rect place = covered_part(image);
    if (SDL_RectEmpty(&place)) return (Picture){0};
    Picture picture = {.place = place};
    picture.texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                        SDL_TEXTUREACCESS_STATIC, place.w, place.h);
    if (!picture.texture) return (Picture){0};
    SDL_UpdateTexture(picture.texture, NULL, image_pixel(image, place.x, place.y),
                      image->w * (int)sizeof(uint32_t));
    SDL_SetTextureScaleMode(picture.texture, SDL_ScaleModeNearest);

    SDL_RendererInfo info;
    if (place.w * place.h >= SMALLEST_PATCHED && SDL_GetRendererInfo(renderer, &info) == 0 &&
        info.flags & SDL_RENDERER_SOFTWARE)
        cut_into_patches(&picture, image);
    return picture;
}

void picture_free(Picture *picture) {
    if (picture->texture) SDL_DestroyTexture(picture->texture);
    free(picture->patches);
    *picture = (Picture){0};
}

static void prepare(const Picture *picture, Colour tint, bool opaque) {
    SDL_SetTextureColorMod(picture->texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(picture->texture, tint.a);
    SDL_SetTextureBlendMode(picture->texture,
                            opaque && tint.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
}

static void copy(SDL_Renderer *renderer, const Picture *picture, SDL_Rect area, SDL_Rect within,
                 int x, int y) {
    SDL_Rect part;
    if (!SDL_IntersectRect(&area, &within, &part)) return;
    SDL_Rect from = {part.x - picture->place.x, part.y - picture->place.y, part.w, part.h};
    SDL_RenderCopy(renderer, picture->texture, &from,
                   &(SDL_Rect){part.x + x, part.y + y, part.w, part.h});
}

void picture_draw_part(SDL_Renderer *renderer, const Picture *picture, SDL_Rect part, int x, int y,
                       Colour tint) {
    if (!picture->texture || tint.a == 0) return;
    if (!picture->patches) {
        prepare(picture, tint, false);
        copy(renderer, picture, picture->place, part, x, y);
        return;
    }
    for (int opaque = 0; opaque <= 1; opaque++) {
        prepare(picture, tint, opaque);
        for (int i = 0; i < picture->patch_count; i++)
            if (picture->patches[i].opaque == opaque)
                copy(renderer, picture, picture->patches[i].area, part, x, y);
    }
}

void picture_draw(SDL_Renderer *renderer, const Picture *picture, int x, int y, Colour tint) {
    picture_draw_part(renderer, picture, picture->place, x, y, tint);
}

void picture_draw_stretched(SDL_Renderer *renderer, const Picture *picture, Vec origin,
                            double factor) {
    if (!picture->texture) return;
    /* Each edge is rounded by itself, so that neighbouring pictures still meet. */
    SDL_Rect place = picture->place;
    int left = floor_int(origin.x + place.x * factor), top = floor_int(origin.y + place.y * factor);
    SDL_Rect to = {left, top, floor_int(origin.x + (place.x + place.w) * factor) - left,
                   floor_int(origin.y + (place.y + place.h) * factor) - top};
    prepare(picture, COLOUR_WHITE, false);
    SDL_RenderCopy(renderer, picture->texture, NULL, &to);
}
