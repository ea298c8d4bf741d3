/* A range of the landscape: a cached strip that repeats sideways, with its foot at y = 0. */
#include "view/backdrop/strip.h"

static const double PERIOD = 2.6; /* in screen heights, as is the next */
static const double CLIMB = 0.9;  /* how far the camera rises before the ranges stop sinking */

static void paint_hill(const Strip *strip, Paint paint) {
    enum { STEPS = 128 };
    for (int i = 0; i <= STEPS; i++) {
        double x = (double)strip->image->w * i / STEPS;
        pen_to(strip->pen, vec(x, strip_hill(strip, x)));
    }
    pen_to(strip->pen, vec(strip->image->w, 1));
    pen_to(strip->pen, vec(0, 1));
    pen_close(strip->pen);
    pen_fill(strip->pen, strip->image, paint);
}

static void paint_peak(const Strip *strip, int peak, double x) {
    enum { NODES = 7, CAP_NODE = 2, TEETH = 6 };
    Pen *pen = strip->pen;
    double height =
        strip->height * mix(0.55, 1, fraction(peak * 0.618 + strip_chance(strip, 0, 0)));
    double spread = height * mix(0.95, 1.3, strip_chance(strip, peak, 1));
    Vec left[NODES], right[NODES], spine[NODES];
    for (int i = 0; i < NODES; i++) {
        double down = (double)i / (NODES - 1), y = -height * (1 - down), kink = i ? 0.11 : 0;
        double flare = down * mix(0.85, 1.1, down);
        left[i] = vec(x - spread * (flare + kink * (strip_chance(strip, peak, 10 + i) - 0.5)), y);
        right[i] = vec(x + spread * (flare + kink * (strip_chance(strip, peak, 20 + i) - 0.5)), y);
        spine[i] = vec(x + spread * (down * 0.2 + kink * (i % 2 ? -0.4 : 0.5)), y);
    }
    for (int i = NODES - 1; i > 0; i--) pen_to(pen, left[i]);
    pen_polygon(pen, right, NODES);
    pen_fill(pen, strip->image, strip_misty(strip, strip->height * 0.8));

    for (int i = CAP_NODE; i > 0; i--) pen_to(pen, left[i]);
    for (int i = 0; i <= CAP_NODE; i++) pen_to(pen, right[i]);
    for (int i = 1; i <= 2 * TEETH - 3; i++) {
        Vec tooth = vec_lerp(right[CAP_NODE], left[CAP_NODE], i / (2.0 * TEETH - 2));
        double reach = mix(0.3, 1, strip_chance(strip, peak, 30 + i)) * (i % 2 ? 0.13 : -0.05);
        pen_to(pen, vec(tooth.x + (tooth.x - x) * reach * 2, tooth.y + height * reach));
    }
    pen_close(pen);
    Colour snow = strip->range->accent;
    pen_fill(pen, strip->image,
             (Paint){snow, colour_mix(snow, strip->range->top, 0.45), -height, -height * 0.52,
                     BLEND_OVER});

    for (int i = NODES - 1; i > 0; i--) pen_to(pen, spine[i]);
    pen_polygon(pen, right, NODES);
    Colour shade = colour_mix(strip->range->top, rgb(0x2c46a0), 0.4);
    pen_fill(
        pen, strip->image,
        (Paint){colour_fade(shade, 0.36), colour_fade(shade, 0), -height * 0.75, 0, BLEND_OVER});
}

static void paint_pine(const Strip *strip, int tree, double x) {
    enum { TIERS = 5 };
    Pen *pen = strip->pen;
    double grove = 0.5 + 0.5 * sin(x / strip->image->w * TURN * 7 + strip->salt);
    if (grove < 0.25 * strip_chance(strip, tree, 2) + 0.05) return;
    double height = strip->height * mix(0.4, 1, grove * 0.5 + 0.5 * strip_chance(strip, tree, 1));
    Vec tip = {x, strip_hill(strip, x) - height * 0.9};
    for (int side = -1; side <= 1; side += 2) {
        pen_to(pen, tip);
        for (int tier = 1; tier <= TIERS; tier++) {
            double down = height * tier / TIERS, reach = side * (down * 0.22 + height * 0.05);
            pen_to(pen, vec(x + reach * 0.68, tip.y + down - height * 0.075));
            pen_to(pen, vec(x + reach, tip.y + down - height * 0.015));
            pen_to(pen, vec(x + reach * 0.5, tip.y + down));
        }
        pen_to(pen, vec(x, tip.y + height));
        pen_close(pen);
    }
    pen_fill(pen, strip->image, strip_standing(strip));
}

static void paint_windows(const Strip *strip, int house, Box wall) {
    double size = strip->height * 0.065, pitch = size * 2.4;
    int columns = (int)((wall.high.x - wall.low.x) / pitch);
    int rows = (int)((wall.high.y - wall.low.y) / (pitch * 1.2));
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        if (strip_chance(strip, house, 40 + i) < 0.3) continue;
        Vec at = {box_centre(wall).x + (column - (columns - 1) / 2.0) * pitch,
                  wall.low.y + (row * 1.2 + 0.5) * pitch};
        image_glow(strip->image, at, size * 3, colour_fade(strip->range->accent, 0.3), BLEND_ATOP);
        pen_corners(
            strip->pen,
            (Box){{at.x - size / 2, at.y - size * 0.7}, {at.x + size / 2, at.y + size * 0.7}},
            (double[]){size / 2, size / 2, 0, 0});
        pen_fill(strip->pen, strip->image, paint_over(strip->range->accent));
    }
}

static void paint_house(const Strip *strip, int house, double x) {
    if (strip_chance(strip, house, 3) < 0.3) {
        paint_pine(strip, house, x);
        return;
    }
    Pen *pen = strip->pen;
    bool tower = strip_chance(strip, house, 4) < 0.2;
    double half = strip->height * (tower ? 0.11 : mix(0.17, 0.3, strip_chance(strip, house, 1)));
    double ground = strip_hill(strip, x), pitch = tower ? 2.6 : 0.85;
    double eaves =
        ground - strip->height * (tower ? 0.62 : mix(0.22, 0.46, strip_chance(strip, house, 2)));
    Vec roof[] = {{x - half * 1.15, eaves}, {x, eaves - half * pitch}, {x + half * 1.15, eaves}};
    pen_box(pen, (Box){{x - half, eaves - 1}, {x + half, 0}}, 0);
    pen_polygon(pen, roof, 3);
    if (!tower)
        pen_box(pen, (Box){{x + half * 0.4, eaves - half * 0.9}, {x + half * 0.68, eaves}}, 0);
    pen_fill(pen, strip->image, strip_standing(strip));
    for (int i = 0; i < 2; i++) pen_capsule(pen, roof[i], roof[i + 1], strip->height * 0.022);
    pen_fill(pen, strip->image, paint_over(colour_mix(strip->range->top, rgb(0xdcd8ff), 0.35)));
    paint_windows(strip, house, (Box){{x - half, eaves}, {x + half, ground}});
}

static void paint_gleam(const Strip *strip, int gleam, double x) {
    double near = pow(strip_chance(strip, gleam, 1), 1.6),
           y = -strip->height * mix(0.95, 0.05, near);
    double half = strip->unit * mix(0.02, 0.12, strip_chance(strip, gleam, 2)) * (0.6 + near);
    pen_ellipse(strip->pen, vec(x, y), vec(half, 0), strip->unit * mix(0.0012, 0.004, near));
    pen_fill(strip->pen, strip->image, paint_over(strip->range->accent));
}

static void paint_strip(const Strip *strip) {
    static void (*const ITEMS[])(const Strip *, int, double) = {
        [RANGE_PEAKS] = paint_peak, [RANGE_PINES] = paint_pine, [RANGE_VILLAGE] = paint_house,
        [RANGE_LAKE] = paint_gleam, [RANGE_FAIR] = fair_paint,
    };
    const Range *range = strip->range;
    int count = (int)range->count, width = strip->image->w;
    if (range->shape == RANGE_LAKE) {
        pen_box(strip->pen, (Box){{0, -strip->height}, {width, 1}}, 0);
        pen_fill(strip->pen, strip->image, strip_misty(strip, strip->height));
    }
    if (range->shape == RANGE_PEAKS) paint_hill(strip, strip_misty(strip, strip->height * 0.8));
    /* The even ones first, so that they do not all overlap the same way. */
    for (int parity = 0; parity < 2; parity++) {
        for (int item = parity; item < count; item += 2) {
            double x = (item + 0.7 * strip_chance(strip, item, 0)) / count * width;
            for (int lap = -1; lap <= 1; lap++)
                if (fabs(x + (lap - 0.5) * width) < width / 2.0 + 2 * strip->height)
                    ITEMS[range->shape](strip, item, x + lap * width);
        }
    }
    if (range->shape != RANGE_PEAKS && range->shape != RANGE_LAKE) {
        Colour drift = colour_mix(range->foot, rgb(0xe8eeff), 0.14);
        paint_hill(strip, (Paint){drift, range->foot, -STRIP_SWELL * strip->unit, 0, BLEND_OVER});
    }
}

int range_foot(const Backdrop *backdrop, int index) {
    const Range *range = &backdrop->theme->ranges[index];
    double sunk = CLIMB * tanh(backdrop->pan.y / CLIMB) * range->parallax * 0.7;
    return nearest_int(backdrop->height - (range->level - sunk) * backdrop_unit(backdrop));
}

static void paint_range(const BandedLayer *layer, Image *band) {
    const Range *range = &layer->backdrop->theme->ranges[layer->index];
    double unit = backdrop_unit(layer->backdrop);
    paint_strip(&(Strip){band, &layer->backdrop->canvas->pen, range, unit, range->height * unit,
                         layer->index + (int)range->count});
}

static void place_range(const BandedLayer *layer, const Picture *band) {
    const Backdrop *backdrop = layer->backdrop;
    Canvas *canvas = backdrop->canvas;
    const Range *range = &backdrop->theme->ranges[layer->index];
    int period = layer->bounds.w, rise = layer->bounds.h, index = layer->index;
    int foot = range_foot(backdrop, index);
    int first = -(int)(fraction(backdrop->pan.x * range->parallax / PERIOD) * period);
    for (int x = first; x < canvas->width; x += period)
        picture_draw(&canvas->output, band,
                     (SDL_Rect){-x, -rise, canvas->width, rise + layer->bottom - foot}, x, foot,
                     COLOUR_WHITE);
}

BandedLayer range_layer(const Backdrop *backdrop, int index) {
    const Range *range = &backdrop->theme->ranges[index];
    double unit = backdrop_unit(backdrop);
    int period = (int)(PERIOD * unit) + 1, rise = (int)((range->height + STRIP_SWELL) * unit) + 1;
    Hash key = CACHE_KEY("range", (int64_t)backdrop->theme->key.value, index);
    SDL_Rect bounds = {0, -rise, period, rise};
    return (BandedLayer){backdrop, key, bounds, paint_range, place_range, .index = index};
}

void range_draw(const Backdrop *backdrop, int index, int bottom) {
    BandedLayer layer = range_layer(backdrop, index);
    layer.bottom = bottom;
    layer_draw_in_bands(&layer);
    int foot = range_foot(backdrop, index);
    canvas_fill(backdrop->canvas, (Rect){0, foot, backdrop->canvas->width, bottom - foot},
                backdrop->theme->ranges[index].foot);
}
