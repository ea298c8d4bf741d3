/* The fonts that the system has, from the one of the files installed_*.c that CMake chooses. They
 * are listed when first asked for, and the list lasts until the program ends. */
#pragma once

#include "view/raster/image.h"

#include <stdbool.h>

typedef enum FontStyle { FONT_PLAIN, FONT_BOLD, FONT_EMOJI, FONT_STYLE_COUNT } FontStyle;

typedef struct Installed Installed;

/* All of the fonts, from rank 0, which suits that style best. NULL past the last. */
Installed *installed_font(FontStyle style, int rank);

bool installed_has(Installed *font, uint32_t code);

/* Its file, for the caller to free(), and its `index` within that. NULL where it has none. */
char *installed_file(Installed *font, int *index);

/* Returns the width of some text in the system's fonts. Unless `image` is NULL, also paints it
 * there, from `at` on the baseline, in white or an emoji's own colours. */
typedef double Writer(const char *text, double size, bool bold, Image *image, Vec at);

/* For a system that lists no fonts, but writes with them itself. NULL on any other. */
extern Writer *const INSTALLED_WRITER;
