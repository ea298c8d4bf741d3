/* The --ghost option, which several commands have. */
#pragma once

#include "cli/command.h"
#include "play/rivals.h"

#define GHOST_OPTION                                                                               \
    { .name = "ghost", .value = "FILE", .help = "Add a replay or a full run as a ghost; up to 8" }

/* Reads each that is given. Returns a status, having said what is wrong. The rivals are to be freed
 * either way. */
int call_read_ghosts(const Call *call, Rivals *rivals);
