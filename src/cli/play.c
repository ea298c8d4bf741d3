#include "cli/window.h"
#include "replay/file.h"

static int check_ghost(const char *path) {
    Diagnostics diagnostics = {0};
    ReplayFile file;
    if (path && cli_read_replay(path, &file, &diagnostics)) replay_file_free(&file);
    return cli_report(&diagnostics);
}

static int run(const Call *call) {
    PlayOptions options = {
        .path = call->operands[0], .ghost = call_option(call, "ghost"), .workshop = true};
    Diagnostics diagnostics = {0};
    Level *level = cli_read_level(options.path, &diagnostics);
    int status = cli_report(&diagnostics);
    if (status == STATUS_YES) status = check_ghost(options.ghost);

    App *app = status == STATUS_YES ? window_open(call, &status) : NULL;
    if (app) {
        go_play(&app->ui, level, options);
        window_run(app);
    } else {
        level_free(level);
    }
    return status;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "LEVEL",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Play a level, which reloads when its file is saved",
    .details = "F1 shows the overlay, F2 plays the previous attempt's inputs again, and a click\n"
               "starts a practice attempt from that spot.",
    .options = {{.name = "ghost", .value = "REPLAY", .help = "Race this replay"}, LIVESPLIT_OPTION},
    .run = run,
};
