/* A transition: a still of the screens as they were, giving way to the live ones. */
#pragma once

#include "ui/screen.h"
#include "view/canvas.h"

typedef struct Wipe Wipe;

/* Keeps what has just been drawn. NULL where the renderer cannot give it back. */
Wipe *wipe_new(Canvas *canvas, Transition transition);
void wipe_free(Wipe *wipe);

/* False once it is over. */
bool wipe_advance(Wipe *wipe, double seconds);

/* Over the live screens. */
void wipe_draw(const Wipe *wipe, Canvas *canvas);
