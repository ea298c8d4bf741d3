#include "ui/faults.h"

#include "base/encoding.h"
#include "base/path.h"
#include "view/hud.h"
#include "view/text.h"

#include <stdlib.h>
#include <string.h>

/* In layout units. */
enum { PANEL_WIDTH = 900, PADDING = 26, HEADING = 62, CELL = 12, LINE = 27, GAP = 12, FOOT = 76 };
enum { GUTTER = 58, TEXT_WIDTH = PANEL_WIDTH - 2 * PADDING - GUTTER };

static Colour colour_of(Severity severity) {
    return severity == SEVERITY_ERROR ? COLOUR_BEHIND : COLOUR_GOLD;
}

static int character_length(const char *at) {
    const char *next = at;
    utf8_next(&next, at + strlen(at) + 1);
    return (int)(next - at);
}

/* On a grid, so that a map's row looks as it does in the editor, with the fault marked. */
static void draw_excerpt(Canvas *canvas, const Diagnostic *fault, Vec at) {
    enum { COLUMNS = TEXT_WIDTH / CELL - 1 };
    double u = canvas_scale(canvas);
    const char *start = fault->excerpt + fault->caret_offset, *end = start + fault->caret_length;
    int before = utf8_count(fault->excerpt, (size_t)fault->caret_offset);
    const char *c = fault->excerpt;
    for (; before > COLUMNS * 2 / 3; before--) c += character_length(c);

    canvas_panel(canvas, (Rect){at.x, at.y, TEXT_WIDTH * u, LINE * u}, 6 * u, rgba(0x000000, 0.3));
    for (int column = 0; column < COLUMNS; column++, c += character_length(c)) {
        Rect cell = {at.x + (column + 0.5) * CELL * u, at.y, CELL * u, LINE * u};
        bool marked = c == start || (c > start && c < end);
        if (marked) canvas_fill(canvas, cell, colour_of(fault->severity));
        if (!*c) break;
        char character[8];
        snprintf(character, sizeof character, "%.*s", character_length(c), c);
        text_draw(canvas, character, rect_centre(cell),
                  (TextStyle){16 * u, marked ? COLOUR_INK : COLOUR_WHITE, ALIGN_CENTRE,
                              .bold = true, .middle = true});
    }
}

/* Returns its height; with `visible` false, it only measures. */
static double draw_fault(Canvas *canvas, const Diagnostic *fault, Vec at, bool visible) {
    double u = canvas_scale(canvas), x = at.x + GUTTER * u, y = at.y;
    TextStyle style = {18 * u, COLOUR_WHITE, .wrap = TEXT_WIDTH * u, .bold = true};
    char *message = string_format("%s: %s", fault->severity == SEVERITY_ERROR ? "Error" : "Warning",
                                  fault->message);
    style.colour = colour_of(fault->severity);
    if (visible) text_draw(canvas, message, vec(x, y), style);
    y += text_measure(canvas, message, style).y + 4 * u;
    free(message);

    if (fault->excerpt) {
        char line[16];
        snprintf(line, sizeof line, "%d", fault->line);
        TextStyle number = {16 * u, rgba(0xffffff, 0.7), ALIGN_RIGHT, .bold = true, .middle = true};
        if (visible) text_draw(canvas, line, vec(x - 12 * u, y + LINE * u / 2), number);
        if (visible) draw_excerpt(canvas, fault, vec(x, y));
        y += (LINE + 4) * u;
    }
    if (fault->help) {
        style = (TextStyle){16 * u, rgba(0xffffff, 0.85), .wrap = TEXT_WIDTH * u};
        if (visible) text_draw(canvas, fault->help, vec(x, y), style);
        y += text_measure(canvas, fault->help, style).y;
    }
    return y - at.y + GAP * u;
}

static void draw_heading(Canvas *canvas, const Diagnostics *faults, const char *outcome,
                         Rect panel) {
    double u = canvas_scale(canvas), y = panel.y + 33 * u;
    int count = faults->errors ? faults->errors : faults->warnings;
    char *heading = string_format("%d %s%s in %s", count, faults->errors ? "error" : "warning",
                                  plural(count), path_name(faults->items[0].path));
    text_draw(canvas, heading, vec(panel.x + PADDING * u, y),
              (TextStyle){23 * u, COLOUR_WHITE, .limit = 500 * u, .bold = true, .middle = true});
    text_draw(canvas, outcome, vec(panel.x + panel.w - PADDING * u, y),
              (TextStyle){16 * u, rgba(0xffffff, 0.75), ALIGN_RIGHT, .middle = true});
    free(heading);
}

void faults_draw(const Ui *ui, const Diagnostics *faults, const char *outcome) {
    if (faults->count == 0) return;
    Canvas *canvas = ui->canvas;
    double u = canvas_scale(canvas);
    Rect panel = {(canvas_size(canvas).x - PANEL_WIDTH * u) / 2, (HUD_HEIGHT + 8) * u,
                  PANEL_WIDTH * u, (HEADING + GAP) * u};
    size_t fitting = 0;
    for (; fitting < faults->count; fitting++) {
        double height = draw_fault(canvas, &faults->items[fitting], vec(0, 0), false);
        bool fits = panel.y + panel.h + height < canvas_size(canvas).y - (FOOT + LINE) * u;
        if (!fits && fitting > 0) break;
        panel.h += height;
    }
    int unseen = faults->errors + faults->warnings - (int)fitting;
    if (unseen > 0) panel.h += LINE * u;

    canvas_panel(canvas, panel, 20 * u, COLOUR_INK);
    canvas_outline(canvas, panel, 20 * u, 2 * u,
                   colour_of(faults->errors ? SEVERITY_ERROR : SEVERITY_WARNING));
    draw_heading(canvas, faults, outcome, panel);
    Vec at = {panel.x + PADDING * u, panel.y + HEADING * u};
    for (size_t i = 0; i < fitting; i++) at.y += draw_fault(canvas, &faults->items[i], at, true);
    if (unseen > 0) {
        char more[32];
        snprintf(more, sizeof more, "and %d more", unseen);
        text_draw(canvas, more, vec(at.x + GUTTER * u, at.y),
                  (TextStyle){16 * u, COLOUR_WHITE, .bold = true});
    }
}
