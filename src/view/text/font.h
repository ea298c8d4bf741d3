/* One font, through HarfBuzz: which characters it has, and how its glyphs look. */
#pragma once

#include "view/raster/pen.h"

#include <hb.h>

typedef hb_font_t Font;

/* `index` tells one font of a collection from another. Both give NULL for what is missing, damaged
 * or of a kind that cannot be drawn. The bytes must outlive the font. */
Font *font_open(const char *path, int index);
Font *font_from_memory(const char *bytes, int size);
void font_close(Font *font);

bool font_has(Font *font, uint32_t code);

/* Pixels for each of the font's own units, at a size in pixels. */
double font_scale(Font *font, double size);

/* Adds a glyph's outline to the pen, with its origin at `at`. */
void font_trace(Font *font, uint32_t glyph, double size, Vec at, Pen *pen);

/* Whether some of its glyphs have colours of their own, as emoji do. */
bool font_is_coloured(Font *font);

/* Paints such a glyph with an empty pen. False for any other, which is left to font_trace(). */
bool font_paint_coloured(Font *font, uint32_t glyph, double size, Vec at, Pen *pen, Image *image);
