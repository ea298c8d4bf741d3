#include "view/text.h"

#include "base/encoding.h"
#include "view/canvas_parts.h"
#include "view/text/characters.h"
#include "view/text/layout.h"

#include <string.h>

/* In font sizes. */
static const double DIGIT_WIDTH = 0.6, KEY_HEIGHT = 1.3, KEY_CORNER = 0.35, KEY_MARGIN = 0.05;
static const Colour KEY_CAP = RGB_INIT(0x3d4a94), KEY_LABEL = RGB_INIT(0xfffaf0);

/* Letters are painted in white, to be tinted. What has colours of its own is kept apart. */
typedef struct Sheets {
    Image letters, colours;
} Sheets;

static TextStyle in_whole_pixels(TextStyle style) {
    style.size = SDL_max(nearest_int(style.size), 1);
    return style;
}

static Image *colours_of(Sheets *sheets) {
    const Image *like = &sheets->letters;
    if (!sheets->colours.pixels) sheets->colours = image_new(like->x, like->y, like->w, like->h);
    return &sheets->colours;
}

static void paint_written(const uint32_t *codes, int count, TextStyle style, Vec at, Image *inked,
                          Sheets *sheets) {
    characters_write(codes, count, style.size, style.bold,
                     grapheme_is_emoji(codes, count) ? colours_of(sheets) : inked, at);
}

/* All but the gaps. What has no colours of its own goes on `inked`, in the style's colour.
 * Neighbours in one font are filled together, so joined letters show no seam. */
static void paint_glyphs(Pen *pen, const Layout *layout, TextStyle style, Vec corner, Image *inked,
                         Sheets *sheets) {
    for (size_t i = 0; i < layout->glyphs.count; i++) {
        const Glyph *glyph = &layout->glyphs.items[i];
        Vec at = vec_add(corner, glyph->at);
        if (glyph->kind == GLYPH_WRITTEN)
            paint_written(layout->codes + glyph->character, (int)glyph->id, style, at, inked,
                          sheets);
        if (glyph->kind != GLYPH_OF_FONT) continue;
        bool coloured = font_is_coloured(glyph->font);
        if (coloured &&
            font_paint_coloured(glyph->font, glyph->id, style.size, at, pen, colours_of(sheets)))
            continue;
        font_trace(glyph->font, glyph->id, style.size, at, pen);
        if (coloured || i + 1 == layout->glyphs.count || glyph[1].font != glyph->font)
            pen_fill(pen, inked, paint_over(style.colour));
    }
}

static void paint_key(Canvas *canvas, const Glyph *gap, const char *text, TextStyle style,
                      Sheets *sheets) {
    Vec centre = {gap->at.x + gap->advance / 2, gap->at.y - layout_baseline(style)};
    Vec half = {gap->advance / 2 - KEY_MARGIN * style.size, KEY_HEIGHT * style.size / 2};
    Box cap = {{round(centre.x - half.x), round(centre.y - half.y)},
               {round(centre.x + half.x), round(centre.y + half.y)}};
    pen_box(&canvas->pen, cap, KEY_CORNER * style.size);
    pen_fill(&canvas->pen, colours_of(sheets), paint_over(KEY_CAP));

    TextStyle label_style = layout_key_style(style);
    label_style.colour = KEY_LABEL;
    Layout label = layout_new(canvas->fonts, text, label_style);
    Vec corner = {centre.x - label.size.x / 2, round(centre.y - label.size.y / 2)};
    paint_glyphs(&canvas->pen, &label, label_style, corner, colours_of(sheets), sheets);
    layout_free(&label);
}

static Cached paint_block(Canvas *canvas, const Layout *layout, TextStyle style) {
    int margin = (int)style.size / 2;
    Sheets sheets = {.letters = image_new(-margin, -margin, (int)layout->size.x + 2 * margin,
                                          (int)layout->size.y + 2 * margin)};
    style.colour = COLOUR_WHITE;
    paint_glyphs(&canvas->pen, layout, style, vec(0, 0), &sheets.letters, &sheets);
    for (size_t i = 0; i < layout->glyphs.count; i++) {
        const Glyph *glyph = &layout->glyphs.items[i];
        if (glyph->kind == GLYPH_GAP)
            paint_key(canvas, glyph, layout->keys.items[glyph->id], style, &sheets);
    }
    return (Cached){.picture = picture_new(&canvas->output, &sheets.letters),
                    .colours = picture_new(&canvas->output, &sheets.colours),
                    .size = layout->size};
}

/* Unless it is `painted`, it has only a size. */
static const Cached *block_for(Canvas *canvas, const char *text, TextStyle style, bool painted) {
    style = in_whole_pixels(style);
    Hash key = CACHE_KEY("text", painted, (int)style.size, style.bold, style.align,
                         nearest_int(style.wrap), nearest_int(style.limit),
                         nearest_int(style.spacing * 100), style.even, style.keys);
    hash_text(&key, text);
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return found;
    Layout layout = layout_new(canvas->fonts, text, style);
    Cached block = painted ? paint_block(canvas, &layout, style) : (Cached){.size = layout.size};
    layout_free(&layout);
    return cache_add(&canvas->cache, key, block);
}

static void draw_block(Canvas *canvas, const Cached *block, Vec corner, TextStyle style) {
    double opacity = style.colour.a / 255.0;
    if (style.shadow)
        canvas_put(canvas, block, vec(corner.x, corner.y + greater(1, style.size / 14)),
                   colour_fade(COLOUR_INK, 0.6 * opacity));
    canvas_put(canvas, block, corner, style.colour);
    picture_draw(&canvas->output, &block->colours, block->colours.place, nearest_int(corner.x),
                 nearest_int(corner.y), colour_fade(COLOUR_WHITE, opacity));
}

/* Sets a character at a time, from `corner` unless that is NULL. Returns the size. */
static Vec set_tabular(Canvas *canvas, const char *text, const Vec *corner, TextStyle style) {
    TextStyle plain = {.size = style.size, .bold = style.bold};
    Vec size = {0, nearest_int(in_whole_pixels(style).size * TEXT_LINE_HEIGHT)};
    for (const char *next = text, *end = text + strlen(text); text < end; text = next) {
        char character[5] = {0};
        utf8_next(&next, end);
        memcpy(character, text, (size_t)(next - text));
        const Cached *block = block_for(canvas, character, plain, true);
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
                         : block_for(canvas, text, style, false)->size;
}

Vec text_draw(Canvas *canvas, const char *text, Vec at, TextStyle style) {
    const Cached *block = style.tabular ? NULL : block_for(canvas, text, style, true);
    Vec size = block ? block->size : set_tabular(canvas, text, NULL, style);
    Vec corner = {at.x - size.x * align_share(style.align), at.y - (style.middle ? size.y / 2 : 0)};
    if (block)
        draw_block(canvas, block, corner, style);
    else
        set_tabular(canvas, text, &corner, style);
    return size;
}
