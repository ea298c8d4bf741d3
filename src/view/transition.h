/* The wipe between two screens: a snowdrift that sweeps across from the left. */
#pragma once

#include "view/canvas.h"

/* Draws over the frame. From 0 to 1 it covers the old screen, which is wholly hidden at 1; from 1
 * to 2 it uncovers the new one. */
void transition_draw(Canvas *canvas, double progress);
