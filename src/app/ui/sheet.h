/* The frame of a menu screen: all behind is dimmed, and a panel in the middle holds a heading. */
#pragma once

#include "view/canvas.h"

/* Sizes are in layout units, for what goes under the heading. Returns that room, in pixels. */
Rect sheet_draw(Canvas *canvas, const char *heading, double width, double height);

/* A few quiet lines, centred in `room`. */
void sheet_note(Canvas *canvas, const char *text, Rect room);

/* Takes that many layout units off the top of `room`, and returns them. */
Rect sheet_take(const Canvas *canvas, Rect *room, double height);
