#include "base/path.h"
#include "cli/command.h"
#include "replay/file.h"

/* A replay that is named is read too, though not played. */
static void read_file(const char *path, Diagnostics *diagnostics) {
    ReplayFile file;
    if (!path_has_extension(path, ".replay"))
        level_free(cli_read_level(path, diagnostics));
    else if (cli_read_replay(path, &file, diagnostics))
        replay_file_free(&file);
}

static int run(const Call *call) {
    Strings paths = {0};
    int status = call_find_files(call, (const char *[]){".level", NULL}, &paths);
    int warnings = 0, files = (int)paths.count;
    for (int i = 0; i < files; i++) {
        Diagnostics diagnostics = {0};
        read_file(paths.items[i], &diagnostics);
        warnings += diagnostics.warnings;
        status = status_worse(status, cli_report(&diagnostics));
    }
    strings_free(&paths);
    if (status == STATUS_YES && warnings > 0)
        printf("%d file%s checked: playable, with %d warning%s\n", files, plural(files), warnings,
               plural(warnings));
    else if (status == STATUS_YES)
        printf("%d file%s checked: all good\n", files, plural(files));
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "PATH...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Report what is wrong in levels, or in folders of them",
    .details = "Errors give exit status 1. Warnings alone do not.",
    .run = run,
};
