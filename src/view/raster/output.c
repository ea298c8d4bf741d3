#include "view/raster/output.h"

#include "base/mem.h"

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

static bool borrow_window(Output *output) {
    SDL_Window *window = SDL_RenderGetWindow(output->renderer);
    SDL_Surface *surface = window ? SDL_GetWindowSurface(window) : NULL;
    if (!surface || surface->format->format != SDL_PIXELFORMAT_RGB888 ||
        surface->w != output->bounds.w || surface->h != output->bounds.h)
        return false;
    output->frame = surface->pixels;
    output->frame_stride = surface->pitch / PIXEL_BYTES;
    return true;
}

/* Whether there is a frame to draw on, in software. */
static bool lock_frame(Output *output) {
    if (output->frame || (!output->texture && borrow_window(output))) return true;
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

static void paste_scraps(Output *output) {
    collage_paste(&output->collage, output->frame, output->frame_stride);
}

static void draw_scrap(Output *output, Scrap scrap) {
    if (!lock_frame(output)) return;
    collage_add(&output->collage, scrap);
    if (!output->gathering) paste_scraps(output);
}

void output_gather(Output *output) { output->gathering = true; }

void output_paste(Output *output) {
    paste_scraps(output);
    output->gathering = false;
}

void output_end(Output *output) {
    if (!output->renderer || !output->frame) return;
    output->frame = NULL;
    if (!output->texture) return;
    SDL_UnlockTexture(output->texture);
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
    collage_free(&output->collage);
    if (output->texture) SDL_DestroyTexture(output->texture);
    output->texture = NULL;
    if (output->renderer) output->frame = NULL;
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
    } else {
        draw_scrap(output, (Scrap){.shown = to, .colour = colour});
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
    Picture picture = {piece.place, &piece, 1, {image->pixels, image->w, image->h, NULL}};
    if (!output->software) {
        if (!output->texture)
            output->texture = texture_new(output, SDL_TEXTUREACCESS_STREAMING, OUTPUT_SHOW_SIZE,
                                          OUTPUT_SHOW_SIZE);
        piece.texture = output->texture;
        SDL_UpdateTexture(piece.texture, &(SDL_Rect){0, 0, image->w, image->h}, image->pixels,
                          image->w * PIXEL_BYTES);
    }
    picture_draw(output, &picture, picture.place, 0, 0, COLOUR_WHITE);
    paste_scraps(output);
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

/* Moves the part to the front of the image's own pixels, and takes those over. */
static Sheet sheet_from(Image *image, SDL_Rect part) {
    for (int y = 0; y < part.h && part.w * part.h < image->w * image->h; y++)
        memmove(&image->pixels[y * part.w], image_pixel(image, part.x, part.y + y),
                (size_t)part.w * PIXEL_BYTES);
    Sheet sheet = {mem_shrink(image->pixels, (size_t)part.w * (size_t)part.h, PIXEL_BYTES), part.w,
                   part.h, NULL};
    image->pixels = NULL;
    sheet_survey(&sheet);
    return sheet;
}

Picture picture_new(Output *output, Image *image) {
    Picture picture = {.place = covered_part(image)};
    if (SDL_RectEmpty(&picture.place))
        picture = (Picture){0};
    else if (output->software)
        picture.sheet = sheet_from(image, picture.place);
    else
        upload(output, &picture, image);
    image_free(image);
    return picture;
}

void picture_free(Picture *picture) {
    for (int i = 0; i < picture->piece_count; i++) SDL_DestroyTexture(picture->pieces[i].texture);
    free(picture->pieces);
    sheet_free(&picture->sheet);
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
    } else {
        draw_scrap(output, (Scrap){picture->sheet, moved(place, x, y), moved(shown, x, y), tint});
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
    } else {
        draw_scrap(output, (Scrap){picture->sheet, whole, to, COLOUR_WHITE});
    }
}
