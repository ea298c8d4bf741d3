/* The look that all menus share. They are laid out in units on a page of 1280 x 720, which is
 * scaled to fit the window and centred in it. Functions that draw take pixels. */
#pragma once

#include "view/canvas.h"
#include "view/text.h"

enum { PAGE_WIDTH = 1280, PAGE_HEIGHT = 720, PAGE_MIDDLE = PAGE_WIDTH / 2 };

/* Sizes of type, in units. */
enum { TYPE_SMALL = 18, TYPE_BODY = 24, TYPE_LARGE = 30, TYPE_HEADING = 40 };

static const Colour COLOUR_MIST = RGB_INIT(0xb9c3f0);  /* text that matters less */
static const Colour COLOUR_SLATE = RGB_INIT(0x565f9c); /* the same, on the white highlight */

/* From the page's units to pixels. */
Vec ui_point(const Canvas *canvas, double x, double y);
Rect ui_rect(const Canvas *canvas, double x, double y, double w, double h);

/* Bold type of `size` units, anchored at half its height. */
TextStyle ui_type(const Canvas *canvas, double size, Colour colour, Align align);

/* Darkens all that is behind a menu. */
void ui_dim(Canvas *canvas);

/* A dark panel, and the same with a cap of snow. */
void ui_card(Canvas *canvas, Rect rect);
void ui_panel(Canvas *canvas, Rect rect);

/* An arrowhead `size` pixels tall that points along `direction`, a unit vector. */
void ui_chevron(Canvas *canvas, Vec centre, double size, Vec direction, Colour colour);

/* `value`, moved towards `goal` by what is due in `seconds`. Menus glide at one pace. */
double ui_glide(double value, double goal, double seconds);
