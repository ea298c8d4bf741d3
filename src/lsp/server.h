/* A language server for levels and replays. docs/editors.md says what it offers. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Answers an editor until it says "exit" or its stream ends. Returns whether it said "shutdown"
 * first. Both streams must be binary. */
bool lsp_serve(FILE *in, FILE *out, const char *version);
