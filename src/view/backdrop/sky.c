/* The sky: one cached picture of its colours, stars and sun or moon, and the clouds before it. */
#include "view/backdrop/layers.h"

#include "base/mem.h"

enum { TWINKLING_STARS = 14 };

static void paint_air(const Backdrop *backdrop, Image *image) {
    const Sky *sky = &backdrop->theme->sky;
    const Colour stops[] = {sky->top, sky->middle, sky->low, sky->horizon};
    double horizon =
        backdrop->height - (backdrop->theme->ranges[0].level + 0.04) * backdrop_unit(backdrop);
    for (int y = image->y; y < image->y + image->h; y++) {
        /* The stops crowd towards the horizon, as they do in a real sky. */
        double along = pow(clamp(y / horizon, 0, 1), 1.5) * (COUNT_OF(stops) - 1);
        int stop = SDL_min((int)along, COUNT_OF(stops) - 2);
        Colour colour = colour_mix(stops[stop], stops[stop + 1], along - stop);
        SDL_memset4(image_pixel(image, 0, y), colour_pack(colour), (size_t)image->w);
    }
}

static Vec star_place(const Backdrop *backdrop, int star) {
    return vec(scatter(star, 0, 1) * backdrop->canvas->width,
               pow(scatter(star, 0, 2), 1.4) * 0.55 * backdrop->height);
}

static void paint_stars(const Backdrop *backdrop, Image *image) {
    Pen *pen = &backdrop->canvas->pen;
    for (int i = 0; i < backdrop->theme->sky.stars * image->w / backdrop->height; i++) {
        Vec at = star_place(backdrop, i);
        double bright = pow(scatter(i, 0, 3), 3);
        pen_disc(pen, at, backdrop_unit(backdrop) * mix(0.001, 0.0022, bright));
        pen_fill(
            pen, image,
            paint_over(rgba(0xf2f0ff, mix(0.4, 1, bright) * (1 - 1.6 * at.y / backdrop->height))));
    }
}

static void paint_orb(const Backdrop *backdrop, Image *image) {
    static const double CRATERS[][3] = {
        {-0.36, -0.3, 0.2}, {0.3, 0.34, 0.26}, {0.34, -0.42, 0.12}, {-0.42, 0.36, 0.11}};
    const Sky *sky = &backdrop->theme->sky;
    Pen *pen = &backdrop->canvas->pen;
    double unit = backdrop_unit(backdrop), radius = sky->orb_size * unit;
    Vec centre = {sky->orb_x * image->w, backdrop->height - sky->orb_y * unit};
    image_glow(image, centre, radius * 6, sky->halo, BLEND_OVER);
    for (int ring = 1; ring <= 2; ring++) {
        pen_disc(pen, centre, radius * (1 + 0.32 * ring * ring));
        pen_fill(pen, image, paint_over(colour_fade(sky->orb, 0.11 / ring)));
    }
    pen_disc(pen, centre, radius);
    pen_fill(pen, image, paint_over(sky->orb));
    for (int i = 0; i < COUNT_OF(CRATERS); i++)
        pen_disc(pen, vec_step(centre, vec(CRATERS[i][0], CRATERS[i][1]), radius),
                 CRATERS[i][2] * radius);
    pen_fill(pen, image, paint_over(colour_fade(sky->low, sky->craters)));
}

static void paint_sky(const BandedLayer *layer, Image *band) {
    paint_air(layer->backdrop, band);
    paint_stars(layer->backdrop, band);
    paint_orb(layer->backdrop, band);
}

static void place_sky(const BandedLayer *layer, const Picture *band) {
    Canvas *canvas = layer->backdrop->canvas;
    picture_draw(&canvas->output, band, (SDL_Rect){0, 0, canvas->width, layer->bottom}, 0, 0,
                 COLOUR_WHITE);
}

/* Heaped puffs that melt into the sky at their base, with the origin in the middle of it. */
static const Cached *cloud_picture(const Backdrop *backdrop, int cloud) {
    enum { PUFFS = 6 };
    Canvas *canvas = backdrop->canvas;
    Hash key = CACHE_KEY("cloud", (int64_t)backdrop->theme->key.value, cloud, backdrop->height);
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return found;

    double half = backdrop_unit(backdrop) * mix(0.1, 0.22, scatter(cloud, 1, 0));
    double tall = half * mix(0.26, 0.38, scatter(cloud, 1, 1));
    Image image = image_new(-(int)half - 2, -(int)half, 2 * (int)half + 4, (int)half);
    pen_ellipse(&canvas->pen, vec(0, 0), vec(half, 0), tall * 0.5);
    for (int i = 0; i < PUFFS; i++) {
        double along = (i + 0.5) / PUFFS;
        double radius =
            tall * (0.25 + sin(along * TURN / 2) * mix(0.35, 0.9, scatter(cloud, i, 2)));
        pen_disc(&canvas->pen, vec(mix(-0.8, 0.8, along) * half, -radius * 0.6), radius);
    }
    Colour colour = backdrop->theme->sky.cloud;
    pen_fill(&canvas->pen, &image,
             (Paint){colour, colour_fade(colour, 0), -tall * 1.1, 0, BLEND_OVER});
    return canvas_keep(canvas, key, &image);
}

static void draw_clouds(const Backdrop *backdrop) {
    double unit = backdrop_unit(backdrop), margin = 0.25 * unit,
           span = backdrop->canvas->width + 2 * margin;
    int count = (int)(backdrop->theme->sky.clouds * span / unit / 2.2);
    for (int i = 0; i < count; i++) {
        double height = fraction(i * 0.618 + 0.2);
        double drift = (backdrop->seconds * 0.008 + backdrop->pan.x * 0.02 +
                        0.06 * sin(backdrop->seconds * 0.07 + i * 2)) *
                       unit;
        Vec at = {fraction((i + 0.6 * scatter(i, 2, 0)) / count - drift / span) * span - margin,
                  backdrop->height - mix(0.56, 0.88, height) * unit};
        canvas_put(backdrop->canvas, cloud_picture(backdrop, i % 8), at, COLOUR_WHITE);
    }
}

static void draw_twinkles(const Backdrop *backdrop) {
    for (int i = 0; i < lesser(TWINKLING_STARS, backdrop->theme->sky.stars); i++) {
        double shine = sin(backdrop->seconds * mix(0.6, 1.5, scatter(i, 0, 4)) + i * 2.4);
        double size = backdrop_unit(backdrop) * 0.02 * shine;
        if (size >= 2)
            sprite_draw(backdrop->canvas, "sparkle",
                        rect_around(star_place(backdrop, i), size, size), rgba(0xf2f0ff, 0.8));
    }
}

BandedLayer sky_layer(const Backdrop *backdrop) {
    Hash key = CACHE_KEY("sky", (int64_t)backdrop->theme->key.value);
    SDL_Rect bounds = {0, 0, backdrop->canvas->width, backdrop->height};
    return (BandedLayer){backdrop, key, bounds, paint_sky, .place = place_sky};
}

void sky_draw(const Backdrop *backdrop, int bottom) {
    BandedLayer layer = sky_layer(backdrop);
    layer.bottom = bottom;
    layer_draw_in_bands(&layer);
    draw_twinkles(backdrop);
    aurora_draw(backdrop);
    draw_clouds(backdrop);
}
