/* What the commands that open a window share. */
#pragma once

#include "app/app.h"
#include "cli/command.h"
#include "screens/routes.h"

/* Every such command lists this among its options. */
#define LIVESPLIT_OPTION                                                                           \
    { .name = "livesplit", .value = "HOST:PORT", .help = "Send full runs to this LiveSplit server" }

/* NULL, having said why and set `status`, for a faulty option or where no window can be opened. */
App *window_open(const Call *call, int *status);

/* Runs the screen that has been asked for until the player quits, and closes the App. */
void window_run(App *app);
