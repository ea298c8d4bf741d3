#include "cli/ghosts.h"
#include "cli/window.h"

static int run(const Call *call) {
    const char *path = call->operands[0];
    Diagnostics diagnostics = {0};
    Recording *recording = cli_read_recording(path, &diagnostics);
    int status = cli_report(&diagnostics);
    Rivals rivals = {0};
    if (status == STATUS_YES) status = call_read_ghosts(call, &rivals);

    App *app = status == STATUS_YES ? window_open(call, &status) : NULL;
    if (app) {
        go_watch(&app->ui, recording, path, (WatchOptions){.rivals = &rivals});
        window_run(app);
    } else {
        recording_free(recording);
    }
    rivals_free(&rivals);
    return status;
}

const Command WATCH_COMMAND = {
    .name = "watch",
    .operands = "REPLAY",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Play a replay or a full run back in the window",
    .details =
        "When the replay or its level is saved, it reloads and returns to the same tick,\n"
        "or to the last line that reads '; break'. F7 shows the ball's numbers and the input\n"
        "lines, T takes over, and F8 saves that back into the file.",
    .options = {GHOST_OPTION, LIVESPLIT_OPTION},
    .run = run,
};
