/* What a waking ball wears. */
#pragma once

#include "view/canvas.h"

/* (Outfit){0} is the red scarf, with no hat. */
typedef struct Outfit {
    const char *hat; /* a file in assets/sprites/hats, or NULL */
    Colour wool, stripes;
} Outfit;

/* A ball that stands still to show it, for a menu. In pixels. */
void outfit_draw_model(Canvas *canvas, Outfit outfit, Vec centre, double radius);

/* The same, on its way. */
typedef struct Traveller {
    Vec centre;
    double radius, roll; /* the second in radians, clockwise */
    int facing;          /* -1 or 1 */
    bool has_letter;
} Traveller;

void outfit_draw_traveller(Canvas *canvas, Outfit outfit, Traveller traveller);
