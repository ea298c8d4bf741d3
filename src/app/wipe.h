/* A transition: a still of the screens as they were, giving way to the live ones. */
#pragma once

#include "app/screen.h"
#include "view/canvas.h"

typedef struct Wipe Wipe;

/* Keeps what has just been drawn. NULL where the renderer cannot give it back. */
Wipe *wipe_new(Canvas *canvas, Transition transition);
void wipe_free(Wipe *wipe);

/* Draws over the live screens, `seconds` further on. False once it is over. */
bool wipe_draw(Wipe *wipe, Canvas *canvas, double seconds);
