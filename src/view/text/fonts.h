/* Which font draws what: Quicksand, then DejaVu Sans, then the system's, each of which is read when
 * a character first needs it. For emoji, the system's come first. */
#pragma once

#include "view/text/font.h"
#include "view/text/installed.h"

typedef struct Fonts Fonts;

/* A built-in font stands in for any of the game's own that is missing or damaged. */
Fonts *fonts_open(void);
void fonts_close(Fonts *fonts);

/* The first of the game's own files that could not be opened, or NULL. */
const char *fonts_missing(const Fonts *fonts);

/* Fills `chosen` with a font for each character: the same one throughout a grapheme and, where one
 * has it all, throughout a word that Quicksand cannot draw. NULL is for INSTALLED_WRITER. */
void fonts_choose(Fonts *fonts, bool bold, const uint32_t *codes, int count, Font **chosen);

/* False for a character that would be drawn as a box. It reads none of the system's fonts. */
bool fonts_cover(const Fonts *fonts, uint32_t code);
