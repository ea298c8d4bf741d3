#include "play/notices.h"

#include "replay/replay.h"
#include "view/text.h"

#include <stdlib.h>

static const double TITLE_SECONDS = 2.6, TITLE_FADE_SECONDS = 0.4;

void notice_status(const Ui *ui, const char *text, const Prompt *prompts, int count) {
    Canvas *canvas = ui->canvas;
    double u = canvas_scale(canvas);
    TextStyle style = {.size = 19 * u, .colour = COLOUR_GOLD, .bold = true, .middle = true};
    double label = text_measure(canvas, text, style).x;
    double rest = prompts_width(ui, prompts, count);
    Vec centre = {canvas_size(canvas).x / 2, canvas_size(canvas).y - 42 * u};
    Rect pill = rect_around(centre, label + rest + 44 * u, 44 * u);
    canvas_panel(canvas, pill, 22 * u, colour_fade(COLOUR_INK, 0.86));
    text_draw(canvas, text, vec(pill.x + 22 * u, centre.y), style);
    prompts_draw_at(ui, prompts, count, vec(pill.x + label + 32 * u + rest / 2, centre.y));
}

void notice_card(const Ui *ui, const char *heading, const Prompt *prompts, int count) {
    Canvas *canvas = ui->canvas;
    double u = canvas_scale(canvas);
    TextStyle style = {.size = 32 * u,
                       .colour = COLOUR_WHITE,
                       .align = ALIGN_CENTRE,
                       .bold = true,
                       .middle = true};
    double row = prompts_width(ui, prompts, count);
    double width = greater(row, text_measure(canvas, heading, style).x) + 72 * u;
    Vec centre = {canvas_size(canvas).x / 2, 160 * u};
    canvas_panel(canvas, rect_around(centre, width, 120 * u), 24 * u, colour_fade(COLOUR_INK, 0.9));
    text_draw(canvas, heading, vec(centre.x, centre.y - 22 * u), style);
    prompts_draw_at(ui, prompts, count, vec(centre.x, centre.y + 26 * u));
}

void notice_title(Canvas *canvas, const Level *level, double age) {
    double shown = clamp((TITLE_SECONDS - age) / TITLE_FADE_SECONDS, 0, 1);
    if (shown == 0) return;
    double u = canvas_scale(canvas);
    TextStyle style = {.size = 24 * u,
                       .colour = colour_fade(COLOUR_WHITE, shown),
                       .align = ALIGN_CENTRE,
                       .limit = 480 * u,
                       .bold = true,
                       .middle = true};
    char *text = *level->author ? string_format("%s, by %s", level->title, level->author)
                                : string_copy(level->title);
    Vec centre = {canvas_size(canvas).x / 2, (44 - 16 * (1 - shown)) * u};
    Rect pill = rect_around(centre, text_measure(canvas, text, style).x + 56 * u, 44 * u);
    canvas_panel(canvas, pill, 22 * u, colour_fade(COLOUR_INK, 0.7 * shown));
    text_draw(canvas, text, centre, style);
    free(text);
}

static void draw_arrow(Canvas *canvas, Vec centre, Vec way, double size, Colour colour) {
    Vec back = vec_step(centre, way, -0.6 * size), side = vec_right(way);
    Vec points[] = {vec_step(back, side, size), vec_step(centre, way, 0.6 * size),
                    vec_step(back, side, -size)};
    canvas_stroke(canvas, points, 3, size / 2, colour);
}

void notice_buttons(Canvas *canvas, const World *world, double lift) {
    static const struct {
        Buttons button;
        double width;
        Vec arrow;
        const char *label;
    } KEYS[] = {
        {BUTTON_LEFT, 34, {-1, 0}, NULL},      {BUTTON_DOWN, 34, {0, 1}, NULL},
        {BUTTON_RIGHT, 34, {1, 0}, NULL},      {BUTTON_JUMP, 60, {0, 0}, "Jump"},
        {BUTTON_FREEZE, 68, {0, 0}, "Freeze"}, {BUTTON_TUCK, 56, {0, 0}, "Tuck"},
    };
    double u = canvas_scale(canvas);
    Rect key = {24 * u, canvas_size(canvas).y - (59 + lift) * u, 0, 34 * u};
    for (int i = 0; i < BUTTON_COUNT; i++, key.x += key.w + 5 * u) {
        if (!buttons_under(KEYS[i].button, world->rules)) continue;
        bool lit = world->held & KEYS[i].button;
        Colour ink = lit ? COLOUR_INK : colour_fade(COLOUR_WHITE, 0.85);
        key.w = KEYS[i].width * u;
        canvas_panel(canvas, key, 9 * u, lit ? COLOUR_GOLD : colour_fade(COLOUR_INK, 0.8));
        if (!lit) canvas_outline(canvas, key, 9 * u, 1.5 * u, colour_fade(COLOUR_WHITE, 0.25));
        if (KEYS[i].label)
            text_draw(canvas, KEYS[i].label, rect_centre(key),
                      (TextStyle){15 * u, ink, ALIGN_CENTRE, .bold = true, .middle = true});
        else
            draw_arrow(canvas, rect_centre(key), KEYS[i].arrow, 6 * u, ink);
    }
}
