/* The look of time running backwards: frost round the picture's edge, and streaks like a tape's. */
#pragma once

#include "view/frame.h"

/* `strength` is from 0 to 1. */
void rewind_draw(const Frame *frame, double strength);
