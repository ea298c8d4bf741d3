/* The main loop: real events and the real clock, with frames paced even where vsync never waits. */
#pragma once

#include "app/app.h"

/* Runs until the player quits or the last screen closes. */
void loop_run(App *app);
