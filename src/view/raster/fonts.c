#include "view/raster/fonts.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "base/path.h"

#include <SDL_ttf.h>
#include <stdlib.h>

enum { FACE_PLAIN, FACE_BOLD, FACE_FALLBACK, FACE_COUNT };

static const char *const FILES[FACE_COUNT] = {"fonts/Quicksand-Medium.ttf",
                                              "fonts/Quicksand-Bold.ttf", "fonts/DejaVuSans.ttf"};

/* The plain face again, built into the program. */
extern const char SPARE_FONT[];
extern const int SPARE_FONT_SIZE;

enum { FIRST_SIZE = 16 };

struct Fonts {
    TTF_Font *faces[FACE_COUNT];
    int sizes[FACE_COUNT];
    const char *missing;
};

static TTF_Font *open_face(Fonts *fonts, const char *file) {
    char *path = path_resource(file);
    TTF_Font *font = TTF_OpenFont(path, FIRST_SIZE);
    free(path);
    if (font) return font;
    if (!fonts->missing) fonts->missing = file;
    return TTF_OpenFontRW(SDL_RWFromConstMem(SPARE_FONT, SPARE_FONT_SIZE), true, FIRST_SIZE);
}

Fonts *fonts_open(void) {
    if (TTF_Init() != 0) return NULL;
    Fonts *fonts = mem_alloc(1, sizeof *fonts);
    for (int i = 0; i < FACE_COUNT; i++) {
        fonts->faces[i] = open_face(fonts, FILES[i]);
        if (!fonts->faces[i]) {
            fonts_close(fonts);
            return NULL;
        }
        TTF_SetFontHinting(fonts->faces[i], TTF_HINTING_NONE);
    }
    return fonts;
}

const char *fonts_missing(const Fonts *fonts) { return fonts->missing; }

void fonts_close(Fonts *fonts) {
    for (int i = 0; i < FACE_COUNT; i++)
        if (fonts->faces[i]) TTF_CloseFont(fonts->faces[i]);
    free(fonts);
    TTF_Quit();
}

static int face_for(const Fonts *fonts, Typeface face, uint32_t code) {
    int wanted = face.bold ? FACE_BOLD : FACE_PLAIN;
    return TTF_GlyphIsProvided32(fonts->faces[wanted], code) ? wanted : FACE_FALLBACK;
}

/* Moves `*cursor` past the characters that share the first one's face, and returns that face. */
static int skip_run(const Fonts *fonts, Typeface face, const char **cursor, const char *end) {
    int index = face_for(fonts, face, utf8_next(cursor, end));
    for (const char *next = *cursor; next < end; *cursor = next)
        if (face_for(fonts, face, utf8_next(&next, end)) != index) break;
    return index;
}

static void paint_run(TTF_Font *font, const char *run, Image *image, int x, int baseline) {
    SDL_Surface *surface = TTF_RenderUTF8_Blended(font, run, (SDL_Color){255, 255, 255, 255});
    if (!surface) return;
    for (int y = 0; y < surface->h; y++) {
        Image row = {0, y, surface->w, 1, (void *)((char *)surface->pixels + y * surface->pitch)};
        image_stamp(image, &row, x, baseline - TTF_FontAscent(font), BLEND_OVER);
    }
    SDL_FreeSurface(surface);
}

int fonts_write(Fonts *fonts, Typeface face, const char *text, size_t length, Image *image, int x,
                int baseline) {
    char *run = mem_alloc(length + 1, 1);
    int width = 0;
    for (const char *next = text, *end = text + length; text < end; text = next) {
        int index = skip_run(fonts, face, &next, end);
        SDL_memcpy(run, text, (size_t)(next - text));
        run[next - text] = '\0';

        TTF_Font *font = fonts->faces[index];
        if (fonts->sizes[index] != face.size) TTF_SetFontSize(font, face.size);
        fonts->sizes[index] = face.size;
        if (image) paint_run(font, run, image, x + width, baseline);
        int run_width = 0;
        TTF_SizeUTF8(font, run, &run_width, NULL);
        width += run_width;
    }
    free(run);
    return width;
}
