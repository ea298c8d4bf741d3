/* The table of commands, in the order in which --help lists them. */
#include "cli/command.h"

extern const Command TITLE_COMMAND;
extern const Command PLAY_COMMAND;
extern const Command SPEEDRUN_COMMAND;
extern const Command WATCH_COMMAND;
extern const Command NEW_COMMAND;
extern const Command EDIT_COMMAND;
extern const Command CHECK_COMMAND;
extern const Command LSP_COMMAND;
extern const Command RENDER_COMMAND;
extern const Command SOLVE_COMMAND;
extern const Command PACK_COMMAND;
extern const Command VERIFY_COMMAND;
extern const Command TRACE_COMMAND;
extern const Command SPLITS_COMMAND;

/* clang-format off */
const Command *const COMMANDS[] = {
    &TITLE_COMMAND,
    &PLAY_COMMAND,
    &SPEEDRUN_COMMAND,
    &WATCH_COMMAND,
    &NEW_COMMAND,
    &EDIT_COMMAND,
    &CHECK_COMMAND,
    &LSP_COMMAND,
    &RENDER_COMMAND,
    &SOLVE_COMMAND,
    &PACK_COMMAND,
    &VERIFY_COMMAND,
    &TRACE_COMMAND,
    &SPLITS_COMMAND,
    NULL,
};
/* clang-format on */
