/* The rides and tents of a distant fairground. */
#include "view/backdrop/strip.h"

enum { ITEMS_PER_WHEEL = 12, WHEEL_PLACE = 5, ITEMS_PER_TOWER = 6, TOWER_PLACE = 2 };

static void paint_flag(const Strip *strip, Vec foot) {
    double size = strip->height * 0.075;
    Vec top = {foot.x, foot.y - size};
    pen_capsule(strip->pen, foot, top, size * 0.05);
    pen_polygon(
        strip->pen,
        (Vec[]){top, {top.x + size * 0.8, top.y + size * 0.2}, {top.x, top.y + size * 0.45}}, 3);
    pen_fill(strip->pen, strip->image, strip_standing(strip));
}

/* The part of a sagging roof between two places on its eaves, each from -1 to 1. */
static void trace_roof(Pen *pen, Vec tip, Vec size, double left, double right) {
    enum { STEPS = 6 };
    for (int i = -STEPS; i <= STEPS; i++) {
        double down = fabs((double)i / STEPS), out = down * mix(0.45, 1, down);
        pen_to(pen, vec(tip.x + size.x * out * (i < 0 ? left : right), tip.y + size.y * down));
    }
    pen_close(pen);
}

static void paint_roof(const Strip *strip, Vec tip, Vec size) {
    enum { PANELS = 7 };
    double panel = 2.0 / PANELS;
    paint_flag(strip, tip);
    trace_roof(strip->pen, tip, size, -1, 1);
    pen_fill(strip->pen, strip->image, strip_standing(strip));
    for (int i = 0; i < PANELS; i++) {
        double left = i * panel - 1, radius = size.x * panel / 2;
        Paint paint = i % 2 ? paint_over(strip->range->accent) : strip_standing(strip);
        pen_ellipse(strip->pen, vec(tip.x + size.x * left + radius, tip.y + size.y), vec(radius, 0),
                    radius * 0.7);
        pen_fill(strip->pen, strip->image, paint);
        trace_roof(strip->pen, tip, size, left, left + panel);
        pen_fill(strip->pen, strip->image, paint);
    }
}

static void paint_tent(const Strip *strip, int item, Vec foot) {
    double half = strip->height * mix(0.14, 0.3, strip_chance(strip, item, 1));
    double eaves = foot.y - half * 0.5 - strip->height * 0.02;
    pen_box(strip->pen, (Box){{foot.x - half * 0.9, eaves}, {foot.x + half * 0.9, 0}}, 0);
    pen_fill(strip->pen, strip->image, strip_standing(strip));
    Vec door[] = {{foot.x - half * 0.22, foot.y + half * 0.1},
                  {foot.x, eaves + half * 0.08},
                  {foot.x + half * 0.22, foot.y + half * 0.1}};
    pen_polygon(strip->pen, door, 3);
    pen_fill(strip->pen, strip->image, paint_over(colour_fade(strip->range->accent, 0.6)));
    paint_roof(strip, vec(foot.x, eaves - half * 0.75), vec(half, half * 0.75));
}

static void paint_helter_skelter(const Strip *strip, Vec foot) {
    enum { TURNS = 4 };
    double height = strip->height * 0.58, low = height * 0.2, high = height * 0.1;
    Vec walls[] = {{foot.x - low, 0},
                   {foot.x - high, foot.y - height},
                   {foot.x + high, foot.y - height},
                   {foot.x + low, 0}};
    pen_polygon(strip->pen, walls, 4);
    pen_fill(strip->pen, strip->image, strip_standing(strip));
    for (int i = 0; i < TURNS; i++) {
        double up = (i + 0.4) / (TURNS + 0.4), half = mix(low, high, up) * 1.15;
        double y = foot.y - height * up;
        pen_capsule(strip->pen, vec(foot.x - half, y + height * 0.04),
                    vec(foot.x + half, y - height * 0.06), height * 0.022);
    }
    pen_fill(strip->pen, strip->image, paint_over(strip->range->accent));
    paint_roof(strip, vec(foot.x, foot.y - height * 1.22), vec(high * 1.6, height * 0.22));
}

static void paint_wheel(const Strip *strip, Vec foot) {
    enum { CARS = 12, RIM_STEPS = 48 };
    double radius = strip->height * 0.42, line = radius * 0.012;
    Vec hub = {foot.x, foot.y - radius * 1.25};
    for (int i = 0; i < RIM_STEPS; i++) {
        Vec from = heading(i * TURN / RIM_STEPS), to = heading((i + 1) * TURN / RIM_STEPS);
        pen_capsule(strip->pen, vec_step(hub, from, radius), vec_step(hub, to, radius), 1.6 * line);
        pen_capsule(strip->pen, vec_step(hub, from, radius * 0.6), vec_step(hub, to, radius * 0.6),
                    line);
    }
    for (int i = 0; i < CARS; i++)
        pen_capsule(strip->pen, hub, vec_step(hub, heading((i + 0.3) * TURN / CARS), radius), line);
    for (int side = -1; side <= 1; side += 2)
        pen_capsule(strip->pen, hub, vec(foot.x + side * radius * 0.5, 0), 2.6 * line);
    pen_fill(strip->pen, strip->image, strip_standing(strip));
    for (int i = 0; i < CARS; i++) {
        Vec hook = vec_step(hub, heading((i + 0.3) * TURN / CARS), radius);
        double half = radius * 0.085;
        pen_corners(strip->pen, (Box){{hook.x - half, hook.y}, {hook.x + half, hook.y + 2 * half}},
                    (double[]){half, half, half / 2, half / 2});
        pen_fill(strip->pen, strip->image,
                 i % 2 ? paint_over(strip->range->accent) : strip_standing(strip));
    }
}

void fair_paint(const Strip *strip, int item, double x) {
    Vec foot = {x, strip_hill(strip, x)};
    if (item % ITEMS_PER_WHEEL == WHEEL_PLACE)
        paint_wheel(strip, foot);
    else if (item % ITEMS_PER_TOWER == TOWER_PLACE)
        paint_helter_skelter(strip, foot);
    else
        paint_tent(strip, item, foot);
}
