/* The level's messages, each on the cell that it is about. Those about the whole level, and what
 * came of the last run, stand along the foot of the map. */
#include "screens/editor/editor.h"

#include "edit/piece.h"
#include "ui/style.h"

#include <stdlib.h>

enum { MOST_BUBBLES = 4, MOST_BANNERS = 3 };
enum { TYPE_NOTE = 15, BUBBLE_WIDTH = 300, PADDING = 8, GAP = 6, STALK = 22 }; /* layout units */

static Colour colour_of(const Note *note) {
    return note->message->severity == SEVERITY_ERROR ? COLOUR_BEHIND : COLOUR_GOLD;
}

/* As in "a plate needs 'opens'" and "this lift goes nowhere". */
static bool lacks_link(const Kind *kind, const char *message) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (!(kind->options & OPTION_BIT(option)) || !OPTIONS[option].link) continue;
        char *needs = string_format("needs '%s'", OPTIONS[option].word.name);
        bool lacks = strstr(message, needs) || strstr(message, OPTIONS[option].nothing);
        free(needs);
        if (lacks) return true;
    }
    return false;
}

/* The reader's help is for someone who types, so here the mouse's way comes first. */
static char *words_for(const Preview *preview, const Note *note, bool in_full) {
    const Blueprint *blueprint = &preview->text->blueprint;
    const char *help = in_full ? note->message->help : NULL;
    const Kind *kind = note->placed ? piece_kind_at(blueprint, note->cell) : NULL;
    if (kind && lacks_link(kind, note->message->message))
        help = kind->one_row ? "Drag from it to where its point is to be"
                             : "Drag from it to a door or a lift";
    else if (kind && kind->has_circuit && note->message->severity == SEVERITY_WARNING)
        help = "Drag from a plate to it";
    return string_format("%s%s%s", note->message->message, help ? "\n" : "", help ? help : "");
}

static Vec measure(Canvas *canvas, const char *words, double width, TextStyle *type) {
    *type = ui_type(canvas, TYPE_NOTE, COLOUR_INK, ALIGN_CENTRE);
    type->wrap = width;
    double padding = PADDING * canvas_scale(canvas);
    return vec_add(text_measure(canvas, words, *type), vec(3 * padding, 1.5 * padding));
}

static void draw_words(Canvas *canvas, const char *words, Rect rect, TextStyle type,
                       Colour colour) {
    double unit = canvas_scale(canvas);
    canvas_panel(canvas, rect_grow(rect, 2 * unit), (PADDING + 2) * unit, COLOUR_INK);
    canvas_panel(canvas, rect, PADDING * unit, colour);
    text_draw(canvas, words, rect_centre(rect), type);
}

/* Above its cell and clear of the earlier ones, or below where there is no room. */
static Rect place_bubble(Rect room, Rect cell, Vec size, const Rect *earlier, int count,
                         double unit) {
    bool above = cell.y - room.y > 2 * size.y + STALK * unit;
    Rect rect = {clamp(rect_centre(cell).x - size.x / 2, room.x + GAP * unit,
                       room.x + room.w - size.x - GAP * unit),
                 above ? cell.y - size.y - STALK * unit : cell.y + cell.h + STALK * unit, size.x,
                 size.y};
    for (int round = 0; round < count; round++)
        for (const Rect *other = earlier; other < earlier + count; other++)
            if (rect_overlaps(rect, *other))
                rect.y = above ? other->y - rect.h - GAP * unit : other->y + other->h + GAP * unit;
    return rect;
}

static void draw_on_cells(const Editor *editor, const Ui *ui) {
    Canvas *canvas = ui->canvas;
    const LevelView *view = &editor->view;
    double unit = canvas_scale(canvas);
    Rect bubbles[MOST_BUBBLES + 1];
    int count = 0;
    for (const Note *note = view->preview->notes;
         note < view->preview->notes + view->preview->messages.count; note++) {
        Rect cell = viewport_rect(&view->viewport, level_cell_box(note->cell.x, note->cell.y));
        if (!note->placed || !rect_overlaps(cell, view->room)) continue;
        canvas_outline(canvas, rect_grow(cell, 4 * unit), GAP * unit, 5 * unit, COLOUR_INK);
        canvas_outline(canvas, rect_grow(cell, 3 * unit), GAP * unit, 3 * unit, colour_of(note));
        bool pointed_at = rect_contains(cell, ui->input.mouse);
        if (editor->drag.kind != DRAG_NONE || count >= MOST_BUBBLES + pointed_at) continue;
        char *words = words_for(view->preview, note, pointed_at);
        TextStyle type;
        Rect rect =
            place_bubble(view->room, cell, measure(canvas, words, BUBBLE_WIDTH * unit, &type),
                         bubbles, count, unit);
        double top = lesser(rect.y + rect.h, cell.y + cell.h), bottom = greater(rect.y, cell.y);
        canvas_fill(canvas, (Rect){rect_centre(cell).x - unit, top, 2 * unit, bottom - top},
                    COLOUR_INK);
        draw_words(canvas, words, bubbles[count++] = rect, type, colour_of(note));
        free(words);
    }
}

/* It stands on the foot of `room`, which then ends above it. */
static void draw_banner(Canvas *canvas, Rect *room, const char *words, Colour colour) {
    TextStyle type;
    Vec size = measure(canvas, words, 0.85 * room->w, &type);
    room->h -= size.y + PADDING * canvas_scale(canvas);
    draw_words(canvas, words,
               (Rect){rect_centre(*room).x - size.x / 2, room->y + room->h, size.x, size.y}, type,
               colour);
}

/* NULL where there is nothing to tell. */
static char *words_for_run(const Editor *editor) {
    const LastRun *run = &editor->run;
    if (editor->inquiry && inquiry_status(editor->inquiry).found)
        return string_copy("There is a route. Tidying it…");
    if (editor->inquiry)
        return string_format("Looking for a route: %d s. The dot is as far as it has come.",
                             (int)inquiry_seconds(editor->inquiry));
    if (!run->caption) return NULL;
    return string_format("%s%s", run->caption,
                         run->keepable && !run->kept ? " K keeps this run." : "");
}

void notes_draw(const Editor *editor, const Ui *ui) {
    const Preview *preview = editor->view.preview;
    Rect room = editor->view.room;
    draw_on_cells(editor, ui);
    char *words = words_for_run(editor);
    if (words)
        draw_banner(ui->canvas, &room, words, editor->run.finished ? COLOUR_AHEAD : COLOUR_WHITE);
    free(words);
    int count = 0;
    for (const Note *note = preview->notes; note < preview->notes + preview->messages.count; note++)
        if (!note->placed && count++ < MOST_BANNERS)
            draw_banner(ui->canvas, &room, note->message->message, colour_of(note));
}
