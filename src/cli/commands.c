/* The table of commands, in the order in which --help lists them. */
#include "cli/command.h"

extern const Command NEW_COMMAND;
extern const Command CHECK_COMMAND;
extern const Command RENDER_COMMAND;
extern const Command SOLVE_COMMAND;
extern const Command VERIFY_COMMAND;
extern const Command TRACE_COMMAND;

/* clang-format off */
const Command *const COMMANDS[] = {
    &NEW_COMMAND,
    &CHECK_COMMAND,
    &RENDER_COMMAND,
    &SOLVE_COMMAND,
    &VERIFY_COMMAND,
    &TRACE_COMMAND,
    NULL,
};
/* clang-format on */
