/* A page may not read the system's fonts, but it may write with them. */
#include "view/text/installed.h"

#include "base/page.h"

#include <stddef.h>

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

static double write_by_page(const char *text, double size, bool bold, Image *image, Vec at) {
    double width = page_measure_text(text, size, bold);
    if (!image) return width;
    int margin = (int)size / 2 + 1;
    Image stamp = image_new(floor_int(at.x) - margin, floor_int(at.y) - 3 * margin,
                            (int)width + 2 * margin, 4 * margin);
    page_paint_text(text, size, bold, at.x - stamp.x, at.y - stamp.y, stamp.pixels, stamp.w,
                    stamp.h);
    image_stamp(image, &stamp, 0, 0, BLEND_OVER);
    image_free(&stamp);
    return width;
}

Writer *const INSTALLED_WRITER = write_by_page;
