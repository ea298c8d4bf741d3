/* Where drawing goes: an SDL renderer, in one of two ways, or plain memory.
 *
 * With a GPU, each picture is made of textures, and each draw is a call to SDL. SDL's software
 * renderer blends several times slower than collage.h does, so there the frame is put together on
 * the window's own pixels, or in a streaming texture where those are of another format. */
#pragma once

#include "view/raster/collage.h"
#include "view/raster/image.h"

typedef struct Output {
    SDL_Renderer *renderer; /* NULL in memory */
    bool software;
    int largest_texture; /* the longest side that the renderer takes */
    SDL_Rect bounds, clip;
    SDL_Texture *texture; /* in software, the frame; on a GPU, scratch for output_show() */
    uint32_t *frame;      /* in software while a frame is drawn, and always in memory */
    int frame_stride;     /* in pixels */
    Collage collage;
    bool gathering;
} Output;

/* A piece of a picture that is small enough for the GPU. */
typedef struct TexturePiece {
    SDL_Rect place;
    SDL_Texture *texture;
} TexturePiece;

/* An image made ready for an output, and trimmed to what it covers. */
typedef struct Picture {
    SDL_Rect place;       /* on the image's plane; empty where the image was */
    TexturePiece *pieces; /* on a GPU */
    int piece_count;
    Sheet sheet; /* in software */
} Picture;

Output output_on_renderer(SDL_Renderer *renderer);
/* `pixels` are rows of 0x..RRGGBB, and must outlive the output. */
Output output_in_memory(uint32_t *pixels, int width, int height);

/* The size that the next frame should have. */
SDL_Point output_size(const Output *output);

/* Every frame must cover all of the output. A new size needs output_reset() first. */
void output_begin(Output *output, int width, int height);
void output_end(Output *output);

/* Ends the frame, and copies it to an image of its size. False where the renderer cannot. */
bool output_read(Output *output, Image *image);

/* Lets go of its texture. It may be used again. */
void output_reset(Output *output);

/* Between these two, drawing may be put off, so that what ends up hidden is not drawn. No picture
 * that has been drawn may be freed meanwhile. */
void output_gather(Output *output);
void output_paste(Output *output);

/* NULL lifts the clipping. */
void output_clip(Output *output, const SDL_Rect *rect);

void output_fill(Output *output, SDL_Rect rect, Colour colour);

/* Draws an image that is needed only once, where it lies. It is at most this wide and tall. */
enum { OUTPUT_SHOW_SIZE = 256 };
void output_show(Output *output, const Image *image);

/* Takes over the image, and leaves it empty. */
Picture picture_new(Output *output, Image *image);
void picture_free(Picture *picture);

/* The part of the picture within `part` of its plane, with that plane's origin at (x, y). */
void picture_draw(Output *output, const Picture *picture, SDL_Rect part, int x, int y, Colour tint);

/* Stretched by `factor` about the plane's origin. Coarse: for a moment's zooming. */
void picture_draw_stretched(Output *output, const Picture *picture, Vec origin, double factor);
