/* The finish: the camera draws back, and all who stayed behind wake and cheer. */
#pragma once

#include "view/frame.h"

/* From 0, asleep, to 1. Those nearest the pole wake first, and a snowman's own balls at once. */
double cheer_of(const Frame *frame, int ball);

/* How far a cheering ball has hopped, in tiles. A stack hops as one. */
double cheer_hop(const Frame *frame, int ball);

/* What the camera ends on, and the way there from `close`. */
Viewport cheer_destination(const Frame *frame, const Viewport *close);
Viewport cheer_viewport(const Frame *frame, const Viewport *close);

/* A portrait of each who is too small to be made out, or too far off to be in view. */
void cheer_draw_portraits(const Frame *frame);
