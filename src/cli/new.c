#include "base/os.h"
#include "cli/command.h"
#include "level/read.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int run(const Call *call) {
    const char *path = call->operands[0];
    int error = os_create_file(path, LEVEL_STARTER, strlen(LEVEL_STARTER));
    if (error == EEXIST) {
        cli_complain("%s already exists, and was left as it is; choose another name", path);
        return STATUS_WRONG_CALL;
    }
    if (error) return cli_report_write(path, error);

    char *name = string_visible(path);
    printf("Wrote %s. Open it in a text editor, and try it with 'snowstack play'.\n", name);
    free(name);
    return STATUS_YES;
}

const Command NEW_COMMAND = {
    .name = "new",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Write a commented starter level",
    .details = "A file that exists is never overwritten.",
    .run = run,
};
