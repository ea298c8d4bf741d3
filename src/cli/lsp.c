#include "cli/command.h"
#include "lsp/server.h"

static int run(const Call *call) {
    (void)call;
    return lsp_serve(stdin, stdout, SNOWSTACK_VERSION) ? STATUS_YES : STATUS_NO;
}

const Command LSP_COMMAND = {
    .name = "lsp",
    .operands = "",
    .summary = "Be a text editor's language server for levels and replays",
    .details = "An editor starts this, and speaks to it on standard input and output.\n"
               "docs/editors.md has the lines that set one up.",
    .options = {{.name = "stdio", .help = "Changes nothing; some editors add it"}},
    .run = run,
};
