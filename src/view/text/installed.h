/* The fonts that the system has, from the one of the files installed_*.c that CMake chooses. They
 * are listed when first asked for, and the list lasts until the program ends. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum FontStyle { FONT_PLAIN, FONT_BOLD, FONT_EMOJI, FONT_STYLE_COUNT } FontStyle;

typedef struct Installed Installed;

/* All of the fonts, from rank 0, which suits that style best. NULL past the last. */
Installed *installed_font(FontStyle style, int rank);

bool installed_has(Installed *font, uint32_t code);

/* Its file, for the caller to free(), and its `index` within that. NULL where it has none. */
char *installed_file(Installed *font, int *index);

/* What to do about a character that no font has. */
extern const char INSTALLED_ADVICE[];
