/* A copy of a frame, to be drawn again while one screen gives way to another. It must be freed
 * before its canvas. */
#pragma once

#include "view/canvas.h"

typedef struct Still Still;

/* Ends the frame and keeps it. NULL where the renderer cannot give it back. */
Still *still_take(Canvas *canvas);
void still_free(Still *still);

void still_draw(Canvas *canvas, const Still *still, double opacity);
