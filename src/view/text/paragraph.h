/* Text up to a newline, with a direction, a script and a font for each character. FriBidi puts any
 * part of it in the order in which it is seen, and HarfBuzz turns that into glyphs. */
#pragma once

#include "view/text/fonts.h"

#include <fribidi.h>

typedef enum GlyphKind {
    GLYPH_OF_FONT, /* `id` is within its font, where 0 is the box */
    GLYPH_GAP,     /* `id` counts the gaps before it */
    GLYPH_WRITTEN, /* a grapheme for INSTALLED_WRITER, of `id` characters */
} GlyphKind;

typedef struct Glyph {
    GlyphKind kind;
    Font *font; /* NULL for the other kinds */
    uint32_t id;
    int character; /* the first of those that it stands for, counted in the whole text */
    Vec at;        /* its origin, on the baseline */
    double advance;
} Glyph;

typedef struct Glyphs {
    Glyph *items;
    size_t count, capacity;
} Glyphs;

/* What all the paragraphs of a text share. */
typedef struct Lettering {
    Fonts *fonts;
    double size;
    bool bold;
    const double *gaps; /* the width of each CHARACTER_GAP in turn */
} Lettering;

typedef struct Paragraph {
    Lettering lettering;
    int first, count; /* its characters, within the whole text */
    bool right_to_left;
    /* For each character: */
    uint32_t *codes;
    FriBidiCharType *types;
    FriBidiLevel *levels; /* odd ones run from right to left */
    hb_script_t *scripts;
    Font **fonts;
    uint32_t *gaps_before;
} Paragraph;

/* `count` characters of `text`, from `first`. */
Paragraph paragraph_new(Lettering lettering, const uint32_t *text, int first, int count);
void paragraph_free(Paragraph *paragraph);

/* Adds the glyphs of the characters from `from` up to `to`, as one line from left to right that
 * starts at the origin. Returns its width. */
double paragraph_shape(const Paragraph *paragraph, int from, int to, Glyphs *glyphs);

/* Turns a character into "…", which goes at the end of whatever comes before it. */
void paragraph_put_ellipsis(Paragraph *paragraph, int at);

/* Calls INSTALLED_WRITER for that many characters. */
double characters_write(const uint32_t *codes, int count, double size, bool bold, Image *image,
                        Vec at);
