#include "view/hud.h"

#include "base/number.h"
#include "view/sprite.h"
#include "view/text.h"

#include <stdio.h>
#include <stdlib.h>

/* In layout units. */
static const double MARGIN = 22, HEIGHT = 44, PADDING = 16, GAP = 10, PIP = 28, ICON = 26;
static const double LIST_WIDTH = 216, ROW = 24, ROW_TEXT = 15, ROW_PADDING = 12, DOT = 5;
enum { NEWS_TICKS = 2 * TICKS_PER_SECOND };     /* for which a difference says where it was taken */
enum { MOST_PIPS = 8, MOST_PRESENT_ICONS = 3 }; /* more are shown as a number */

typedef struct Bar {
    Canvas *canvas;
    const Hud *hud;
    double unit, middle;
} Bar;

static TextStyle lettering(const Bar *bar, double size, Colour colour) {
    return (TextStyle){size * bar->unit, colour, .bold = true, .middle = true, .tabular = true};
}

static Colour backing(const Bar *bar) { return rgba(0x121739, bar->hud->high_contrast ? 1 : 0.8); }

/* Draws a pill round content of that width, and returns where the content starts. */
static double draw_pill(const Bar *bar, double x, double content) {
    Rect pill = {x, MARGIN * bar->unit, content + 2 * PADDING * bar->unit, HEIGHT * bar->unit};
    canvas_panel(bar->canvas, pill, pill.h / 2, backing(bar));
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
    const Gap *only = hud->gap_count == 1 && hud->gaps->place ? hud->gaps : NULL;
    NumberText delta = only ? hud_delta(only->ticks) : (NumberText){""};
    TextStyle clock = lettering(bar, 25, COLOUR_WHITE);
    TextStyle split = lettering(bar, 18, only ? hud_delta_colour(only->ticks) : COLOUR_WHITE);
    double gap = GAP * bar->unit, icon = 18 * bar->unit, lead = hud->assisted ? icon + gap : 0;
    double time_width = text_measure(bar->canvas, hud->time, clock).x;
    double content =
        lead + time_width + (only ? gap + text_measure(bar->canvas, delta.chars, split).x : 0);
    double x = draw_pill(
        bar, canvas_size(bar->canvas).x - (MARGIN + 2 * PADDING) * bar->unit - content, content);
    if (hud->assisted)
        sprite_draw(bar->canvas, "assist", (Rect){x, bar->middle - icon / 2, icon, icon},
                    COLOUR_WHITE);
    text_draw(bar->canvas, hud->time, vec(x + lead, bar->middle), clock);
    text_draw(bar->canvas, delta.chars, vec(x + lead + time_width + gap, bar->middle + bar->unit),
              split);
}

static void draw_gap_row(const Bar *bar, const Gap *gap, Rect row) {
    double y = rect_centre(row).y, dot = DOT * bar->unit, right = row.x + row.w;
    TextStyle style = lettering(bar, ROW_TEXT, hud_delta_colour(gap->ticks));
    style.align = ALIGN_RIGHT;
    if (gap->place)
        right -= text_draw(bar->canvas, hud_delta(gap->ticks).chars, vec(right, y), style).x + dot;
    canvas_disc(bar->canvas, vec(row.x + dot, y), dot, gap->colour);
    double left = row.x + 3.4 * dot;
    text_draw(bar->canvas, gap->name, vec(left, y),
              (TextStyle){style.size, gap->colour, .limit = floor(right - left), .bold = true,
                          .middle = true});
}

/* Returns its bottom edge. */
static double draw_gap_list(const Bar *bar, Vec top_right) {
    const Hud *hud = bar->hud;
    double width = LIST_WIDTH * bar->unit, padding = ROW_PADDING * bar->unit, row = ROW * bar->unit;
    Rect panel = {top_right.x - width, top_right.y, width, hud->gap_count * row + padding};
    canvas_panel(bar->canvas, panel, padding, backing(bar));
    for (int i = 0; i < hud->gap_count; i++)
        draw_gap_row(
            bar, &hud->gaps[i],
            (Rect){panel.x + padding, panel.y + padding / 2 + i * row, width - 2 * padding, row});
    return panel.y + panel.h;
}

/* For a moment, so that a new difference is noticed even where it is much like the last. */
static void draw_gap_place(const Bar *bar, Vec top_right) {
    const Gap *newest = NULL;
    for (const Gap *gap = bar->hud->gaps; gap < bar->hud->gaps + bar->hud->gap_count; gap++)
        if (gap->place && (!newest || gap->age < newest->age)) newest = gap;
    if (!newest || newest->age > NEWS_TICKS || bar->hud->world->finished) return;
    TextStyle style = {ROW_TEXT * bar->unit, COLOUR_WHITE, ALIGN_CENTRE, .bold = true,
                       .middle = true};
    double width = text_measure(bar->canvas, newest->place, style).x + 2 * ROW_PADDING * bar->unit;
    Rect pill = {top_right.x - width, top_right.y, width, ROW * bar->unit};
    canvas_panel(bar->canvas, pill, pill.h / 2, backing(bar));
    text_draw(bar->canvas, newest->place, rect_centre(pill), style);
}

static void draw_gaps(const Bar *bar) {
    Vec corner = {canvas_size(bar->canvas).x - MARGIN * bar->unit, HUD_HEIGHT * bar->unit};
    if (bar->hud->gap_count > 1) corner.y = draw_gap_list(bar, corner) + GAP / 2 * bar->unit;
    draw_gap_place(bar, corner);
}

void hud_draw(Canvas *canvas, const Hud *hud) {
    double unit = canvas_scale(canvas);
    Bar bar = {canvas, hud, unit, (MARGIN + HEIGHT / 2) * unit};
    draw_presents(&bar, draw_balls(&bar, MARGIN * unit) + GAP * unit);
    if (hud->time) draw_clock(&bar);
    if (hud->time && hud->gap_count > 0) draw_gaps(&bar);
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
