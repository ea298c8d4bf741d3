#include "view/offscreen.h"

#include "base/mem.h"
#include "base/os.h"
#include "view/canvas_parts.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdlib.h>

void offscreen_open_for_video(Offscreen *offscreen, int width, int height, const char *assets) {
    uint32_t *pixels = mem_alloc((size_t)width * (size_t)height, sizeof *pixels);
    Canvas *canvas = canvas_on(output_in_memory(pixels, width, height), assets);
    *offscreen = (Offscreen){canvas, width, height, pixels};
}

void offscreen_open(Offscreen *offscreen, int width, int height, const char *assets) {
    offscreen_open_for_video(offscreen, width, height, assets);
    offscreen->canvas->single_frame = true;
}

void offscreen_close(Offscreen *offscreen) {
    canvas_free(offscreen->canvas);
    free(offscreen->pixels);
    *offscreen = (Offscreen){0};
}

enum { PNG_PIXEL_BYTES = 3 };

/* In place, as SDL2_image would make a copy of the whole picture. */
static void pack_for_png(Offscreen *offscreen) {
    uint8_t *byte = (uint8_t *)offscreen->pixels;
    for (int i = 0; i < offscreen->width * offscreen->height; i++) {
        Colour colour = rgb(offscreen->pixels[i]);
        *byte++ = colour.r;
        *byte++ = colour.g;
        *byte++ = colour.b;
    }
}

int offscreen_save(Offscreen *offscreen, const char *path) {
    enum { HEADERS = 1 << 16, WORST_BYTES_PER_PIXEL = 5 };
    int width = offscreen->width, height = offscreen->height;
    int room = width * height * WORST_BYTES_PER_PIXEL + HEADERS;
    void *bytes = mem_alloc((size_t)room, 1); /* what is never written takes no memory */
    SDL_RWops *png = SDL_RWFromMem(bytes, room);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(offscreen->pixels, width, height, 8 * PNG_PIXEL_BYTES,
                                           width * PNG_PIXEL_BYTES, SDL_PIXELFORMAT_RGB24);
    pack_for_png(offscreen);
    int error = png && surface && IMG_SavePNG_RW(surface, png, 0) == 0
                    ? os_write_output(path, bytes, (size_t)SDL_RWtell(png))
                    : ENOMEM;
    SDL_FreeSurface(surface);
    if (png) SDL_RWclose(png);
    free(bytes);
    return error;
}
