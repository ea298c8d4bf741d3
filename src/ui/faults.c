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

static bool is_ascii(char byte) { return (byte & 0x80) == 0; }

/* Where the piece at `at` ends. A piece is an ASCII character, or else a phrase, which has to be
 * laid out whole to be joined and in order. */
static const char *piece_end(const char *at, const char *end) {
    const char *next = at + 1, *after = next;
    bool accented = is_ascii(*at) && next < end && unicode_width(utf8_next(&after, end)) == 0;
    if (is_ascii(*at) && !accented) return next;
    for (const char *ahead = next; ahead < end && (!is_ascii(*ahead) || *ahead == ' '); ahead++)
        if (*ahead != ' ') next = ahead + 1;
    return next;
}

/* The part of an excerpt's row that is still empty, in pixels. */
typedef struct Row {
    double x, end, y;
} Row;

/* Each piece takes a whole number of cells. `marker` is the colour behind them, or NULL. */
static void draw_pieces(Canvas *canvas, Row *row, const char *at, const char *end,
                        const Colour *marker) {
    double u = canvas_scale(canvas), cell = CELL * u;
    while (at < end && row->x + cell / 2 < row->end) {
        const char *next = piece_end(at, end);
        char *piece = string_format("%.*s", (int)(next - at), at);
        bool phrase = next > at + 1;
        TextStyle style = {16 * u,       marker ? COLOUR_INK : COLOUR_WHITE,
                           ALIGN_CENTRE, .limit = phrase ? row->end - row->x : 0,
                           .bold = true, .middle = true};
        double cells = phrase ? round(text_measure(canvas, piece, style).x / cell) : 1;
        Rect place = {row->x, row->y, greater(cells, 1) * cell, LINE * u};
        if (marker) canvas_fill(canvas, place, *marker);
        text_draw(canvas, piece, rect_centre(place), style);
        free(piece);
        row->x += place.w;
        at = next;
    }
}

/* On a grid, so that a map's row looks as it does in the editor, with the fault marked. */
static void draw_excerpt(Canvas *canvas, const Diagnostic *fault, Vec at) {
    enum { COLUMNS = TEXT_WIDTH / CELL - 1 };
    double u = canvas_scale(canvas);
    const char *first = fault->excerpt, *start = first + fault->caret_offset;
    int before = 0;
    for (const char *c = first; c < start;) before += unicode_width(utf8_next(&c, start));
    while (before > COLUMNS * 2 / 3) before -= unicode_width(utf8_next(&first, start));
    const char *marked = *start ? start : " ", *end = marked + SDL_max(fault->caret_length, 1);
    while (utf8_is_within_character(end)) end++;

    canvas_panel(canvas, (Rect){at.x, at.y, TEXT_WIDTH * u, LINE * u}, 6 * u, rgba(0x000000, 0.3));
    Row row = {at.x + 0.5 * CELL * u, at.x + (COLUMNS + 0.5) * CELL * u, at.y};
    Colour marker = colour_of(fault->severity);
    draw_pieces(canvas, &row, first, start, NULL);
    draw_pieces(canvas, &row, marked, end, &marker);
    draw_pieces(canvas, &row, end, end + strlen(end), NULL);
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
