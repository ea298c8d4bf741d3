#include "view/still.h"

#include "base/mem.h"
#include "view/canvas_parts.h"

#include <stdlib.h>

struct Still {
    Picture picture;
};

Still *still_take(Canvas *canvas) {
    Image image = image_new(0, 0, canvas->width, canvas->height);
    if (!output_read(&canvas->output, &image)) {
        image_free(&image);
        return NULL;
    }
    Still *still = mem_alloc(1, sizeof *still);
    still->picture = picture_new(&canvas->output, &image);
    return still;
}

void still_free(Still *still) {
    if (still) picture_free(&still->picture);
    free(still);
}

void still_draw(Canvas *canvas, const Still *still, double opacity) {
    picture_draw(&canvas->output, &still->picture, still->picture.place, 0, 0,
                 colour_fade(COLOUR_WHITE, opacity));
}
