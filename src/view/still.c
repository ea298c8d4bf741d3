#include "view/still.h"

#include "base/mem.h"
#include "view/canvas_parts.h"

#include <stdlib.h>

struct Still {
    Picture picture;
};

Still *still_take(Canvas *canvas) {
    canvas_end(canvas);
    Image image = image_new(0, 0, canvas->width, canvas->height);
    Still *still = NULL;
    if (SDL_RenderReadPixels(canvas->output.renderer, &canvas->output.bounds,
                             SDL_PIXELFORMAT_RGB888, image.pixels,
                             image.w * (int)sizeof(uint32_t)) == 0) {
        for (int i = 0; i < image.w * image.h; i++) image.pixels[i] |= 0xff000000;
        still = mem_alloc(1, sizeof *still);
        still->picture = picture_new(&canvas->output, &image);
    }
    image_free(&image);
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
