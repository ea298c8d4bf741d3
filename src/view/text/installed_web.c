/* A page may not read the system's fonts. */
#include "view/text/installed.h"

#include <stddef.h>

const char INSTALLED_ADVICE[] = "a browser has only the game's own fonts; the download has more";

Installed *installed_font(FontStyle style, int rank) {
    (void)style, (void)rank;
    return NULL;
}

bool installed_has(Installed *font, uint32_t code) {
    (void)font, (void)code;
    return false;
}

char *installed_file(Installed *font, int *index) {
    (void)font;
    *index = 0;
    return NULL;
}
