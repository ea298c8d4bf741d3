/* What the commands of full runs share: an optional folder. */
#pragma once

#include "cli/command.h"
#include "store/pack.h"

/* The pack that the call names, or the campaign. */
Pack call_open_pack(const Call *call);
