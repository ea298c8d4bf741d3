#include "view/hud.h"

#include "base/number.h"
#include "view/sprite.h"
#include "view/text.h"

#include <stdio.h>
#include <stdlib.h>

/* In layout units. */
static const double MARGIN = 22, HEIGHT = 44, PADDING = 16, GAP = 10, PIP = 28, ICON = 26;
enum { MOST_PIPS = 8, MOST_PRESENT_ICONS = 3 }; /* more are shown as a number */

typedef struct Bar {
    Canvas *canvas;
    const Hud *hud;
    double unit, middle;
} Bar;

static TextStyle lettering(const Bar *bar, double size, Colour colour) {
    return (TextStyle){size * bar->unit, colour, .bold = true, .middle = true, .tabular = true};
}

/* Draws a pill round content of that width, and returns where the content starts. */
static double draw_pill(const Bar *bar, double x, double content) {
    Rect pill = {x, MARGIN * bar->unit, content + 2 * PADDING * bar->unit, HEIGHT * bar->unit};
    canvas_panel(bar->canvas, pill, pill.h / 2, rgba(0x121739, bar->hud->high_contrast ? 1 : 0.8));
    return x + PADDING * bar->unit;
}

/* An icon with a count after it. Returns the pill's right edge. */
static double draw_count(const Bar *bar, double x, const char *icon, const char *count) {
    TextStyle style = lettering(bar, 22, COLOUR_WHITE);
    double size = ICON * bar->unit, lead = size + 7 * bar->unit;
    double content = lead + text_measure(bar->canvas, count, style).x;
    x = draw_pill(bar, x, content);
    sprite_draw(bar->canvas, icon, (Rect){x, bar->middle - size / 2, size, size}, COLOUR_WHITE);
    text_draw(bar->canvas, count, vec(x + lead, bar->middle), style);
    return x + content + PADDING * bar->unit;
}

/* A ball for each that is still to come, and a ring for each that has been given. */
static double draw_balls(const Bar *bar, double x) {
    int left = bar->hud->world->balls_left, limit = bar->hud->level->ball_limit;
    if (left == LEVEL_NO_BALL_LIMIT) return draw_count(bar, x, "ball/icon", "∞");
    if (limit > MOST_PIPS || limit < 1)
        return draw_count(bar, x, "ball/icon", number_text(left, 0).chars);
    double pitch = PIP * bar->unit, size = pitch * 0.82, content = pitch * (limit - 1) + size;
    x = draw_pill(bar, x, content);
    for (int i = 0; i < limit; i++) {
        Vec centre = {x + size / 2 + i * pitch, bar->middle};
        if (i < left)
            sprite_draw(bar->canvas, "ball/icon", rect_around(centre, size, size), COLOUR_WHITE);
        else
            canvas_ring(bar->canvas, centre, size * 0.46, 2 * bar->unit, rgba(0xffffff, 0.42));
    }
    return x + content + PADDING * bar->unit;
}

static void draw_presents(const Bar *bar, double x) {
    int total = level_count(bar->hud->level, THING_PRESENT), found = bar->hud->world->presents;
    if (total > MOST_PRESENT_ICONS) {
        char count[32];
        snprintf(count, sizeof count, "%d/%d", found, total);
        draw_count(bar, x, "present", count);
    } else if (total > 0) {
        double size = (ICON + 4) * bar->unit, inset = 4 * bar->unit;
        x = draw_pill(bar, x, size * total - 2 * inset) - inset;
        for (int i = 0; i < total; i++)
            sprite_draw(bar->canvas, i < found ? "present" : "present-outline",
                        (Rect){x + i * size, bar->middle - size / 2, size, size}, COLOUR_WHITE);
    }
}

static void draw_clock(const Bar *bar) {
    const Hud *hud = bar->hud;
    NumberText delta = hud->has_delta ? hud_delta(hud->delta_ticks) : (NumberText){""};
    TextStyle clock = lettering(bar, 25, COLOUR_WHITE);
    TextStyle split = lettering(bar, 18, hud->delta_ticks <= 0 ? COLOUR_AHEAD : COLOUR_BEHIND);
    double gap = GAP * bar->unit, icon = 18 * bar->unit, lead = hud->assisted ? icon + gap : 0;
    double time_width = text_measure(bar->canvas, hud->time, clock).x;
    double content = lead + time_width +
                     (hud->has_delta ? gap + text_measure(bar->canvas, delta.chars, split).x : 0);
    double x = draw_pill(
        bar, canvas_size(bar->canvas).x - (MARGIN + 2 * PADDING) * bar->unit - content, content);
    if (hud->assisted)
        sprite_draw(bar->canvas, "assist", (Rect){x, bar->middle - icon / 2, icon, icon},
                    COLOUR_WHITE);
    text_draw(bar->canvas, hud->time, vec(x + lead, bar->middle), clock);
    text_draw(bar->canvas, delta.chars, vec(x + lead + time_width + gap, bar->middle + bar->unit),
              split);
}

void hud_draw(Canvas *canvas, const Hud *hud) {
    double unit = canvas_scale(canvas);
    Bar bar = {canvas, hud, unit, (MARGIN + HEIGHT / 2) * unit};
    draw_presents(&bar, draw_balls(&bar, MARGIN * unit) + GAP * unit);
    if (hud->time) draw_clock(&bar);
}

NumberText hud_delta(int ticks) {
    const char *sign = ticks < 0 ? "−" : ticks > 0 ? "+" : "±";
    int hundredths = (int)((llabs(ticks) * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
    int seconds = hundredths / 100;
    NumberText text;
    if (seconds < 60)
        snprintf(text.chars, sizeof text.chars, "%s%d.%02d", sign, seconds, hundredths % 100);
    else
        snprintf(text.chars, sizeof text.chars, "%s%d:%02d.%02d", sign, seconds / 60, seconds % 60,
                 hundredths % 100);
    return text;
}
