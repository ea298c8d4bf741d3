#include "screens/speedrun/splits_panel.h"

#include "screens/parts/tally.h"
#include "ui/style.h"
#include "view/hud.h"
#include "view/motion.h"
#include "view/text.h"

/* In layout units. */
enum { PANEL_WIDTH = 286, PANEL_ROW = 24, PANEL_ROWS = 6, PADDING = 14 };
enum { CARD_WIDTH = 940, CARD_HEIGHT = 540, MARGIN = 36, SIDE_WIDTH = 330, CARD_ROW = 36 };
enum { SNOW_ROOM = 12, CARD_ITEMS = 3 }; /* a longer menu makes the card taller */

static void draw_star(Canvas *canvas, Vec centre, double radius) {
    enum { CORNERS = 10 };
    Vec corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        double angle = i * TURN / CORNERS;
        corners[i] = vec_step(centre, vec(sin(angle), -cos(angle)), i % 2 ? radius * 0.45 : radius);
    }
    canvas_polygon(canvas, corners, CORNERS, COLOUR_GOLD);
}

/* A level that is done shows this run's total; one that is not, the best run's. The level in play
 * shows a difference only once it is behind. */
static void draw_row(Canvas *canvas, const RunTimer *timer, int level, Rect row) {
    bool done = level < timer->level, current = level == timer->level;
    bool gold = splits_beat_gold(timer, level);
    int best = timer->earlier.levels[level].best, total = run_timer_total(timer, level);
    double size = row.h * 0.58, y = rect_centre(row).y, right = row.x + row.w;
    if (current)
        canvas_panel(canvas, (Rect){row.x - size / 2, row.y, row.w + size, row.h}, size / 2,
                     rgba(0xffffff, 0.16));

    TextStyle style = {size,           done || current ? COLOUR_WHITE : COLOUR_MIST,
                       ALIGN_RIGHT,    .bold = true,
                       .middle = true, .tabular = true};
    double taken =
        text_draw(canvas, best_time_text(done ? total : best).chars, vec(right, y), style).x;
    right -= greater(taken, 4.3 * size) + size * 0.7;
    Colour name_colour = style.colour;
    if (best && (done || (current && total > best))) {
        style.colour = gold ? COLOUR_GOLD : hud_delta_colour(total - best);
        right -=
            text_draw(canvas, hud_delta(total - best).chars, vec(right, y), style).x + size / 4;
    }
    if (gold) {
        draw_star(canvas, vec(right - size / 2, y), size / 2);
        right -= size * 1.2;
    }
    text_draw(canvas, timer->pack->levels[level].title, vec(row.x, y),
              (TextStyle){size, name_colour, .limit = floor(right - row.x), .bold = true,
                          .middle = true});
}

static void draw_pair(Canvas *canvas, const char *label, const char *value, Rect row,
                      Colour colour) {
    double y = rect_centre(row).y;
    TextStyle style = {row.h * 0.58, colour, ALIGN_RIGHT, .bold = true, .middle = true};
    double taken = text_draw(canvas, value, vec(row.x + row.w, y), style).x;
    style.align = ALIGN_LEFT;
    style.limit = row.w - taken - style.size;
    text_draw(canvas, label, vec(row.x, y), style);
}

static void draw_rule(Canvas *canvas, Rect row) {
    double u = canvas_scale(canvas);
    canvas_fill(canvas, (Rect){row.x, row.y - 4 * u, row.w, greater(u, 1)}, rgba(0xffffff, 0.18));
}

void splits_panel_draw(const Ui *ui, const RunTimer *timer) {
    Canvas *canvas = ui->canvas;
    const Pack *pack = timer->pack;
    double u = canvas_scale(canvas);
    int rows = pack->count < PANEL_ROWS ? pack->count : PANEL_ROWS;
    int first = clamp_int(timer->level - (PANEL_ROWS - 3), 0, pack->count - rows);
    int lines = rows + 2 + (timer->livesplit != NULL);
    Rect panel = {24 * u, (HUD_HEIGHT + 6) * u, PANEL_WIDTH * u, (lines * PANEL_ROW + 32) * u};
    canvas_panel(canvas, panel, 16 * u, colour_fade(COLOUR_INK, 0.82));

    Rect row = {panel.x + PADDING * u, panel.y + 8 * u, panel.w - 2 * PADDING * u, PANEL_ROW * u};
    char heading[160], attempts[32];
    snprintf(heading, sizeof heading, "%s · %s", pack->info.title,
             category_label(timer->run.all_presents));
    snprintf(attempts, sizeof attempts, "#%d", timer->earlier.attempts + 1);
    draw_pair(canvas, heading, attempts, row, COLOUR_GOLD);
    row.y += row.h + 8 * u;
    draw_rule(canvas, row);
    for (int i = 0; i < rows; i++, row.y += row.h)
        draw_row(canvas, timer, i == rows - 1 ? pack->count - 1 : first + i, row);
    row.y += 8 * u;
    draw_rule(canvas, row);
    draw_pair(canvas, "Sum of bests", best_time_text(run_timer_sum_of_bests(timer)).chars, row,
              COLOUR_MIST);
    row.y += row.h;
    if (timer->livesplit)
        draw_pair(canvas, "LiveSplit", livesplit_status(timer->livesplit), row, COLOUR_MIST);
}

static void draw_total(Canvas *canvas, const RunTimer *timer, Vec at) {
    double u = canvas_scale(canvas);
    const Pack *pack = timer->pack;
    int total = run_timer_total(timer, pack->count), best = splits_best(&timer->earlier);
    char text[160];
    snprintf(text, sizeof text, "RUN COMPLETE · %s", category_label(timer->run.all_presents));
    text_draw(canvas, text, at, (TextStyle){15 * u, COLOUR_GOLD, .bold = true});
    text_draw(canvas, pack->info.title, vec(at.x, at.y + 22 * u),
              (TextStyle){34 * u, COLOUR_WHITE, .limit = SIDE_WIDTH * u, .bold = true});
    text_draw(canvas, ticks_text(total).chars, vec(at.x, at.y + 84 * u),
              (TextStyle){56 * u, COLOUR_WHITE, .bold = true, .tabular = true});

    NumberText delta = hud_delta(total - best);
    if (timer->assists)
        snprintf(text, sizeof text, "Assisted, so not a best");
    else if (timer->new_best)
        snprintf(text, sizeof text, best ? "New best!  %s" : "First finish!", delta.chars);
    else
        snprintf(text, sizeof text, best ? "%s against your best" : "Not saved", delta.chars);
    text_draw(canvas, text, vec(at.x, at.y + 156 * u),
              (TextStyle){19 * u, timer->new_best ? COLOUR_AHEAD : COLOUR_MIST, .bold = true});

    Rect row = {at.x, at.y + 206 * u, SIDE_WIDTH * u, 30 * u};
    draw_pair(canvas, "Best run", best_time_text(timer->new_best ? total : best).chars, row,
              COLOUR_MIST);
    row.y += row.h;
    draw_pair(canvas, "Sum of bests", best_time_text(run_timer_sum_of_bests(timer)).chars, row,
              COLOUR_MIST);
    row.y += row.h;
    draw_pair(canvas, "Attempts", number_text(run_timer_attempts(timer), 0).chars, row,
              COLOUR_MIST);
}

static Rect card_of(const Canvas *canvas, const Menu *menu) {
    double u = canvas_scale(canvas);
    double height = CARD_HEIGHT + greater(menu->count - CARD_ITEMS, 0) * MENU_ROW_HEIGHT;
    return rect_around(vec_scale(canvas_size(canvas), 0.5), CARD_WIDTH * u, height * u);
}

void splits_summary_place(Menu *menu, const Canvas *canvas, double seconds) {
    double u = canvas_scale(canvas), height = menu->count * MENU_ROW_HEIGHT * u;
    Rect inside = rect_grow(card_of(canvas, menu), -MARGIN * u);
    menu_place(menu, canvas, (Rect){inside.x, inside.y + inside.h - height, SIDE_WIDTH * u, height},
               seconds);
}

void splits_summary_draw(const Ui *ui, const RunTimer *timer, const Menu *menu, int first) {
    Canvas *canvas = ui->canvas;
    double u = canvas_scale(canvas);
    int count = timer->pack->count;
    Rect card = card_of(canvas, menu);
    Rect inside = rect_grow(card, -MARGIN * u);
    ui_panel(canvas, (Rect){card.x, card.y - SNOW_ROOM * u, card.w, card.h + SNOW_ROOM * u});
    draw_total(canvas, timer, vec(inside.x, inside.y));
    menu_draw(menu, canvas);

    Rect list = {inside.x + (SIDE_WIDTH + MARGIN) * u, inside.y, 0, inside.h};
    list.w = inside.x + inside.w - list.x;
    canvas_panel(canvas, list, 16 * u, rgba(0xffffff, 0.07));
    Rect row = {list.x + 22 * u, list.y + 16 * u, list.w - 44 * u, CARD_ROW * u};
    for (int i = first; i < count && i < first + SPLITS_SUMMARY_ROWS; i++, row.y += row.h)
        draw_row(canvas, timer, i, row);
    if (count <= SPLITS_SUMMARY_ROWS) return;
    Prompt prompts[] = {{ACTION_MENU_LEFT, ""}, {ACTION_MENU_RIGHT, "More levels"}};
    prompts_draw_at(ui, prompts, 2, vec(rect_centre(list).x, list.y + list.h - 26 * u));
}
