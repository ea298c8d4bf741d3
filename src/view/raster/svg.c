#include "view/raster/svg.h"

#include "base/mem.h"
#include "base/text.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_header(Svg *svg) {
    static const char ROOT[] = "<svg", VIEW_BOX[] = "viewBox=\"";
    const char *root = strstr(svg->text, ROOT);
    char *at = strstr(svg->text, VIEW_BOX);
    if (!root || !at) return false;
    svg->root = root + strlen(ROOT);
    at += strlen(VIEW_BOX);
    int numbers[4];
    for (int i = 0; i < COUNT_OF(numbers); i++) numbers[i] = (int)strtol(at, &at, 10);
    svg->view_box = (SDL_Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return !SDL_RectEmpty(&svg->view_box);
}

const Svg *svg_find(Svg **list, const char *assets, const char *name, bool needed) {
    for (Svg *svg = *list; svg; svg = svg->next)
        if (strcmp(svg->name, name) == 0) return svg;

    Svg *svg = mem_alloc(1, sizeof *svg);
    *svg = (Svg){.name = string_copy(name), .next = *list};
    *list = svg;
    char *path = string_format("%s/sprites/%s.svg", assets, name);
    svg->text = SDL_LoadFile(path, NULL);
    if (!svg->text || !read_header(svg)) {
        if (svg->text || needed)
            fprintf(stderr, "snowstack: warning: the sprite '%s' %s\n", name,
                    svg->text ? "needs a viewBox of whole numbers" : "is missing");
        SDL_free(svg->text);
        svg->text = NULL;
    }
    free(path);
    return svg;
}

void svg_free_all(Svg *list) {
    while (list) {
        Svg *next = list->next;
        free(list->name);
        SDL_free(list->text);
        free(list);
        list = next;
    }
}

/* A number goes into the SVG as a whole one with an exponent, which no locale alters. */
static int ten_thousandths(double value) { return (int)lround(value * 1e4); }

/* The file's own root becomes a group inside a new one, which poses it. */
static SDL_Surface *draw_posed(const Svg *svg, const Image *frame, Vec across, Vec down) {
    SDL_Rect box = svg->view_box;
    across = vec_scale(across, 1.0 / box.w);
    down = vec_scale(down, 1.0 / box.h);
    Vec shift = vec_step(vec_step(vec(-frame->x, -frame->y), across, -(box.x + box.w / 2.0)), down,
                         -(box.y + box.h / 2.0));
    char *text =
        string_format("<svg width=\"%d\" height=\"%d\">"
                      "<g transform=\"matrix(%de-4 %de-4 %de-4 %de-4 %de-4 %de-4)\"><g%s",
                      frame->w, frame->h, ten_thousandths(across.x), ten_thousandths(across.y),
                      ten_thousandths(down.x), ten_thousandths(down.y), ten_thousandths(shift.x),
                      ten_thousandths(shift.y), svg->root);
    SDL_RWops *source = SDL_RWFromConstMem(text, (int)strlen(text));
    SDL_Surface *surface = source ? IMG_LoadSVG_RW(source) : NULL;
    if (source) SDL_RWclose(source);
    free(text);
    return surface;
}

Image svg_rasterise(const Svg *svg, Vec size, double angle) {
    Vec across = {size.x * cos(angle), size.x * sin(angle)};
    Vec down = {-size.y * sin(angle), size.y * cos(angle)};
    int half_width = (int)((fabs(across.x) + fabs(down.x)) / 2) + 1;
    int half_height = (int)((fabs(across.y) + fabs(down.y)) / 2) + 1;
    Image image = image_new(-half_width, -half_height, 2 * half_width, 2 * half_height);
    SDL_Surface *surface = svg->text ? draw_posed(svg, &image, across, down) : NULL;
    if (surface && surface->w == image.w && surface->h == image.h)
        SDL_ConvertPixels(image.w, image.h, surface->format->format, surface->pixels,
                          surface->pitch, SDL_PIXELFORMAT_ARGB8888, image.pixels,
                          image.w * (int)sizeof(uint32_t));
    SDL_FreeSurface(surface);
    return image;
}
