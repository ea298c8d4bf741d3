/* The SVG files of assets/sprites, by name: "present", "ui/medal". Each is rasterised at the size
 * and angle at which it is drawn, so it is sharp on any display. A file needs a viewBox, and its
 * gradients need gradientUnits="userSpaceOnUse". A missing one is reported once and left out. */
#pragma once

#include "base/text.h"
#include "view/canvas.h"

typedef struct SpritePose {
    Vec centre;
    Vec size;     /* of the viewBox, in pixels. A negative width mirrors it */
    double angle; /* radians, clockwise */
    Colour tint;  /* multiplies its colours and opacity: COLOUR_WHITE for none */
} SpritePose;

typedef struct SpriteName {
    char chars[64];
} SpriteName;

SpriteName sprite_name(const char *format, ...) PRINTF_LIKE(1, 2);

/* Does not report one that is missing. */
bool sprite_exists(Canvas *canvas, const char *name);

/* Sprites of the world are drawn at 100 units to a tile, round an anchor at their origin. This is
 * the pose that puts the anchor at `at`, with a tile `tile.x` by `tile.y` pixels large. */
SpritePose sprite_anchored(Canvas *canvas, const char *name, Vec at, Vec tile, double angle);

/* As large as fits in `rect` with its own proportions, and centred there. */
void sprite_draw(Canvas *canvas, const char *name, Rect rect, Colour tint);

void sprite_draw_posed(Canvas *canvas, const char *name, SpritePose pose);
