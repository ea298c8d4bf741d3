/* What --help and --version print. */
#pragma once

#include "cli/command.h"

/* For the nameless command, the list of them all. */
void help_print(const Command *command);
void help_print_version(void);
