#include "ui/prompts.h"

#include "ui/style.h"
#include "ui/ui.h"

enum { KEYCAP_HEIGHT = 28, KEYCAP_TYPE = 16, KEYCAP_PADDING = 8, KEYCAP_CORNER = 7 };
enum { BAR_HEIGHT = 44, BAR_MARGIN = 14, TEXT_GAP = 9, PROMPT_PADDING = 13, PAIR_GAP = 4 };

static double keycap_width(const Ui *ui, Action action) {
    double unit = canvas_scale(ui->canvas);
    Vec size = text_measure(ui->canvas, input_label(&ui->input, action).text,
                            ui_type(ui->canvas, KEYCAP_TYPE, COLOUR_INK, ALIGN_CENTRE));
    return greater(size.x + 2 * KEYCAP_PADDING * unit, KEYCAP_HEIGHT * unit);
}

static double prompt_width(const Ui *ui, Prompt prompt) {
    if (!*prompt.text) return keycap_width(ui, prompt.action) + PAIR_GAP * canvas_scale(ui->canvas);
    TextStyle type = ui_type(ui->canvas, TYPE_SMALL, COLOUR_WHITE, ALIGN_LEFT);
    return keycap_width(ui, prompt.action) + text_measure(ui->canvas, prompt.text, type).x +
           (TEXT_GAP + 2 * PROMPT_PADDING) * canvas_scale(ui->canvas);
}

static void draw_prompt(const Ui *ui, Prompt prompt, Rect area) {
    Canvas *canvas = ui->canvas;
    double unit = canvas_scale(canvas), middle = rect_centre(area).y;
    bool pointed_at = ui->input.mouse_used && rect_contains(area, ui->input.mouse);
    Colour colour = pointed_at ? COLOUR_GOLD : COLOUR_WHITE;
    Rect cap = {area.x + PROMPT_PADDING * unit, middle - KEYCAP_HEIGHT * unit / 2,
                keycap_width(ui, prompt.action), KEYCAP_HEIGHT * unit};
    canvas_panel(canvas, cap, ui->input.device == DEVICE_PAD ? cap.h / 2 : KEYCAP_CORNER * unit,
                 colour);
    text_draw(canvas, input_label(&ui->input, prompt.action).text, rect_centre(cap),
              ui_type(canvas, KEYCAP_TYPE, COLOUR_INK, ALIGN_CENTRE));
    text_draw(canvas, prompt.text, vec(cap.x + cap.w + TEXT_GAP * unit, middle),
              ui_type(canvas, TYPE_SMALL, colour, ALIGN_LEFT));
}

double prompts_width(const Ui *ui, const Prompt *prompts, int count) {
    double width = 0;
    for (int i = 0; i < count; i++) width += prompt_width(ui, prompts[i]);
    return width;
}

void prompts_draw_at(const Ui *ui, const Prompt *prompts, int count, Vec centre) {
    PromptBar *bar = ui->prompts;
    Rect area = rect_around(centre, prompts_width(ui, prompts, count),
                            BAR_HEIGHT * canvas_scale(ui->canvas));
    for (int i = 0; i < count; i++) {
        area.w = prompt_width(ui, prompts[i]);
        draw_prompt(ui, prompts[i], area);
        if (!bar->covered && bar->count < PROMPTS_MAX) {
            bar->areas[bar->count] = area;
            bar->actions[bar->count++] = prompts[i].action;
        }
        area.x += area.w;
    }
}

void prompts_draw(const Ui *ui, const Prompt *prompts, int count) {
    if (ui->prompts->covered) return;
    double unit = canvas_scale(ui->canvas), height = BAR_HEIGHT * unit;
    Vec size = canvas_size(ui->canvas);
    Vec centre = {size.x / 2, size.y - BAR_MARGIN * unit - height / 2};
    double width = prompts_width(ui, prompts, count) + PROMPT_PADDING * unit;
    canvas_panel(ui->canvas, rect_around(centre, width, height), height / 2,
                 colour_fade(COLOUR_INK, 0.8));
    prompts_draw_at(ui, prompts, count, centre);
}

Action prompts_hit(const PromptBar *bar, Vec pixel) {
    for (int i = 0; i < bar->count; i++)
        if (rect_contains(bar->areas[i], pixel)) return bar->actions[i];
    return ACTION_COUNT;
}
