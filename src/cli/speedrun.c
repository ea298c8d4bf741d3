#include "cli/course.h"
#include "cli/window.h"
#include "store/splits.h"

static int run(const Call *call) {
    Pack pack;
    int status = call_open_course(call, &pack);
    if (status != STATUS_YES) return status;
    Diagnostics diagnostics = {0};
    splits_load_course(&pack, &diagnostics);
    status = cli_report(&diagnostics);
    App *app = status == STATUS_YES ? window_open(call, &status) : NULL;
    if (app) {
        go_run(&app->ui, pack, call_option(call, "presents") != NULL);
        window_run(app);
    } else {
        pack_free(&pack);
    }
    return status;
}

const Command SPEEDRUN_COMMAND = {
    .name = "speedrun",
    .operands = "[DIR]",
    .most_operands = 1,
    .summary = "Time a run of the campaign, or of a pack's levels in name order",
    .details = "A finished run is saved as last.run in the data folder, for 'snowstack verify'.",
    .options = {{.name = "presents", .help = "Run all presents instead of any%"}, LIVESPLIT_OPTION},
    .run = run,
};
