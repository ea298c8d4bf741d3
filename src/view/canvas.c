#include "view/canvas_parts.h"

#include "base/mem.h"
#include "view/text/fonts.h"
#include "view/theme.h"

#include <stdlib.h>

enum {
    LAYOUT_WIDTH = 1280,
    LAYOUT_HEIGHT = 720,

    CACHED_SCREENS = 6, /* the cache's budget, in screenfuls of pixels */
    OFFSCREEN_CACHE_BYTES = 8 << 20,
    RADIUS_STEPS = 4, /* to a pixel, for cached discs and rings */
};

Canvas *canvas_on(Output output, const char *assets) {
    Canvas *canvas = mem_alloc(1, sizeof *canvas);
    canvas->output = output;
    canvas->awaited = output.renderer != NULL;
    canvas->assets = string_copy(assets);
    canvas->fonts = fonts_open();
    canvas_begin(canvas);
    return canvas;
}

Canvas *canvas_new(SDL_Renderer *renderer, const char *assets) {
    return canvas_on(output_on_renderer(renderer), assets);
}

void canvas_free(Canvas *canvas) {
    if (!canvas) return;
    canvas_reset(canvas);
    fonts_close(canvas->fonts);
    svg_free_all(canvas->sprites);
    theme_free_all(canvas->themes);
    free(canvas->assets);
    free(canvas);
}

const char *canvas_missing_font(const Canvas *canvas) { return fonts_missing(canvas->fonts); }

void canvas_measure(Canvas *canvas) {
    SDL_Point size = output_size(&canvas->output);
    int width = size.x, height = size.y;
    if (width != canvas->width || height != canvas->height) canvas_reset(canvas);
    canvas->width = width;
    canvas->height = height;
}

void canvas_begin(Canvas *canvas) {
    canvas_measure(canvas);
    int width = canvas->width, height = canvas->height;
    output_begin(&canvas->output, width, height);
    size_t screen = SDL_max((size_t)width * (size_t)height, (size_t)LAYOUT_WIDTH * LAYOUT_HEIGHT);
    cache_age(&canvas->cache, CACHED_SCREENS * screen * sizeof(uint32_t));
}

void canvas_end(Canvas *canvas) {
    output_end(&canvas->output);
    canvas->awaited = false;
}

void canvas_reset(Canvas *canvas) {
    cache_clear(&canvas->cache);
    output_reset(&canvas->output);
    pen_free(&canvas->pen);
}

Vec canvas_size(const Canvas *canvas) { return vec(canvas->width, canvas->height); }

double canvas_scale(const Canvas *canvas) {
    return lesser((double)canvas->width / LAYOUT_WIDTH, (double)canvas->height / LAYOUT_HEIGHT);
}

const Cached *canvas_keep(Canvas *canvas, Hash key, Image *image) {
    return cache_add(&canvas->cache, key, (Cached){.picture = picture_new(&canvas->output, image)});
}

void canvas_done_with(Canvas *canvas, Hash key) {
    if (canvas->single_frame && canvas->cache.bytes > OFFSCREEN_CACHE_BYTES)
        cache_remove(&canvas->cache, key);
}

void canvas_put(Canvas *canvas, const Cached *entry, Vec at, Colour tint) {
    picture_draw(&canvas->output, &entry->picture, entry->picture.place, nearest_int(at.x),
                 nearest_int(at.y), tint);
}

/* Each edge is rounded by itself, so that neighbours still meet. */
static SDL_Rect whole_pixels(Rect rect) {
    int x = nearest_int(rect.x), y = nearest_int(rect.y);
    return (SDL_Rect){x, y, nearest_int(rect.x + rect.w) - x, nearest_int(rect.y + rect.h) - y};
}

void canvas_clip(Canvas *canvas, const Rect *rect) {
    SDL_Rect pixels = whole_pixels(rect ? *rect : (Rect){0});
    output_clip(&canvas->output, rect ? &pixels : NULL);
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    output_fill(&canvas->output, whole_pixels(rect), colour);
}

/* A white ring round the origin; a disc where `width` is the whole radius. */
static const Cached *ring_picture(Canvas *canvas, double radius, double width) {
    int outer = nearest_int(radius * RADIUS_STEPS);
    int inner = nearest_int(greater(radius - width, 0) * RADIUS_STEPS);
    Hash key = CACHE_KEY("ring", outer, inner);
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return found;

    int reach = outer / RADIUS_STEPS + 1;
    Image image = image_new(-reach, -reach, 2 * reach, 2 * reach);
    pen_disc(&canvas->pen, vec(0, 0), (double)outer / RADIUS_STEPS);
    pen_arc(&canvas->pen, vec(0, 0), (double)inner / RADIUS_STEPS, 0, TURN);
    pen_close_hole(&canvas->pen);
    pen_fill(&canvas->pen, &image, paint_over(COLOUR_WHITE));
    return canvas_keep(canvas, key, &image);
}

void canvas_ring(Canvas *canvas, Vec centre, double radius, double width, Colour colour) {
    if (radius > 0) canvas_put(canvas, ring_picture(canvas, radius, width), centre, colour);
}

void canvas_disc(Canvas *canvas, Vec centre, double radius, Colour colour) {
    canvas_ring(canvas, centre, radius, radius, colour);
}

/* Draws a quarter of a ring in each corner of `box`, and returns the radius that fitted. */
static int draw_corners(Canvas *canvas, SDL_Rect box, double wanted, int width, Colour colour) {
    int radius = SDL_min(nearest_int(wanted), SDL_min(box.w, box.h) / 2);
    if (radius <= 0) return 0;
    const Picture *ring = &ring_picture(canvas, radius, width)->picture;
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner & 1, low = corner & 2;
        SDL_Rect quarter = {right ? 0 : -radius, low ? 0 : -radius, radius, radius};
        picture_draw(&canvas->output, ring, quarter, box.x + (right ? box.w - radius : radius),
                     box.y + (low ? box.h - radius : radius), colour);
    }
    return radius;
}

void canvas_panel(Canvas *canvas, Rect rect, double corner_radius, Colour colour) {
    SDL_Rect box = whole_pixels(rect);
    int r = draw_corners(canvas, box, corner_radius, box.w, colour);
    output_fill(&canvas->output, (SDL_Rect){box.x + r, box.y, box.w - 2 * r, r}, colour);
    output_fill(&canvas->output, (SDL_Rect){box.x, box.y + r, box.w, box.h - 2 * r}, colour);
    output_fill(&canvas->output, (SDL_Rect){box.x + r, box.y + box.h - r, box.w - 2 * r, r},
                colour);
}

void canvas_outline(Canvas *canvas, Rect rect, double corner_radius, double width, Colour colour) {
    SDL_Rect box = whole_pixels(rect);
    int line = SDL_max(nearest_int(width), 1);
    int r = draw_corners(canvas, box, greater(corner_radius, line), line, colour);
    output_fill(&canvas->output, (SDL_Rect){box.x + r, box.y, box.w - 2 * r, line}, colour);
    output_fill(&canvas->output, (SDL_Rect){box.x + r, box.y + box.h - line, box.w - 2 * r, line},
                colour);
    output_fill(&canvas->output, (SDL_Rect){box.x, box.y + r, line, box.h - 2 * r}, colour);
    output_fill(&canvas->output, (SDL_Rect){box.x + box.w - line, box.y + r, line, box.h - 2 * r},
                colour);
}

void canvas_glow(Canvas *canvas, Vec centre, double radius, Colour colour) {
    int reach = nearest_int(radius);
    if (reach <= 0 || colour.a == 0) return;
    Hash key = CACHE_KEY("glow", reach, colour_pack(colour));
    const Cached *glow = cache_find(&canvas->cache, key);
    if (!glow) {
        Image image = image_new(-reach, -reach, 2 * reach, 2 * reach);
        image_glow(&image, vec(0, 0), reach, colour, BLEND_OVER);
        glow = canvas_keep(canvas, key, &image);
    }
    canvas_put(canvas, glow, centre, COLOUR_WHITE);
}

void canvas_fill_pen(Canvas *canvas, Paint paint) {
    Box bounds = pen_bounds(&canvas->pen);
    int left = (int)clamp(bounds.low.x, 0, canvas->width);
    int right = (int)clamp(bounds.high.x + 1, 0, canvas->width);
    int bottom = (int)clamp(bounds.high.y + 1, 0, canvas->height);
    for (int y = (int)clamp(bounds.low.y, 0, canvas->height); y < bottom; y += OUTPUT_SHOW_SIZE) {
        for (int x = left; x < right; x += OUTPUT_SHOW_SIZE) {
            Image image = image_new(x, y, SDL_min(OUTPUT_SHOW_SIZE, right - x),
                                    SDL_min(OUTPUT_SHOW_SIZE, bottom - y));
            pen_paint(&canvas->pen, &image, paint);
            output_show(&canvas->output, &image);
            image_free(&image);
        }
    }
    canvas->pen.edge_count = 0;
}

void canvas_stroke(Canvas *canvas, const Vec *points, int count, double width, Colour colour) {
    for (int i = 1; i < count; i++) pen_capsule(&canvas->pen, points[i - 1], points[i], width / 2);
    canvas_fill_pen(canvas, paint_over(colour));
}

void canvas_line(Canvas *canvas, Vec from, Vec to, double width, Colour colour) {
    canvas_stroke(canvas, (Vec[]){from, to}, 2, width, colour);
}

void canvas_arc(Canvas *canvas, Vec centre, double radius, double from, double to, double width,
                Colour colour) {
    double start = lesser(from, to), end = greater(from, to), half = width / 2;
    Pen *pen = &canvas->pen;
    pen_arc(pen, centre, radius + half, start, end);
    pen_arc(pen, vec_step(centre, heading(end), radius), half, end, end + TURN / 2);
    pen_arc(pen, centre, radius - half, end, start);
    pen_arc(pen, vec_step(centre, heading(start), radius), half, start - TURN / 2, start);
    pen_close(pen);
    canvas_fill_pen(canvas, paint_over(colour));
}

void canvas_polygon(Canvas *canvas, const Vec *points, int count, Colour colour) {
    pen_polygon(&canvas->pen, points, count);
    canvas_fill_pen(canvas, paint_over(colour));
}
