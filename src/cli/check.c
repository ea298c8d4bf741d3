#include "replay/check.h"

#include "cli/command.h"
#include "level/read.h"
#include "view/coverage.h"

#include <string.h>

static void read_file(const char *path, Diagnostics *diagnostics) {
    bool piped = strcmp(path, "-") == 0;
    Document *document = piped ? document_open_standard_input(LEVEL_MAX_BYTES, diagnostics)
                               : document_open_input(path, check_size_limit(path), diagnostics);
    if (document) check_document(document, piped ? 0 : REPLAY_MAX_TICKS, coverage_check);
    document_free(document);
}

static int report_json(Diagnostics *diagnostics) {
    int status = cli_status(diagnostics);
    diagnostics_print_json(diagnostics, stdout);
    diagnostics_free(diagnostics);
    return status;
}

static void print_summary(int files, int warnings) {
    printf("%d file%s checked: ", files, plural(files));
    if (warnings > 0)
        printf("playable, with %d warning%s\n", warnings, plural(warnings));
    else
        puts("all good");
}

static int run(const Call *call) {
    bool json = call_option(call, "json");
    Strings paths = {0};
    Diagnostics of_packs = {0};
    int status = call_gather_files(call, (const char *[]){".level", NULL}, &paths, &of_packs);
    int warnings = of_packs.warnings, files = (int)paths.count;
    status = status_worse(status, (json ? report_json : cli_report)(&of_packs));
    for (int i = 0; i < files; i++) {
        Diagnostics diagnostics = {0};
        read_file(paths.items[i], &diagnostics);
        warnings += diagnostics.warnings;
        status = status_worse(status, (json ? report_json : cli_report)(&diagnostics));
    }
    strings_free(&paths);
    if (status == STATUS_YES && !json) print_summary(files, warnings);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "PATH...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Report what is wrong in levels, or in folders of them",
    .details =
        "The path - stands for standard input. The replays beside a level are played on it.\n"
        "Errors give exit status 1. Warnings alone do not.",
    .options = {{.name = "json",
                 .help = "Print a line of JSON for each message, and nothing else"}},
    .run = run,
};
