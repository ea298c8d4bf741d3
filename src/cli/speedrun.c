#include "cli/course.h"
#include "cli/ghosts.h"
#include "cli/window.h"
#include "store/splits.h"

static int run(const Call *call) {
    Pack pack;
    int status = call_open_course(call, &pack);
    if (status != STATUS_YES) return status;
    Diagnostics diagnostics = {0};
    splits_load_course(&pack, &diagnostics);
    status = cli_report(&diagnostics);
    Rivals rivals = {0};
    if (status == STATUS_YES) status = call_read_ghosts(call, &rivals);
    App *app = status == STATUS_YES ? window_open(call, &status) : NULL;
    if (app) {
        go_run(&app->ui, pack, call_option(call, "presents") != NULL, &rivals);
        window_run(app);
    } else {
        pack_free(&pack);
    }
    rivals_free(&rivals);
    return status;
}

const Command SPEEDRUN_COMMAND = {
    .name = "speedrun",
    .operands = "[DIR]",
    .most_operands = 1,
    .summary = "Time a run of the campaign, or of a pack's levels in name order",
    .details = "A finished run is saved as last.run in the data folder, for 'snowstack verify'.",
    .options = {{.name = "presents", .help = "Run all presents instead of any%"},
                ALL_LEVELS_OPTION,
                GHOST_OPTION,
                LIVESPLIT_OPTION},
    .run = run,
};
