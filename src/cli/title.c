#include "cli/window.h"

static int run(const Call *call) {
    int status = STATUS_YES;
    App *app = window_open(call, &status);
    if (!app) return status;
    go_to_title(&app->ui);
    window_run(app);
    return status;
}

const Command TITLE_COMMAND = {
    .name = "",
    .operands = "",
    .summary = "Open the title screen",
    .options = {LIVESPLIT_OPTION},
    .run = run,
};
