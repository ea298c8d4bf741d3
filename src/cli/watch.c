#include "app/play/watch.h"
#include "cli/window.h"

static int run(const Call *call) {
    const char *path = call->operands[0];
    Diagnostics diagnostics = {0};
    Reel *reel = reel_open(path, 0, &diagnostics);
    int status = cli_report(&diagnostics);

    App *app = reel ? window_open(call, &status) : NULL;
    if (app)
        window_run(app, watch_screen_with(app, reel, path));
    else
        reel_close(reel);
    return status;
}

const Command WATCH_COMMAND = {
    .name = "watch",
    .operands = "REPLAY",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Play a replay or a full run back in the window",
    .details = "When the replay or its level is saved, it reloads and returns to the same tick.",
    .options = {LIVESPLIT_OPTION},
    .run = run,
};
