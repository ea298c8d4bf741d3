/* The aurora: a cached curtain that slides along, drawn in narrow strips that sway apart. */
#include "view/backdrop/layers.h"

static const double PERIOD = 2.4, DEPTH = 0.42; /* of the picture, in screen heights */
enum { RAYS = 150, FADE_STEPS = 256 };
enum { STRIP = 32 }; /* pixels: narrow enough that neighbours never sway more than one apart */

/* Smooth noise that repeats after `along` reaches 1. */
static double ripple(double along, int knots, int salt) {
    int knot = (int)(along * knots);
    return mix(scatter(knot % knots, 0, salt), scatter((knot + 1) % knots, 0, salt),
               smooth(along * knots - knot));
}

static void paint_curtain(Image *image, int height, const Sky *sky, int curtain) {
    /* From the hem upwards: a quick rise to full light, then a long fade into the top colour. */
    Colour fade[FADE_STEPS];
    for (int i = 0; i < FADE_STEPS; i++) {
        double up = (double)i / FADE_STEPS;
        fade[i] =
            colour_fade(colour_mix(sky->aurora, sky->aurora_top, up * 1.5 - 0.15 + curtain * 0.4),
                        smooth(up / 0.07) * pow(1 - up, 2.1) * 1.15);
    }
    for (int x = 0; x < image->w; x++) {
        double along = (double)x / image->w, angle = along * TURN + curtain * 2.2;
        double hem = height * (0.8 - 0.2 * curtain + 0.11 * sin(2 * angle + 2.5) +
                               0.05 * sin(5 * angle + curtain) + 0.012 * sin(13 * angle));
        double rays = 0.6 * ripple(along, RAYS / 5, curtain) + 0.4 * ripple(along, RAYS, curtain);
        double length = lesser(height * mix(0.36, 0.66, rays) * (1 - 0.3 * curtain), hem);
        double light = mix(0.66, 1, rays) * smooth(0.72 + 0.7 * sin(angle - 0.7) - 0.35 * curtain);
        int end = SDL_min((int)hem, image->y + image->h);
        for (int y = SDL_max((int)(hem - length) + 1, image->y); y < end; y++) {
            Colour colour = colour_fade(fade[(int)((hem - y) / length * (FADE_STEPS - 1))], light);
            uint32_t *pixel = image_pixel(image, x, y);
            if (colour.a > 0) *pixel = pixel_over(*pixel, colour_pack(colour));
        }
    }
}

static void paint_aurora(const BandedLayer *layer, Image *band) {
    paint_curtain(band, layer->bounds.h, &layer->backdrop->theme->sky, 1);
    paint_curtain(band, layer->bounds.h, &layer->backdrop->theme->sky, 0);
}

static void place_aurora(const BandedLayer *layer, const Picture *band) {
    const Backdrop *backdrop = layer->backdrop;
    Canvas *canvas = backdrop->canvas;
    double unit = backdrop_unit(backdrop);
    int period = layer->bounds.w;
    int slide =
        (int)(fraction((backdrop->seconds * 0.012 + backdrop->pan.x * 0.015) / PERIOD) * period);
    for (int x = -(slide % STRIP); x < canvas->width; x += STRIP) {
        int source = (x + slide) % period;
        double sway = 0.012 * unit * sin(x / unit * 2.6 + backdrop->seconds * 0.7);
        picture_draw(&canvas->output, band, (SDL_Rect){source, 0, STRIP, canvas->height},
                     x - source, nearest_int(backdrop->height - unit + sway), COLOUR_WHITE);
    }
}

BandedLayer aurora_layer(const Backdrop *backdrop) {
    if (backdrop->theme->sky.aurora.a == 0) return (BandedLayer){.backdrop = backdrop};
    double unit = backdrop_unit(backdrop);
    SDL_Rect bounds = {0, 0, STRIP * ((int)(PERIOD * unit / STRIP) + 1), (int)(DEPTH * unit) + 1};
    Hash key = CACHE_KEY("aurora", (int64_t)backdrop->theme->key.value);
    return (BandedLayer){backdrop, key, bounds, paint_aurora, .place = place_aurora};
}

void aurora_draw(const Backdrop *backdrop) {
    BandedLayer layer = aurora_layer(backdrop);
    layer_draw_in_bands(&layer);
}
