#include "ui/sheet.h"

#include "ui/style.h"

enum { MARGIN = 26, HEADING_HEIGHT = 100, HEADING_MIDDLE = 60, ABOVE_PROMPTS = 22 };

Rect sheet_room(const Canvas *canvas, double width, double height) {
    double top = (PAGE_HEIGHT - HEADING_HEIGHT - height - MARGIN) / 2 - ABOVE_PROMPTS;
    return ui_rect(canvas, PAGE_MIDDLE - width / 2, top + HEADING_HEIGHT, width, height);
}

void sheet_draw(Canvas *canvas, const char *heading, Rect room) {
    double unit = canvas_scale(canvas), top = room.y - HEADING_HEIGHT * unit;
    ui_dim(canvas);
    ui_panel(canvas, (Rect){room.x - MARGIN * unit, top, room.w + 2 * MARGIN * unit,
                            room.h + (HEADING_HEIGHT + MARGIN) * unit});
    TextStyle type = ui_type(canvas, TYPE_HEADING - 4, COLOUR_GOLD, ALIGN_CENTRE);
    type.limit = room.w;
    text_draw(canvas, heading, vec(rect_centre(room).x, top + HEADING_MIDDLE * unit), type);
}

void sheet_place_menu(Menu *menu, const Canvas *canvas, SheetMenu size, double seconds) {
    double height = lesser(menu->count, size.most_rows) * MENU_ROW_HEIGHT;
    Rect room = sheet_room(canvas, size.width, height + size.foot);
    menu_place(menu, canvas, sheet_take(canvas, &room, height), seconds);
}

Rect sheet_draw_menu(const Menu *menu, Canvas *canvas, const char *heading, double foot) {
    Rect area = menu->area, below = {area.x, area.y + area.h, area.w, foot * canvas_scale(canvas)};
    sheet_draw(canvas, heading, (Rect){area.x, area.y, area.w, area.h + below.h});
    menu_draw(menu, canvas);
    return below;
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
