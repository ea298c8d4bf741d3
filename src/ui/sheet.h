/* The frame of a menu screen: all behind is dimmed, and a panel in the middle holds a heading. */
#pragma once

#include "ui/menu.h"

/* The room under the heading, in pixels, for contents of that size in layout units. */
Rect sheet_room(const Canvas *canvas, double width, double height);

/* The sheet round that room. */
void sheet_draw(Canvas *canvas, const char *heading, Rect room);

/* A sheet that holds a menu, with room at its foot. Sizes are in layout units. */
typedef struct SheetMenu {
    double width;
    int most_rows;
    double foot;
} SheetMenu;

/* As menu_place() and menu_draw(). The second returns the room at the foot. */
void sheet_place_menu(Menu *menu, const Canvas *canvas, SheetMenu size, double seconds);
Rect sheet_draw_menu(const Menu *menu, Canvas *canvas, const char *heading, double foot);

/* A few quiet lines, centred in `room`. */
void sheet_note(Canvas *canvas, const char *text, Rect room);

/* Takes that many layout units off the top of `room`, and returns them. */
Rect sheet_take(const Canvas *canvas, Rect *room, double height);
