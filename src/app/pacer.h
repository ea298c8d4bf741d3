/* Says when the next frame should start. It reads no clock. Start from (Pacer){0}.
 *
 * A press is timed truly only while the loop waits for events, and not while it draws or waits for
 * the display. So with vsync a frame starts as late as it can and still make the next refresh. */
#pragma once

#include "ui/display.h"

typedef struct FrameTimes {
    double started;
    double drawn; /* it was handed to the display */
    double shown; /* that call returned: with vsync, at a refresh */
} FrameTimes;

typedef struct Pacer {
    double deadline;  /* the last answer */
    double refreshed; /* when the display took the last frame */
    double drawing;   /* how long the slowest of the recent frames took to draw */
    double unseen;    /* a guess at how long the GPU needs after that, learnt from late frames */
    double last_late; /* when such a frame was shown */
} Pacer;

/* Takes the frame that has just ended. Frames are paced even where vsync never waits. */
double pacer_next(Pacer *pacer, FrameTimes frame, FrameRate rate);
