#include "view/text/paragraph.h"

#include "base/mem.h"
#include "base/text.h"
#include "view/text/characters.h"

#include <stdlib.h>
#include <string.h>

enum { ELLIPSIS = 0x2026 };

static void find_directions(Paragraph *paragraph) {
    int count = paragraph->count;
    FriBidiBracketType *brackets = mem_alloc((size_t)count + 1, sizeof *brackets);
    FriBidiParType direction = FRIBIDI_PAR_ON; /* that of its first letter */
    fribidi_get_bidi_types(paragraph->codes, count, paragraph->types);
    fribidi_get_bracket_types(paragraph->codes, count, paragraph->types, brackets);
    paragraph->right_to_left =
        fribidi_get_par_embedding_levels_ex(paragraph->types, brackets, count, &direction,
                                            paragraph->levels) &&
        FRIBIDI_IS_RTL(direction);
    free(brackets);
}

/* Spaces, digits and accents take the script of the letters before them. */
static void find_scripts(Paragraph *paragraph) {
    hb_script_t script = HB_SCRIPT_LATIN;
    for (int i = 0; i < paragraph->count; i++) {
        hb_script_t own = character_script(paragraph->codes[i]);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN)
            script = own;
        paragraph->scripts[i] = script;
    }
}

static void count_gaps(Paragraph *paragraph, const uint32_t *text) {
    uint32_t gaps = 0;
    for (int i = 0; i < paragraph->first + paragraph->count; i++) {
        if (i >= paragraph->first) paragraph->gaps_before[i - paragraph->first] = gaps;
        gaps += text[i] == CHARACTER_GAP;
    }
}

Paragraph paragraph_new(Lettering lettering, const uint32_t *text, int first, int count) {
    size_t room = (size_t)count + 1;
    Paragraph paragraph = {lettering,
                           first,
                           count,
                           .codes = mem_alloc(room, sizeof(uint32_t)),
                           .types = mem_alloc(room, sizeof(FriBidiCharType)),
                           .levels = mem_alloc(room, sizeof(FriBidiLevel)),
                           .scripts = mem_alloc(room, sizeof(hb_script_t)),
                           .fonts = mem_alloc(room, sizeof(Font *)),
                           .gaps_before = mem_alloc(room, sizeof(uint32_t))};
    memcpy(paragraph.codes, text + first, (size_t)count * sizeof *text);
    find_directions(&paragraph);
    find_scripts(&paragraph);
    fonts_choose(lettering.fonts, lettering.bold, paragraph.codes, count, paragraph.fonts);
    count_gaps(&paragraph, text);
    return paragraph;
}

void paragraph_free(Paragraph *paragraph) {
    free(paragraph->codes);
    free(paragraph->types);
    free(paragraph->levels);
    free(paragraph->scripts);
    free(paragraph->fonts);
    free(paragraph->gaps_before);
}

void paragraph_put_ellipsis(Paragraph *paragraph, int at) {
    paragraph->codes[at] = ELLIPSIS;
    paragraph->types[at] = FRIBIDI_TYPE_ON;
    paragraph->levels[at] = (FriBidiLevel)paragraph->right_to_left;
    fonts_choose(paragraph->lettering.fonts, paragraph->lettering.bold, &paragraph->codes[at], 1,
                 &paragraph->fonts[at]);
}

static void add_glyph(Glyphs *glyphs, Glyph glyph) {
    glyphs->items = mem_reserve(glyphs->items, &glyphs->capacity, glyphs->count + 1, sizeof glyph);
    glyphs->items[glyphs->count++] = glyph;
}

double characters_write(const uint32_t *codes, int count, double size, bool bold, Image *image,
                        Vec at) {
    Text text = {0};
    for (int i = 0; i < count; i++) text_add_code(&text, codes[i]);
    double width = INSTALLED_WRITER(text_string(&text), size, bold, image, at);
    text_free(&text);
    return width;
}

/* These three start at `x`, and return where they end. */
static double shape_gap(const Paragraph *paragraph, int at, double x, Glyphs *glyphs) {
    uint32_t number = paragraph->gaps_before[at];
    double width = paragraph->lettering.gaps[number];
    add_glyph(glyphs, (Glyph){GLYPH_GAP, NULL, number, paragraph->first + at, {x, 0}, width});
    return x + width;
}

static double shape_written(const Paragraph *paragraph, int from, int count, double x,
                            Glyphs *glyphs) {
    size_t start = glyphs->count;
    double width = 0;
    for (int at = from, length; at < from + count; at += length) {
        length = grapheme_length(paragraph->codes + at, from + count - at);
        double advance = characters_write(paragraph->codes + at, length, paragraph->lettering.size,
                                          paragraph->lettering.bold, NULL, vec(0, 0));
        add_glyph(glyphs, (Glyph){GLYPH_WRITTEN,
                                  NULL,
                                  (uint32_t)length,
                                  paragraph->first + at,
                                  {x + width, 0},
                                  advance});
        width += advance;
    }
    if (FRIBIDI_LEVEL_IS_RTL(paragraph->levels[from]))
        for (Glyph *glyph = glyphs->items + start; glyph < glyphs->items + glyphs->count; glyph++)
            glyph->at.x = x + width - (glyph->at.x - x) - glyph->advance;
    return x + width;
}

/* HarfBuzz sees the rest of the paragraph too, so letters join across a change of font. It also
 * mirrors brackets. */
static double shape_run(const Paragraph *paragraph, int from, int count, double x, Glyphs *glyphs) {
    Font *font = paragraph->fonts[from];
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_codepoints(buffer, paragraph->codes, paragraph->count, (unsigned)from, count);
    hb_buffer_set_direction(buffer, FRIBIDI_LEVEL_IS_RTL(paragraph->levels[from])
                                        ? HB_DIRECTION_RTL
                                        : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, paragraph->scripts[from]);
    hb_shape(font, buffer, NULL, 0);

    unsigned length = 0;
    const hb_glyph_info_t *shaped = hb_buffer_get_glyph_infos(buffer, &length);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    double scale = font_scale(font, paragraph->lettering.size);
    for (unsigned i = 0; i < length; i++) {
        Glyph glyph = {GLYPH_OF_FONT,
                       font,
                       shaped[i].codepoint,
                       paragraph->first + (int)shaped[i].cluster,
                       vec(x + places[i].x_offset * scale, -places[i].y_offset * scale),
                       places[i].x_advance * scale};
        add_glyph(glyphs, glyph);
        x += glyph.advance;
    }
    hb_buffer_destroy(buffer);
    return x;
}

/* Which character is seen at each place of a line, from the left. For the caller to free(). */
static int *order_seen(const Paragraph *paragraph, int from, int count) {
    int *order = mem_alloc((size_t)count + 1, sizeof *order);
    for (int i = 0; i < count; i++) order[i] = from + i;
    FriBidiParType direction = paragraph->right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    FriBidiLevel levels = fribidi_reorder_line(0, paragraph->types + from, count, 0, direction,
                                               paragraph->levels + from, NULL, order);
    (void)levels;
    return order;
}

static bool share_a_run(const Paragraph *paragraph, int a, int b) {
    return abs(a - b) == 1 && paragraph->codes[a] != CHARACTER_GAP &&
           paragraph->codes[b] != CHARACTER_GAP && paragraph->fonts[a] == paragraph->fonts[b] &&
           paragraph->levels[a] == paragraph->levels[b] &&
           paragraph->scripts[a] == paragraph->scripts[b];
}

double paragraph_shape(const Paragraph *paragraph, int from, int to, Glyphs *glyphs) {
    int count = to - from, *order = order_seen(paragraph, from, count);
    double x = 0;
    for (int left = 0, right = 0; left < count; left = ++right) {
        while (right + 1 < count && share_a_run(paragraph, order[right], order[right + 1])) right++;
        int first = order[left] < order[right] ? order[left] : order[right];
        if (paragraph->codes[first] == CHARACTER_GAP)
            x = shape_gap(paragraph, first, x, glyphs);
        else if (paragraph->fonts[first])
            x = shape_run(paragraph, first, right - left + 1, x, glyphs);
        else
            x = shape_written(paragraph, first, right - left + 1, x, glyphs);
    }
    free(order);
    return x;
}
