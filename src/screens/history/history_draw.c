#include "screens/history/history.h"

#include "screens/history/slope.h"
#include "screens/parts/tally.h"
#include "ui/style.h"
#include "view/hud.h"
#include "view/sprite.h"

#include <stdlib.h>

/* On the page, in layout units. */
enum { LEFT = 104, RIGHT = 1176, TOP = 58, BODY_TOP = 184, MARGIN = 34, TAB_Y = 128 };
enum { LIST_WIDTH = 330, ROW = 53, BODY_HEIGHT = HISTORY_ROWS * ROW, GAP = 28, PADDING = 20 };
enum { TAB_WIDTH = 150, TAB_HEIGHT = 40 };

static Rect plot_area(const Canvas *canvas) {
    return ui_rect(canvas, LEFT - 12, BODY_TOP, RIGHT - LIST_WIDTH - GAP - LEFT + 12, BODY_HEIGHT);
}

static Rect row_area(const Canvas *canvas, double row) {
    return ui_rect(canvas, RIGHT - LIST_WIDTH, BODY_TOP + row * ROW, LIST_WIDTH, ROW);
}

static double tabs_left(const HistoryScreen *self) { return RIGHT - self->tab_count * TAB_WIDTH; }

static Rect tab_area(const HistoryScreen *self, const Canvas *canvas, int tab) {
    return ui_rect(canvas, tabs_left(self) + tab * TAB_WIDTH, TAB_Y - TAB_HEIGHT / 2.0, TAB_WIDTH,
                   TAB_HEIGHT);
}

int history_tab_at(const HistoryScreen *self, const Canvas *canvas, Vec pixel) {
    for (int tab = 0; tab < self->tab_count; tab++)
        if (rect_contains(tab_area(self, canvas, tab), pixel)) return tab;
    return -1;
}

int history_record_at(const HistoryScreen *self, const Canvas *canvas, Vec pixel) {
    const Records *records = history_records(self);
    if (records->count == 0) return -1;
    if (rect_contains(plot_area(canvas), pixel))
        return slope_nearest(canvas, plot_area(canvas), records, pixel.x);
    for (int row = 0; row < HISTORY_ROWS && row <= self->top; row++)
        if (rect_contains(row_area(canvas, row), pixel)) return self->top - row;
    return -1;
}

static void draw_heading(const HistoryScreen *self, Canvas *canvas) {
    text_draw(canvas, self->of_level ? "YOUR BEST TIMES" : "YOUR BEST RUNS",
              ui_point(canvas, LEFT, TAB_Y - 20), ui_type(canvas, 15, COLOUR_GOLD, ALIGN_LEFT));
    TextStyle type = ui_type(canvas, TYPE_HEADING - 6, COLOUR_WHITE, ALIGN_LEFT);
    type.limit = (tabs_left(self) - GAP - LEFT) * canvas_scale(canvas);
    text_draw(canvas, self->title, ui_point(canvas, LEFT, TAB_Y + 14), type);

    Rect all = tab_area(self, canvas, 0);
    all.w *= self->tab_count;
    canvas_panel(canvas, all, all.h / 2, rgba(0xffffff, 0.08));
    for (int tab = 0; tab < self->tab_count; tab++) {
        Rect area = tab_area(self, canvas, tab);
        bool lit = tab == self->tab;
        if (lit) canvas_panel(canvas, area, area.h / 2, COLOUR_GOLD);
        text_draw(canvas, self->tabs[tab].label, rect_centre(area),
                  ui_type(canvas, TYPE_SMALL, lit ? COLOUR_INK : COLOUR_MIST, ALIGN_CENTRE));
    }
}

/* What it gained on the one before: balls where it saved any, and otherwise time. */
static char *gain_text(const Record *record, bool first) {
    if (record->balls > 0 && (first || record->balls != record[-1].balls))
        return string_format("%d ball%s", record->balls, plural(record->balls));
    return string_copy(first ? "First" : hud_delta(record->ticks - record[-1].ticks).chars);
}

static void draw_row(const HistoryScreen *self, Canvas *canvas, int index) {
    const Record *record = &history_records(self)->items[index];
    double unit = canvas_scale(canvas), icon = 32 * unit;
    bool lit = fabs(self->ball - index) < 0.5;
    Colour strong = lit ? COLOUR_INK : record->standing ? COLOUR_GOLD : COLOUR_WHITE;
    Colour quiet = lit ? COLOUR_SLATE : COLOUR_MIST;
    Rect row = row_area(canvas, self->top - index);
    Vec at = {row.x + PADDING * unit, rect_centre(row).y};
    Medals medals = self->tabs[self->tab].medals;
    if (medals.ticks[MEDAL_GOLD] || medals.ticks[MEDAL_AUTHOR]) {
        sprite_draw(canvas, medal_sprite(medal_for(medals, record->ticks)),
                    (Rect){at.x - 6 * unit, at.y - icon / 2, icon, icon}, COLOUR_WHITE);
        at.x += icon + 4 * unit;
    }
    TextStyle time = ui_type(canvas, 21, strong, ALIGN_LEFT);
    time.tabular = true;
    text_draw(canvas, ticks_text(record->ticks).chars, vec(at.x, at.y - 9 * unit), time);
    text_draw(canvas, slope_date(record->date, DETAIL_MINUTE).chars, vec(at.x, at.y + 12 * unit),
              ui_type(canvas, 14, quiet, ALIGN_LEFT));
    char *gain = gain_text(record, index == 0);
    text_draw(canvas, gain, vec(row.x + row.w - PADDING * unit, at.y),
              ui_type(canvas, TYPE_SMALL, lit || index == 0 ? quiet : COLOUR_AHEAD, ALIGN_RIGHT));
    free(gain);
}

static void draw_list(const HistoryScreen *self, Canvas *canvas) {
    int count = (int)history_records(self)->count;
    double unit = canvas_scale(canvas);
    Rect highlight = row_area(canvas, clamp(self->top - self->ball, 0, HISTORY_ROWS - 1));
    canvas_panel(canvas, rect_grow(highlight, -unit), 16 * unit, COLOUR_WHITE);
    for (int index = self->top; index >= 0 && index > self->top - HISTORY_ROWS; index--)
        draw_row(self, canvas, index);
    if (count <= HISTORY_ROWS) return;

    Rect bar = ui_rect(canvas, RIGHT + 10, BODY_TOP, 6, BODY_HEIGHT), thumb = bar;
    thumb.h = greater(bar.h * HISTORY_ROWS / count, ROW * unit / 2);
    thumb.y += (bar.h - thumb.h) * (count - 1 - self->top) / (count - HISTORY_ROWS);
    canvas_panel(canvas, bar, bar.w / 2, colour_fade(COLOUR_MIST, 0.2));
    canvas_panel(canvas, thumb, bar.w / 2, COLOUR_MIST);
}

/* In the sky, which the hill falls away from. */
static void draw_summary(const Records *records, Canvas *canvas) {
    double unit = canvas_scale(canvas);
    Rect area = plot_area(canvas);
    Vec at = {area.x + area.w - PADDING * unit, area.y + 28 * unit};
    const Record *first = records->items, *last = first + records->count - 1;
    int64_t gained = ticks_to_milliseconds(first->ticks - last->ticks);
    Text text = {0};
    if (first == last)
        text_add(&text, "Beat this time, and both are kept");
    else if (first->balls > last->balls)
        text_add_format(&text, "From %d balls to %d", first->balls, last->balls);
    else if (gained > 0)
        text_add_format(&text, "%s s faster", number_text((double)gained / 1000, 3).chars);
    if (first != last)
        text_add_format(&text, "%s%d bests", text.length ? " in " : "", (int)records->count);
    text_draw(canvas, text.chars, at, ui_type(canvas, TYPE_SMALL + 2, COLOUR_WHITE, ALIGN_RIGHT));
    text_free(&text);
}

static void draw_nothing_yet(const HistoryScreen *self, Canvas *canvas) {
    double middle = BODY_TOP + BODY_HEIGHT / 2.0;
    sprite_draw(canvas, "ball/icon", ui_rect(canvas, PAGE_MIDDLE - 48, middle - 124, 96, 96),
                COLOUR_WHITE);
    text_draw(canvas, "No times yet", ui_point(canvas, PAGE_MIDDLE, middle + 6),
              ui_type(canvas, TYPE_LARGE, COLOUR_WHITE, ALIGN_CENTRE));
    text_draw(canvas,
              self->of_level ? "Finish this level with no assist, and every best is kept here."
                             : "Finish this run with no assist, and every best is kept here.",
              ui_point(canvas, PAGE_MIDDLE, middle + 46),
              ui_type(canvas, TYPE_SMALL, COLOUR_MIST, ALIGN_CENTRE));
}

static void draw_prompts(const HistoryScreen *self, const Ui *ui) {
    size_t records = history_records(self)->count;
    Prompt prompts[6];
    int count = 0;
    if (records > 0) prompts[count++] = (Prompt){ACTION_CONFIRM, "Watch"};
    if (self->tab_count > 1) {
        prompts[count++] = (Prompt){ACTION_MENU_LEFT, ""};
        prompts[count++] = (Prompt){ACTION_MENU_RIGHT, "Category"};
    }
    if (records > HISTORY_ROWS) {
        prompts[count++] = (Prompt){ACTION_STEP_BACK, "Older"};
        prompts[count++] = (Prompt){ACTION_STEP_FORWARD, "Newer"};
    }
    prompts[count++] = (Prompt){ACTION_BACK, "Back"};
    prompts_draw(ui, prompts, count);
}

void history_draw(const Screen *screen, const Ui *ui) {
    const HistoryScreen *self = (const HistoryScreen *)screen;
    const Records *records = history_records(self);
    Canvas *canvas = ui->canvas;
    ui_dim(canvas);
    ui_panel(canvas, ui_rect(canvas, LEFT - MARGIN, TOP, RIGHT - LEFT + 2 * MARGIN,
                             BODY_TOP + BODY_HEIGHT + MARGIN - TOP));
    draw_heading(self, canvas);
    if (records->count > 0) {
        slope_draw(canvas, plot_area(canvas), records, self->tabs[self->tab].medals, self->ball);
        draw_summary(records, canvas);
        draw_list(self, canvas);
    } else {
        draw_nothing_yet(self, canvas);
    }
    draw_prompts(self, ui);
}
