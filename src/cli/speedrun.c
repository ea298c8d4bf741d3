/* The two commands of full runs, which name their course alike. */
#include "app/run/speedrun.h"
#include "app/run/lss.h"
#include "base/path.h"
#include "cli/window.h"

#include <stdlib.h>

/* Returns a status, having said what is wrong. */
static int load_course(const Call *call, Course *course) {
    char *folder = call->operand_count ? string_copy(call->operands[0]) : path_resource("levels");
    Diagnostics diagnostics = {0};
    course_load(course, folder, call_option(call, "presents") != NULL, &diagnostics);
    free(folder);
    return cli_report(&diagnostics);
}

static int run_speedrun(const Call *call) {
    Course course;
    int status = load_course(call, &course);
    App *app = status == STATUS_YES ? window_open(call, &status) : NULL;
    if (app)
        window_run(app, speedrun_screen_with(app, course));
    else
        course_free(&course);
    return status;
}

static int run_splits(const Call *call) {
    if (call_would_replace(call, "output", ".level") ||
        call_would_replace(call, "output", ".replay") || call_would_replace(call, "output", ".run"))
        return STATUS_WRONG_CALL;
    Course course;
    int status = load_course(call, &course);
    if (status != STATUS_YES) return status;

    Saves saves;
    saves_open(&saves, call->data_dir, NULL);
    Splits splits = splits_load(&saves, &course);
    Text text = {0};
    lss_format(&course, &splits, &text);

    const char *path = call_option(call, "output");
    status = cli_report_write(path, os_write_file(path, text.chars, text.length));
    if (status == STATUS_YES && splits_best(&splits) == 0)
        cli_complain("there is no finished run of %s %s yet, so %s has no split times",
                     course.title, course_category(&course), path);
    text_free(&text);
    splits_free(&splits);
    saves_close(&saves);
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
    .run = run_speedrun,
};

const Command SPLITS_COMMAND = {
    .name = "splits",
    .operands = "[DIR]",
    .most_operands = 1,
    .summary = "Export the best full run for LiveSplit",
    .details = "Times are game time. With no finished run yet, the file has the levels' names.",
    .options = {{"output", "FILE.lss", "The file to write", 'o', true},
                {.name = "presents", .help = "Export the all presents category"}},
    .run = run_splits,
};
