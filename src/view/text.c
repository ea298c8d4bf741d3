#include "view/text.h"

#include "base/encoding.h"
#include "view/canvas_parts.h"
#include "view/lines.h"

#include <string.h>

static const double LINE_HEIGHT = 1.25, BASELINE = 0.98, DIGIT_WIDTH = 0.6; /* in font sizes */
static const char ELLIPSIS[] = "…";

typedef struct Lettering {
    Fonts *fonts;
    Typeface face;
} Lettering;

static Typeface face_of(TextStyle style) {
    return (Typeface){SDL_max(nearest_int(style.size), 1), style.bold};
}

static double width_of(const void *context, const char *text, size_t length) {
    const Lettering *lettering = context;
    return fonts_write(lettering->fonts, lettering->face, text, length, NULL, 0, 0);
}

static double align_share(Align align) {
    return align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? 0.5 : 1;
}

static Cached typeset(Canvas *canvas, const char *text, TextStyle style) {
    Typeface face = face_of(style);
    Lettering lettering = {canvas->fonts, face};
    Ruler ruler = {width_of, .context = &lettering};
    TextLine lines[MAX_LINES];
    int count = lines_break(ruler, text, style.wrap, lines), width = 0, widths[MAX_LINES];
    bool cut[MAX_LINES];
    for (int i = 0; i < count; i++) {
        widths[i] = (int)width_of(&lettering, lines[i].text, lines[i].length);
        cut[i] = style.limit > 0 && widths[i] > style.limit;
        if (cut[i]) {
            double ellipsis = width_of(&lettering, ELLIPSIS, strlen(ELLIPSIS));
            lines[i] = line_cut(ruler, lines[i], style.limit - ellipsis);
            widths[i] = (int)(width_of(&lettering, lines[i].text, lines[i].length) + ellipsis);
        }
        width = SDL_max(width, widths[i]);
    }

    double line_height = face.size * LINE_HEIGHT;
    int height = nearest_int(count * line_height), margin = face.size / 3;
    Image image = image_new(-margin, -margin, width + 2 * margin, height + 2 * margin);
    for (int i = 0; i < count; i++) {
        TextLine line = lines[i];
        int x = (int)((width - widths[i]) * align_share(style.align));
        int baseline = nearest_int(i * line_height + face.size * BASELINE);
        x += fonts_write(canvas->fonts, face, line.text, line.length, &image, x, baseline);
        if (cut[i])
            fonts_write(canvas->fonts, face, ELLIPSIS, strlen(ELLIPSIS), &image, x, baseline);
    }
    return (Cached){.picture = picture_new(&canvas->output, &image), .size = vec(width, height)};
}

static const Cached *block_for(Canvas *canvas, const char *text, TextStyle style) {
    Hash key = CACHE_KEY("text", face_of(style).size, style.bold, style.align,
                         nearest_int(style.wrap), nearest_int(style.limit));
    hash_text(&key, text);
    const Cached *block = cache_find(&canvas->cache, key);
    return block ? block : cache_add(&canvas->cache, key, typeset(canvas, text, style));
}

static void draw_block(Canvas *canvas, const Cached *block, Vec corner, TextStyle style) {
    if (style.shadow)
        canvas_put(canvas, block, vec(corner.x, corner.y + greater(1, style.size / 14)),
                   colour_fade(COLOUR_INK, 0.6 * style.colour.a / 255));
    canvas_put(canvas, block, corner, style.colour);
}

/* Sets a character at a time, from `corner` unless that is NULL. Returns the size. */
static Vec set_tabular(Canvas *canvas, const char *text, const Vec *corner, TextStyle style) {
    TextStyle plain = {.size = style.size, .bold = style.bold};
    Vec size = {0, nearest_int(face_of(style).size * LINE_HEIGHT)};
    for (const char *next = text, *end = text + strlen(text); text < end; text = next) {
        char character[5] = {0};
        utf8_next(&next, end);
        memcpy(character, text, (size_t)(next - text));
        const Cached *block = block_for(canvas, character, plain);
        bool digit = *text >= '0' && *text <= '9';
        double advance = digit ? nearest_int(style.size * DIGIT_WIDTH) : block->size.x;
        if (corner)
            draw_block(canvas, block,
                       vec(corner->x + size.x + (advance - block->size.x) / 2, corner->y), style);
        size.x += advance;
    }
    return size;
}

Vec text_measure(Canvas *canvas, const char *text, TextStyle style) {
    return style.tabular ? set_tabular(canvas, text, NULL, style)
                         : block_for(canvas, text, style)->size;
}

Vec text_draw(Canvas *canvas, const char *text, Vec at, TextStyle style) {
    Vec size = text_measure(canvas, text, style);
    Vec corner = {at.x - size.x * align_share(style.align), at.y - (style.middle ? size.y / 2 : 0)};
    if (style.tabular)
        set_tabular(canvas, text, &corner, style);
    else
        draw_block(canvas, block_for(canvas, text, style), corner, style);
    return size;
}
