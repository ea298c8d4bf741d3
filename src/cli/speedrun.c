#include "app/run/speedrun.h"
#include "cli/course.h"
#include "cli/window.h"

static int run(const Call *call) {
    Course course;
    int status = call_load_course(call, &course);
    App *app = status == STATUS_YES ? window_open(call, &status) : NULL;
    if (app)
        window_run(app, speedrun_screen_with(app, course));
    else
        course_free(&course);
    return status;
}

const Command SPEEDRUN_COMMAND = {
    .name = "speedrun",
    .operands = "[DIR]",
    .most_operands = 1,
    .summary = "Time a run of the campaign, or of a folder's levels in name order",
    .details = "A finished run is saved as last.run in the data folder, for 'snowstack verify'.",
    .options = {{.name = "presents", .help = "Run all presents instead of any%"}, LIVESPLIT_OPTION},
    .run = run,
};
