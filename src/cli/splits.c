#include "app/run/lss.h"
#include "cli/course.h"

static int run(const Call *call) {
    if (call_would_replace(call, "output", ".level") ||
        call_would_replace(call, "output", ".replay") || call_would_replace(call, "output", ".run"))
        return STATUS_WRONG_CALL;
    Course course;
    int status = call_load_course(call, &course);
    if (status != STATUS_YES) return status;
    const char *path = call_option(call, "output");
    for (size_t i = 0; i < course.paths.count; i++) {
        if (!call_would_lose(call, path, course.paths.items[i])) continue;
        course_free(&course);
        return STATUS_WRONG_CALL;
    }

    Saves saves;
    saves_open(&saves, call->data_dir, NULL);
    Splits splits = splits_load(&saves, &course);
    Text text = {0};
    lss_format(&course, &splits, &text);

    status = cli_report_write(path, os_write_output(path, text.chars, text.length));
    if (status == STATUS_YES && splits_best(&splits) == 0)
        cli_complain("there is no finished run of %s %s yet, so %s has no split times",
                     course.title, course_category(&course), path);
    text_free(&text);
    splits_free(&splits);
    saves_close(&saves);
    course_free(&course);
    return status;
}

const Command SPLITS_COMMAND = {
    .name = "splits",
    .operands = "[DIR]",
    .most_operands = 1,
    .summary = "Export the best full run for LiveSplit",
    .details = "Times are game time. With no finished run yet, the file has the levels' names.",
    .options = {{"output", "FILE.lss", "The file to write", 'o', true},
                {.name = "presents", .help = "Export the all presents category"}},
    .run = run,
};
