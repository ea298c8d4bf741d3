#include "ui/menu.h"

#include "ui/style.h"

enum { PADDING = 24, ROW_GAP = 3, VALUE_TYPE = 21, SWITCH_WIDTH = 52, SWITCH_HEIGHT = 28 };

/* A row's colours, which swap under the highlight. */
typedef struct Inks {
    Colour text, quiet, accent, ground;
} Inks;

static double draw_switch(Canvas *canvas, const MenuItem *item, Vec right, Inks inks) {
    double unit = canvas_scale(canvas), radius = SWITCH_HEIGHT * unit / 2;
    bool on = item->amount > 0;
    Rect track = {right.x - SWITCH_WIDTH * unit, right.y - radius, SWITCH_WIDTH * unit, 2 * radius};
    canvas_panel(canvas, track, radius, on ? inks.accent : colour_fade(inks.quiet, 0.5));
    canvas_disc(canvas, vec(on ? right.x - radius : track.x + radius, right.y), radius - 4 * unit,
                inks.ground);
    Vec size = text_draw(canvas, on ? "On" : "Off", vec(track.x - 12 * unit, right.y),
                         ui_type(canvas, VALUE_TYPE, on ? inks.text : inks.quiet, ALIGN_RIGHT));
    return track.w + 12 * unit + size.x;
}

static double draw_slider(Canvas *canvas, const MenuItem *item, Vec right, Inks inks) {
    double unit = canvas_scale(canvas);
    double width = (MENU_TRACK_LENGTH + MENU_TRACK_INSET - PADDING) * unit;
    Rect track = {right.x - width, right.y - 4 * unit, MENU_TRACK_LENGTH * unit, 8 * unit};
    canvas_panel(canvas, track, track.h / 2, colour_fade(inks.quiet, 0.4));
    track.w *= item->amount;
    if (track.w > track.h) canvas_panel(canvas, track, track.h / 2, inks.accent);
    canvas_disc(canvas, vec(track.x + track.w, right.y), 11 * unit, inks.accent);
    text_draw(canvas, item->value, right, ui_type(canvas, VALUE_TYPE, inks.text, ALIGN_RIGHT));
    return width;
}

static double draw_choice(Canvas *canvas, const MenuItem *item, Vec right, Inks inks) {
    double unit = canvas_scale(canvas), arrow = 14 * unit;
    double width = (MENU_TRACK_LENGTH + MENU_TRACK_INSET - PADDING) * unit;
    ui_chevron(canvas, vec(right.x - width + arrow / 2, right.y), arrow, vec(-1, 0), inks.accent);
    ui_chevron(canvas, vec(right.x - arrow / 2, right.y), arrow, vec(1, 0), inks.accent);
    text_draw(canvas, item->value, vec(right.x - width / 2, right.y),
              ui_type(canvas, VALUE_TYPE, inks.text, ALIGN_CENTRE));
    return width;
}

/* Draws what stands at a row's right end, and returns its width. */
static double draw_value(Canvas *canvas, const MenuItem *item, Rect row, Inks inks) {
    static const double WIDEST_SHARE = 0.55;
    Vec right = {row.x + row.w, rect_centre(row).y};
    if (item->kind == MENU_SWITCH) return draw_switch(canvas, item, right, inks);
    if (item->kind == MENU_SLIDER) return draw_slider(canvas, item, right, inks);
    if (item->kind == MENU_CHOICE) return draw_choice(canvas, item, right, inks);
    if (!item->value[0]) return 0;
    TextStyle type = ui_type(canvas, VALUE_TYPE, inks.quiet, ALIGN_RIGHT);
    type.limit = row.w * WIDEST_SHARE;
    return text_draw(canvas, item->value, right, type).x;
}

static void draw_item(Canvas *canvas, const MenuItem *item, Rect row, bool lit) {
    double padding = PADDING * canvas_scale(canvas);
    Inks inks = lit ? (Inks){COLOUR_INK, COLOUR_SLATE, COLOUR_SCARF, COLOUR_WHITE}
                    : (Inks){COLOUR_WHITE, COLOUR_MIST, COLOUR_GOLD, COLOUR_INK};
    if (item->disabled) inks.text = colour_fade(inks.text, 0.45);
    row = (Rect){row.x + padding, row.y, row.w - 2 * padding, row.h};
    double taken = draw_value(canvas, item, row, inks);
    TextStyle type = ui_type(canvas, TYPE_BODY, inks.text, ALIGN_LEFT);
    type.limit = row.w - (taken > 0 ? taken + padding / 2 : 0);
    text_draw(canvas, item->label, vec(row.x, rect_centre(row).y), type);
}

static void draw_scroll_bar(Canvas *canvas, const Menu *menu, int rows) {
    double unit = canvas_scale(canvas);
    Rect bar = {menu->area.x + menu->area.w + 7 * unit, menu->area.y, 6 * unit, menu->area.h};
    canvas_panel(canvas, bar, bar.w / 2, colour_fade(COLOUR_MIST, 0.2));
    bar.y += bar.h * menu->top / menu->count;
    bar.h *= (double)rows / menu->count;
    canvas_panel(canvas, bar, bar.w / 2, COLOUR_MIST);
}

void menu_draw(const Menu *menu, Canvas *canvas) {
    if (menu->count == 0) return;
    Rect area = menu->area;
    int rows = menu_rows(menu, canvas);
    double height = MENU_ROW_HEIGHT * canvas_scale(canvas), gap = ROW_GAP * canvas_scale(canvas);
    Rect highlight = {area.x, area.y + (menu->marker - menu->top) * height + gap, area.w,
                      height - 2 * gap};
    canvas_panel(canvas, highlight, highlight.h / 2,
                 colour_fade(COLOUR_WHITE, menu->idle ? 0.12 : 1));
    for (int row = 0; row < rows; row++) {
        int index = menu->top + row;
        draw_item(canvas, &menu->items[index],
                  (Rect){area.x, area.y + row * height, area.w, height},
                  !menu->idle && fabs(menu->marker - index) < 0.5);
    }
    if (rows < menu->count) draw_scroll_bar(canvas, menu, rows);
}
