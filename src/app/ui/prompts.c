#include "app/ui/prompts.h"

#include "app/app.h"
#include "app/ui/style.h"

enum { KEYCAP_HEIGHT = 28, KEYCAP_TYPE = 16, KEYCAP_PADDING = 8, KEYCAP_CORNER = 7 };
enum { BAR_HEIGHT = 44, BAR_MARGIN = 14, TEXT_GAP = 9, PROMPT_PADDING = 13, PAIR_GAP = 4 };

static double keycap_width(App *app, Action action) {
    double unit = canvas_scale(app->canvas);
    Vec size = text_measure(app->canvas, input_label(&app->input, action).text,
                            ui_type(app->canvas, KEYCAP_TYPE, COLOUR_INK, ALIGN_CENTRE));
    return greater(size.x + 2 * KEYCAP_PADDING * unit, KEYCAP_HEIGHT * unit);
}

static double prompt_width(App *app, Prompt prompt) {
    if (!*prompt.text)
        return keycap_width(app, prompt.action) + PAIR_GAP * canvas_scale(app->canvas);
    TextStyle type = ui_type(app->canvas, TYPE_SMALL, COLOUR_WHITE, ALIGN_LEFT);
    return keycap_width(app, prompt.action) + text_measure(app->canvas, prompt.text, type).x +
           (TEXT_GAP + 2 * PROMPT_PADDING) * canvas_scale(app->canvas);
}

static void draw_prompt(App *app, Prompt prompt, Rect area) {
    Canvas *canvas = app->canvas;
    double unit = canvas_scale(canvas), middle = rect_centre(area).y;
    bool pointed_at = app->input.mouse_used && rect_contains(area, app->input.mouse);
    Colour colour = pointed_at ? COLOUR_GOLD : COLOUR_WHITE;
    Rect cap = {area.x + PROMPT_PADDING * unit, middle - KEYCAP_HEIGHT * unit / 2,
                keycap_width(app, prompt.action), KEYCAP_HEIGHT * unit};
    canvas_panel(canvas, cap, app->input.device == DEVICE_PAD ? cap.h / 2 : KEYCAP_CORNER * unit,
                 colour);
    text_draw(canvas, input_label(&app->input, prompt.action).text, rect_centre(cap),
              ui_type(canvas, KEYCAP_TYPE, COLOUR_INK, ALIGN_CENTRE));
    text_draw(canvas, prompt.text, vec(cap.x + cap.w + TEXT_GAP * unit, middle),
              ui_type(canvas, TYPE_SMALL, colour, ALIGN_LEFT));
}

double prompts_width(App *app, const Prompt *prompts, int count) {
    double width = 0;
    for (int i = 0; i < count; i++) width += prompt_width(app, prompts[i]);
    return width;
}

void prompts_draw_at(App *app, const Prompt *prompts, int count, Vec centre) {
    PromptBar *bar = &app->prompts;
    Rect area = rect_around(centre, prompts_width(app, prompts, count),
                            BAR_HEIGHT * canvas_scale(app->canvas));
    for (int i = 0; i < count; i++) {
        area.w = prompt_width(app, prompts[i]);
        draw_prompt(app, prompts[i], area);
        if (!bar->covered && bar->count < PROMPTS_MAX) {
            bar->areas[bar->count] = area;
            bar->actions[bar->count++] = prompts[i].action;
        }
        area.x += area.w;
    }
}

void prompts_draw(App *app, const Prompt *prompts, int count) {
    if (app->prompts.covered) return;
    double unit = canvas_scale(app->canvas), height = BAR_HEIGHT * unit;
    Vec size = canvas_size(app->canvas);
    Vec centre = {size.x / 2, size.y - BAR_MARGIN * unit - height / 2};
    double width = prompts_width(app, prompts, count) + PROMPT_PADDING * unit;
    canvas_panel(app->canvas, rect_around(centre, width, height), height / 2,
                 colour_fade(COLOUR_INK, 0.8));
    prompts_draw_at(app, prompts, count, centre);
}

Action prompts_hit(const PromptBar *bar, Vec pixel) {
    for (int i = 0; i < bar->count; i++)
        if (rect_contains(bar->areas[i], pixel)) return bar->actions[i];
    return ACTION_COUNT;
}
