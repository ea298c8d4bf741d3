#include "app/screens/screens.h"
#include "cli/window.h"

static int run(const Call *call) {
    int status = STATUS_YES;
    App *app = window_open(call, &status);
    if (app) window_run(app, title_screen(app));
    return status;
}

const Command TITLE_COMMAND = {
    .name = "",
    .operands = "",
    .summary = "Open the title screen",
    .options = {LIVESPLIT_OPTION},
    .run = run,
};
