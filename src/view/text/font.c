#include "view/text/font.h"

#include <SDL_image.h>
#include <hb-ot.h>

#if !HB_VERSION_ATLEAST(7, 0, 0)
#define hb_font_draw_glyph hb_font_get_glyph_shape
#endif

/* Colour comes as flat layers or as PNG pictures. COLR version 1, with its gradients, is neither,
 * and such a font would draw blanks. */
static bool can_be_drawn(hb_face_t *face) {
    hb_blob_t *colours = hb_face_reference_table(face, HB_TAG('C', 'O', 'L', 'R'));
    bool only_gradients = hb_blob_get_length(colours) > 0 && !hb_ot_color_has_layers(face);
    hb_blob_destroy(colours);
    return hb_face_get_glyph_count(face) > 0 && !only_gradients;
}

static Font *font_from_blob(hb_blob_t *blob, int index) {
    hb_face_t *face = hb_face_create(blob, (unsigned)index);
    Font *font = can_be_drawn(face) ? hb_font_create(face) : NULL;
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return font;
}

Font *font_open(const char *path, int index) {
    size_t size = 0;
    char *bytes = SDL_LoadFile(path, &size);
    if (!bytes) return NULL;
    return font_from_blob(
        hb_blob_create(bytes, (unsigned)size, HB_MEMORY_MODE_WRITABLE, bytes, SDL_free), index);
}

Font *font_from_memory(const char *bytes, int size) {
    return font_from_blob(
        hb_blob_create(bytes, (unsigned)size, HB_MEMORY_MODE_READONLY, NULL, NULL), 0);
}

void font_close(Font *font) { hb_font_destroy(font); }

bool font_has(Font *font, uint32_t code) {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font, code, &glyph);
}

double font_scale(Font *font, double size) {
    return size / hb_face_get_upem(hb_font_get_face(font));
}

typedef struct Tracing {
    Pen *pen;
    Vec origin;
    double scale;
} Tracing;

static Vec placed(const Tracing *tracing, double x, double y) {
    return vec(tracing->origin.x + x * tracing->scale, tracing->origin.y - y * tracing->scale);
}

static void trace_point(hb_draw_funcs_t *steps, void *data, hb_draw_state_t *state, float x,
                        float y, void *unused) {
    (void)steps, (void)state, (void)unused;
    const Tracing *tracing = data;
    pen_to(tracing->pen, placed(tracing, x, y));
}

static void trace_curve(hb_draw_funcs_t *steps, void *data, hb_draw_state_t *state, float x1,
                        float y1, float x2, float y2, float x, float y, void *unused) {
    (void)steps, (void)state, (void)unused;
    const Tracing *tracing = data;
    pen_curve(tracing->pen, placed(tracing, x1, y1), placed(tracing, x2, y2),
              placed(tracing, x, y));
}

static void trace_close(hb_draw_funcs_t *steps, void *data, hb_draw_state_t *state, void *unused) {
    (void)steps, (void)state, (void)unused;
    const Tracing *tracing = data;
    pen_close_as_traced(tracing->pen);
}

void font_trace(Font *font, uint32_t glyph, double size, Vec at, Pen *pen) {
    hb_draw_funcs_t *steps = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(steps, trace_point, NULL, NULL);
    hb_draw_funcs_set_line_to_func(steps, trace_point, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(steps, trace_curve, NULL, NULL);
    hb_draw_funcs_set_close_path_func(steps, trace_close, NULL, NULL);
    hb_font_draw_glyph(font, glyph, steps, &(Tracing){pen, at, font_scale(font, size)});
    hb_draw_funcs_destroy(steps);
}

bool font_is_coloured(Font *font) {
    hb_face_t *face = hb_font_get_face(font);
    return hb_ot_color_has_layers(face) || hb_ot_color_has_png(face);
}

static bool paint_layers(Font *font, uint32_t glyph, double size, Vec at, Pen *pen, Image *image) {
    hb_face_t *face = hb_font_get_face(font);
    unsigned count = hb_ot_color_glyph_get_layers(face, glyph, 0, NULL, NULL);
    for (unsigned i = 0; i < count; i++) {
        hb_ot_color_layer_t layer = {0};
        hb_color_t colour = HB_COLOR(0, 0, 0, 255); /* for a layer that names none */
        hb_ot_color_glyph_get_layers(face, glyph, i, &(unsigned){1}, &layer);
        hb_ot_color_palette_get_colors(face, 0, layer.color_index, &(unsigned){1}, &colour);
        font_trace(font, layer.glyph, size, at, pen);
        /* HarfBuzz packs blue, green, red and opacity, from the highest byte. */
        Colour paint = {(uint8_t)(colour >> 8), (uint8_t)(colour >> 16), (uint8_t)(colour >> 24),
                        (uint8_t)colour};
        pen_fill(pen, image, paint_over(paint));
    }
    return count > 0;
}

/* Of the pixels of `part`, each counting by its opacity. */
static uint32_t mean_pixel(const SDL_Surface *surface, SDL_Rect part) {
    uint64_t alpha = 0, red = 0, green = 0, blue = 0;
    for (int y = part.y; y < part.y + part.h; y++) {
        const uint32_t *row = (const void *)((const char *)surface->pixels + y * surface->pitch);
        for (int x = part.x; x < part.x + part.w; x++) {
            uint64_t weight = row[x] >> 24;
            alpha += weight;
            red += weight * (row[x] >> 16 & 0xff);
            green += weight * (row[x] >> 8 & 0xff);
            blue += weight * (row[x] & 0xff);
        }
    }
    if (alpha == 0) return 0;
    return (uint32_t)(alpha / (uint64_t)(part.w * part.h) << 24 | red / alpha << 16 |
                      green / alpha << 8 | blue / alpha);
}

/* SDL's own scaling skips pixels, and an emoji is mostly drawn at a fifth of its picture's size. */
static void stamp_scaled(Image *image, const SDL_Surface *surface, SDL_Rect place) {
    Image stamp = image_new(0, 0, place.w, place.h);
    for (int y = 0; y < place.h; y++) {
        for (int x = 0; x < place.w; x++) {
            SDL_Rect part = {.x = x * surface->w / place.w, .y = y * surface->h / place.h};
            part.w = SDL_max((x + 1) * surface->w / place.w - part.x, 1);
            part.h = SDL_max((y + 1) * surface->h / place.h - part.y, 1);
            *image_pixel(&stamp, x, y) = mean_pixel(surface, part);
        }
    }
    image_stamp(image, &stamp, place.x, place.y, BLEND_OVER);
    image_free(&stamp);
}

static bool paint_png(Font *font, uint32_t glyph, double size, Vec at, Image *image) {
    hb_blob_t *png = hb_ot_color_glyph_reference_png(font, glyph);
    unsigned length = 0;
    const char *bytes = hb_blob_get_data(png, &length);
    SDL_Surface *read =
        length > 0 ? IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)length), true, "PNG") : NULL;
    hb_blob_destroy(png);
    if (!read) return false;

    SDL_Surface *surface = SDL_ConvertSurfaceFormat(read, SDL_PIXELFORMAT_ARGB8888, 0);
    hb_glyph_extents_t box = {0};
    hb_font_get_glyph_extents(font, glyph, &box);
    double scale = font_scale(font, size);
    SDL_Rect place = {floor_int(at.x + box.x_bearing * scale + 0.5),
                      floor_int(at.y - box.y_bearing * scale + 0.5),
                      floor_int(box.width * scale + 0.5), floor_int(-box.height * scale + 0.5)};
    if (surface && !SDL_RectEmpty(&place)) stamp_scaled(image, surface, place);
    SDL_FreeSurface(surface);
    SDL_FreeSurface(read);
    return true;
}

bool font_paint_coloured(Font *font, uint32_t glyph, double size, Vec at, Pen *pen, Image *image) {
    return paint_layers(font, glyph, size, at, pen, image) ||
           paint_png(font, glyph, size, at, image);
}
