/* The SVG files of assets/sprites, by name: "present", "ui/medal". Each is rasterised at the size
 * and angle at which it is drawn, so it is sharp on any display. A file needs a viewBox, and its
 * gradients need gradientUnits="userSpaceOnUse". A missing one is reported once and left out. */
#pragma once

#include "view/canvas.h"

typedef struct SpritePose {
    Vec centre;
    Vec size;     /* of the viewBox, in pixels. A negative width mirrors it */
    double angle; /* radians, clockwise */
    Colour tint;  /* multiplies its colours and opacity: COLOUR_WHITE for none */
} SpritePose;

/* As large as fits in `rect` with its own proportions, and centred there. */
void sprite_draw(Canvas *canvas, const char *name, Rect rect, Colour tint);

void sprite_draw_posed(Canvas *canvas, const char *name, SpritePose pose);
