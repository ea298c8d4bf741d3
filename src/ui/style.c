#include "ui/style.h"

#include "base/rng.h"
#include "view/motion.h"

enum { PANEL_CORNER = 22, CAP_HEIGHT = 22, CAP_OVERHANG = 5, CAP_LOBE = 58, CAP_SHADE = 4 };

static const double GLIDE_RATE = 20; /* per second */

Vec ui_point(const Canvas *canvas, double x, double y) {
    Vec from_middle = vec(x - PAGE_WIDTH / 2.0, y - PAGE_HEIGHT / 2.0);
    return vec_step(vec_scale(canvas_size(canvas), 0.5), from_middle, canvas_scale(canvas));
}

Rect ui_rect(const Canvas *canvas, double x, double y, double w, double h) {
    Vec corner = ui_point(canvas, x, y);
    return (Rect){corner.x, corner.y, w * canvas_scale(canvas), h * canvas_scale(canvas)};
}

TextStyle ui_type(const Canvas *canvas, double size, Colour colour, Align align) {
    return (TextStyle){.size = size * canvas_scale(canvas),
                       .colour = colour,
                       .align = align,
                       .bold = true,
                       .middle = true};
}

void ui_dim(Canvas *canvas) {
    Vec size = canvas_size(canvas);
    canvas_fill(canvas, (Rect){0, 0, size.x, size.y}, rgba(0x0d1133, 0.5));
}

/* A bar of snow with uneven lobes hanging from it, the same ones in every frame. */
static void draw_cap(Canvas *canvas, Rect cap, Colour colour) {
    double unit = canvas_scale(canvas);
    canvas_panel(canvas, cap, cap.h / 2, colour);
    int lobes = (int)greater(1, cap.w / (CAP_LOBE * unit));
    double width = cap.w / lobes;
    Rng rng = {(uint64_t)lobes};
    for (int i = 0; i < lobes; i++) {
        double depth = cap.h + 3 * rng_int(&rng, 1, 4) * unit;
        Rect lobe = {cap.x + i * width, cap.y, width, depth};
        canvas_panel(canvas, lobe, depth / 2, colour);
    }
}

void ui_card(Canvas *canvas, Rect rect) {
    double unit = canvas_scale(canvas);
    canvas_panel(canvas, rect, PANEL_CORNER * unit, COLOUR_INK);
    canvas_outline(canvas, rect, PANEL_CORNER * unit, 2 * unit, rgb(0x4a5494));
}

void ui_panel(Canvas *canvas, Rect rect) {
    double unit = canvas_scale(canvas);
    ui_card(canvas, rect);
    Rect cap = {rect.x - CAP_OVERHANG * unit, rect.y - CAP_HEIGHT * unit / 3,
                rect.w + 2 * CAP_OVERHANG * unit, CAP_HEIGHT * unit};
    draw_cap(canvas, cap, rgb(0xb7c6ee));
    cap.y -= CAP_SHADE * unit;
    draw_cap(canvas, cap, rgb(0xf7faff));
}

void ui_chevron(Canvas *canvas, Vec centre, double size, Vec direction, Colour colour) {
    Vec tail = vec_step(centre, direction, -size / 4);
    Vec points[] = {vec_step(tail, vec_right(direction), size / 2),
                    vec_step(centre, direction, size / 4),
                    vec_step(tail, vec_right(direction), -size / 2)};
    canvas_stroke(canvas, points, 3, size / 4, colour);
}

double ui_glide(double value, double goal, double seconds) {
    return approach(value, goal, GLIDE_RATE, seconds);
}
