#include "view/raster/output.h"

#include "base/mem.h"
#include "view/raster/blit.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { PIXEL_BYTES = sizeof(uint32_t) };

Output output_on_renderer(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    int largest = SDL_min(info.max_texture_width, info.max_texture_height); /* 0 for no limit */
    return (Output){renderer, .software = info.flags & SDL_RENDERER_SOFTWARE,
                    .largest_texture = largest > 0 ? largest : INT_MAX};
}

Output output_in_memory(uint32_t *pixels, int width, int height) {
    return (Output){
        .software = true, .bounds = {0, 0, width, height}, .frame = pixels, .frame_stride = width};
}

SDL_Point output_size(const Output *output) {
    SDL_Point size = {output->bounds.w, output->bounds.h};
    if (output->renderer) SDL_GetRendererOutputSize(output->renderer, &size.x, &size.y);
    return (SDL_Point){SDL_max(size.x, 1), SDL_max(size.y, 1)};
}

void output_begin(Output *output, int width, int height) {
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
    if (!output->renderer || !output->frame) return;
    SDL_UnlockTexture(output->texture);
    output->frame = NULL;
    SDL_RenderCopy(output->renderer, output->texture, NULL, &output->bounds);
}

bool output_read(Output *output, Image *image) {
    output_end(output);
    int count = image->w * image->h;
    if (!output->renderer)
        memcpy(image->pixels, output->frame, (size_t)count * PIXEL_BYTES);
    else if (SDL_RenderReadPixels(output->renderer, &output->bounds, SDL_PIXELFORMAT_RGB888,
                                  image->pixels, image->w * PIXEL_BYTES) != 0)
        return false;
    for (int i = 0; i < count; i++) image->pixels[i] |= 0xff000000;
    return true;
}

void output_reset(Output *output) {
    if (!output->texture) return;
    SDL_DestroyTexture(output->texture);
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
    TexturePiece piece = {.place = {image->x, image->y, image->w, image->h}};
    Picture picture = {piece.place, &piece, 1, image->pixels};
    if (!output->software) {
        if (!output->texture)
            output->texture = texture_new(output, SDL_TEXTUREACCESS_STREAMING, OUTPUT_SHOW_SIZE,
                                          OUTPUT_SHOW_SIZE);
        piece.texture = output->texture;
        SDL_UpdateTexture(piece.texture, &(SDL_Rect){0, 0, image->w, image->h}, image->pixels,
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

static void upload(Output *output, Picture *picture, const Image *image) {
    SDL_Rect whole = picture->place;
    int side = output->largest_texture;
    int columns = (whole.w - 1) / side + 1, rows = (whole.h - 1) / side + 1;
    picture->piece_count = columns * rows;
    picture->pieces = mem_alloc((size_t)picture->piece_count, sizeof(TexturePiece));
    for (int i = 0; i < picture->piece_count; i++) {
        int left = i % columns * side, top = i / columns * side;
        SDL_Rect place = {whole.x + left, whole.y + top, SDL_min(side, whole.w - left),
                          SDL_min(side, whole.h - top)};
        SDL_Texture *texture = texture_new(output, SDL_TEXTUREACCESS_STATIC, place.w, place.h);
        SDL_UpdateTexture(texture, NULL, image_pixel(image, place.x, place.y),
                          image->w * PIXEL_BYTES);
        picture->pieces[i] = (TexturePiece){place, texture};
    }
}

static uint32_t *copy_of_part(const Image *image, SDL_Rect part) {
    uint32_t *pixels = mem_alloc((size_t)part.w * (size_t)part.h, PIXEL_BYTES);
    for (int y = 0; y < part.h; y++)
        memcpy(&pixels[y * part.w], image_pixel(image, part.x, part.y + y),
               (size_t)part.w * PIXEL_BYTES);
    return pixels;
}

Picture picture_new(Output *output, Image *image) {
    Picture picture = {.place = covered_part(image)};
    if (SDL_RectEmpty(&picture.place))
        picture = (Picture){0};
    else if (output->software)
        picture.pixels = copy_of_part(image, picture.place);
    else
        upload(output, &picture, image);
    image_free(image);
    return picture;
}

void picture_free(Picture *picture) {
    for (int i = 0; i < picture->piece_count; i++) SDL_DestroyTexture(picture->pieces[i].texture);
    free(picture->pieces);
    free(picture->pixels);
    *picture = (Picture){0};
}

static void copy_texture(Output *output, SDL_Texture *texture, const SDL_Rect *from, SDL_Rect to,
                         Colour tint) {
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_RenderCopy(output->renderer, texture, from, &to);
}

static SDL_Rect moved(SDL_Rect rect, int x, int y) {
    return (SDL_Rect){rect.x + x, rect.y + y, rect.w, rect.h};
}

void picture_draw(Output *output, const Picture *picture, SDL_Rect part, int x, int y,
                  Colour tint) {
    SDL_Rect place = picture->place, clip = moved(output->clip, -x, -y), wanted, shown;
    if (tint.a == 0 || !SDL_IntersectRect(&part, &place, &wanted) ||
        !SDL_IntersectRect(&wanted, &clip, &shown))
        return;
    if (!output->software) {
        for (int i = 0; i < picture->piece_count; i++) {
            TexturePiece piece = picture->pieces[i];
            SDL_Rect share;
            if (!SDL_IntersectRect(&shown, &piece.place, &share)) continue;
            SDL_Rect from = moved(share, -piece.place.x, -piece.place.y);
            copy_texture(output, piece.texture, &from, moved(share, x, y), tint);
        }
    } else if (lock_frame(output)) {
        SDL_Rect from = moved(shown, -place.x, -place.y);
        blit_block(frame_pixel(output, shown.x + x, shown.y + y), output->frame_stride,
                   &picture->pixels[from.y * place.w + from.x], place.w, from.w, from.h, tint);
    }
}

/* Each edge is rounded by itself, so that neighbours still meet. */
static SDL_Rect stretched(SDL_Rect place, Vec origin, double factor) {
    int left = floor_int(origin.x + place.x * factor), top = floor_int(origin.y + place.y * factor);
    return (SDL_Rect){left, top, floor_int(origin.x + (place.x + place.w) * factor) - left,
                      floor_int(origin.y + (place.y + place.h) * factor) - top};
}

void picture_draw_stretched(Output *output, const Picture *picture, Vec origin, double factor) {
    SDL_Rect place = picture->place, whole = stretched(place, origin, factor), to;
    if (!SDL_IntersectRect(&whole, &output->clip, &to)) return;
    if (!output->software) {
        for (int i = 0; i < picture->piece_count; i++)
            copy_texture(output, picture->pieces[i].texture, NULL,
                         stretched(picture->pieces[i].place, origin, factor), COLOUR_WHITE);
    } else if (lock_frame(output)) {
        uint32_t *row = mem_alloc((size_t)to.w, PIXEL_BYTES);
        int *columns = mem_alloc((size_t)to.w, sizeof *columns);
        double step = (double)place.w / whole.w;
        for (int i = 0; i < to.w; i++) columns[i] = (int)((to.x - whole.x + i + 0.5) * step);
        for (int y = to.y, filled = -1; y < to.y + to.h; y++) {
            int source = (y - whole.y) * place.h / whole.h;
            const uint32_t *from = &picture->pixels[source * place.w];
            for (int i = 0; i < to.w && source != filled; i++) row[i] = from[columns[i]];
            filled = source;
            blit_row(frame_pixel(output, to.x, y), row, to.w, COLOUR_WHITE);
        }
        free(columns);
        free(row);
    }
}
