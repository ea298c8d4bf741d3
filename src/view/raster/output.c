#include "view/raster/output.h"

#include "base/mem.h"
#include "view/raster/blit.h"

#include <stdlib.h>
#include <string.h>

enum { PIXEL_BYTES = sizeof(uint32_t) };

void output_begin(Output *output, int width, int height) {
    SDL_RendererInfo info;
    output->software =
        SDL_GetRendererInfo(output->renderer, &info) == 0 && info.flags & SDL_RENDERER_SOFTWARE;

    output->bounds = (SDL_Rect){0, 0, width, height};
    output_clip(output, NULL);
}

/* Whether there is a frame to draw on, in software. */
static bool lock_frame(Output *output) {
    if (output->frame) return true;
    if (!output->texture)
        output->texture =
            SDL_CreateTexture(output->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              output->bounds.w, output->bounds.h);
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(output->texture, NULL, &pixels, &pitch) != 0) return false;
    output->frame = pixels;
    output->frame_stride = pitch / PIXEL_BYTES;
    return true;
}

static uint32_t *frame_pixel(const Output *output, int x, int y) {
    return &output->frame[y * output->frame_stride + x];
}

void output_end(Output *output) {
    if (!output->frame) return;
    SDL_UnlockTexture(output->texture);
    output->frame = NULL;
    SDL_RenderCopy(output->renderer, output->texture, NULL, &output->bounds);
}

void output_reset(Output *output) {
    if (output->texture) SDL_DestroyTexture(output->texture);
    output->texture = NULL;
    output->frame = NULL;
}

void output_clip(Output *output, const SDL_Rect *rect) {
    output->clip = output->bounds;
    if (rect) SDL_IntersectRect(rect, &output->bounds, &output->clip);
    if (!output->software) SDL_RenderSetClipRect(output->renderer, rect);
}

void output_fill(Output *output, SDL_Rect rect, Colour colour) {
    SDL_Rect to;
    if (colour.a == 0 || !SDL_IntersectRect(&rect, &output->clip, &to)) return;
    if (!output->software) {
        SDL_SetRenderDrawBlendMode(output->renderer, SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(output->renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(output->renderer, &to);
    } else if (lock_frame(output)) {
        for (int y = to.y; y < to.y + to.h; y++)
            blit_fill(frame_pixel(output, to.x, y), to.w, colour);
    }
}

static SDL_Texture *texture_new(Output *output, SDL_TextureAccess access, int width, int height) {
    SDL_Texture *texture =
        SDL_CreateTexture(output->renderer, SDL_PIXELFORMAT_ARGB8888, (int)access, width, height);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    return texture;
}

void output_show(Output *output, const Image *image) {
    Picture picture = {{image->x, image->y, image->w, image->h}, .pixels = image->pixels};
    if (!output->software) {
        if (!output->texture)
            output->texture = texture_new(output, SDL_TEXTUREACCESS_STREAMING, OUTPUT_SHOW_SIZE,
                                          OUTPUT_SHOW_SIZE);
        picture.texture = output->texture;
        SDL_UpdateTexture(picture.texture, &(SDL_Rect){0, 0, image->w, image->h}, image->pixels,
                          image->w * PIXEL_BYTES);
    }
    picture_draw(output, &picture, picture.place, 0, 0, COLOUR_WHITE);
}

static bool is_empty(const Image *image, int left, int top, int width, int height) {
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            if (*image_pixel(image, x, y) >> 24) return false;
    return true;
}

static SDL_Rect covered_part(const Image *image) {
    SDL_Rect part = {image->x, image->y, image->w, image->h};
    for (; part.h > 0 && is_empty(image, part.x, part.y, part.w, 1); part.h--) part.y++;
    while (part.h > 0 && is_empty(image, part.x, part.y + part.h - 1, part.w, 1)) part.h--;
    for (; part.w > 0 && is_empty(image, part.x, part.y, 1, part.h); part.w--) part.x++;
    while (part.w > 0 && is_empty(image, part.x + part.w - 1, part.y, 1, part.h)) part.w--;
    return part;
}

Picture picture_new(Output *output, const Image *image) {
    SDL_Rect place = covered_part(image);
    if (SDL_RectEmpty(&place)) return (Picture){0};
    Picture picture = {.place = place};
    if (output->software) {
        picture.pixels = mem_alloc((size_t)place.w * (size_t)place.h, PIXEL_BYTES);
        for (int y = 0; y < place.h; y++)
            memcpy(&picture.pixels[y * place.w], image_pixel(image, place.x, place.y + y),
                   (size_t)place.w * PIXEL_BYTES);
    } else {
        picture.texture = texture_new(output, SDL_TEXTUREACCESS_STATIC, place.w, place.h);
        SDL_UpdateTexture(picture.texture, NULL, image_pixel(image, place.x, place.y),
                          image->w * PIXEL_BYTES);
    }
    return picture;
}

void picture_free(Picture *picture) {
    if (picture->texture) SDL_DestroyTexture(picture->texture);
    free(picture->pixels);
    *picture = (Picture){0};
}

static void copy_texture(Output *output, SDL_Texture *texture, const SDL_Rect *from, SDL_Rect to,
                         Colour tint) {
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_RenderCopy(output->renderer, texture, from, &to);
}

void picture_draw(Output *output, const Picture *picture, SDL_Rect part, int x, int y,
                  Colour tint) {
    SDL_Rect place = picture->place, wanted, to;
    if (tint.a == 0 || !SDL_IntersectRect(&part, &place, &wanted)) return;
    wanted.x += x;
    wanted.y += y;
    if (!SDL_IntersectRect(&wanted, &output->clip, &to)) return;
    SDL_Rect from = {to.x - x - place.x, to.y - y - place.y, to.w, to.h};
    if (!output->software) {
        copy_texture(output, picture->texture, &from, to, tint);
    } else if (lock_frame(output)) {
        blit_block(frame_pixel(output, to.x, to.y), output->frame_stride,
                   &picture->pixels[from.y * place.w + from.x], place.w, to.w, to.h, tint);
    }
}

void picture_draw_stretched(Output *output, const Picture *picture, Vec origin, double factor) {
    /* Each edge is rounded by itself, so that neighbouring pictures still meet. */
    SDL_Rect place = picture->place, to;
    int left = floor_int(origin.x + place.x * factor), top = floor_int(origin.y + place.y * factor);
    SDL_Rect whole = {left, top, floor_int(origin.x + (place.x + place.w) * factor) - left,
                      floor_int(origin.y + (place.y + place.h) * factor) - top};
    if (!SDL_IntersectRect(&whole, &output->clip, &to)) return;
    if (!output->software) {
        copy_texture(output, picture->texture, NULL, whole, COLOUR_WHITE);
    } else if (lock_frame(output)) {
        uint32_t *row = mem_alloc((size_t)to.w, PIXEL_BYTES);
        double step = (double)place.w / whole.w;
        for (int y = to.y; y < to.y + to.h; y++) {
            const uint32_t *from = &picture->pixels[(y - top) * place.h / whole.h * place.w];
            for (int i = 0; i < to.w; i++) row[i] = from[(int)((to.x - left + i + 0.5) * step)];
            blit_row(frame_pixel(output, to.x, y), row, to.w, COLOUR_WHITE);
        }
        free(row);
    }
}
