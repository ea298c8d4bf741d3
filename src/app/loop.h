/* The main loop: real events and the real clock, with frames paced even where vsync never waits. */
#pragma once

#include "app/app.h"
#include "app/pacer.h"

typedef struct Loop {
    App *app;
    double origin;    /* of the game's clock, in os_seconds() */
    FrameTimes frame; /* of the last loop_frame() */
} Loop;

Loop loop_start(App *app);

/* One frame: takes the events that are waiting, advances and draws. It waits for nothing, so a host
 * with a loop of its own, such as a browser, may call it. False once the game is over. */
bool loop_frame(Loop *loop);

/* Takes the events that are waiting, for a host that knows when they happened. None is dated before
 * the last frame or event. */
void loop_take_events(Loop *loop, double seconds_ago);

/* Runs frames, and waits between them, until the game is over. */
void loop_run(App *app);
