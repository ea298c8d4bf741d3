#include "app/ui/sheet.h"

#include "app/ui/style.h"

enum { MARGIN = 26, HEADING_HEIGHT = 100, HEADING_MIDDLE = 60, ABOVE_PROMPTS = 22 };

Rect sheet_draw(Canvas *canvas, const char *heading, double width, double height) {
    double left = PAGE_MIDDLE - width / 2, whole = HEADING_HEIGHT + height + MARGIN;
    double top = (PAGE_HEIGHT - whole) / 2 - ABOVE_PROMPTS;
    ui_dim(canvas);
    ui_panel(canvas, ui_rect(canvas, left - MARGIN, top, width + 2 * MARGIN, whole));
    TextStyle type = ui_type(canvas, TYPE_HEADING - 4, COLOUR_GOLD, ALIGN_CENTRE);
    type.limit = width * canvas_scale(canvas);
    text_draw(canvas, heading, ui_point(canvas, PAGE_MIDDLE, top + HEADING_MIDDLE), type);
    return ui_rect(canvas, left, top + HEADING_HEIGHT, width, height);
}

void sheet_note(Canvas *canvas, const char *text, Rect room) {
    TextStyle type = ui_type(canvas, TYPE_SMALL, COLOUR_MIST, ALIGN_CENTRE);
    type.wrap = room.w;
    text_draw(canvas, text, rect_centre(room), type);
}

Rect sheet_take(const Canvas *canvas, Rect *room, double height) {
    Rect taken = {room->x, room->y, room->w, height * canvas_scale(canvas)};
    room->y += taken.h;
    room->h -= taken.h;
    return taken;
}
