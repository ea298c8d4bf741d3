/* What the commands of full runs share: an optional folder or .snowpack. */
#pragma once

#include "cli/command.h"
#include "store/pack.h"

/* The pack that the call names, or the campaign. Returns a status, and only with STATUS_YES a pack
 * to free. */
int call_open_pack(const Call *call, Pack *pack);

/* The same, cut down to its main road unless the call has --all. */
int call_open_course(const Call *call, Pack *pack);

#define ALL_LEVELS_OPTION                                                                          \
    { .name = "all", .help = "Take in the side levels, and all after the ending" }
