#include "view/print.h"

#include "base/mem.h"
#include "base/os.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdlib.h>

bool print_open(Print *print, int width, int height, const char *assets) {
    *print = (Print){
        .surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
    if (print->surface) print->renderer = SDL_CreateSoftwareRenderer(print->surface);
    if (print->renderer) print->canvas = canvas_new(print->renderer, assets);
    if (!print->canvas) print_close(print);
    return print->canvas != NULL;
}

void print_close(Print *print) {
    canvas_free(print->canvas);
    if (print->renderer) SDL_DestroyRenderer(print->renderer);
    SDL_FreeSurface(print->surface);
    *print = (Print){0};
}

const uint32_t *print_pixels(const Print *print) {
    canvas_end(print->canvas);
    SDL_RenderFlush(print->renderer);
    return print->surface->pixels;
}

int print_save(const Print *print, const char *path) {
    enum { HEADERS = 1 << 16, WORST_BYTES_PER_PIXEL = 5 };
    print_pixels(print);
    int room = print->surface->w * print->surface->h * WORST_BYTES_PER_PIXEL + HEADERS;
    void *bytes = mem_alloc((size_t)room, 1);
    SDL_RWops *png = SDL_RWFromMem(bytes, room);
    int error = png && IMG_SavePNG_RW(print->surface, png, 0) == 0
                    ? os_write_file(path, bytes, (size_t)SDL_RWtell(png))
                    : ENOMEM;
    if (png) SDL_RWclose(png);
    free(bytes);
    return error;
}
