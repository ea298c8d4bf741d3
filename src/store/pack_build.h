/* Gathers the files of a pack from its folder. Each call returns false after errors, which name the
 * files at fault, and then leaves nothing to free. The bundle always has a pack.txt with a title.
 */
#pragma once

#include "base/mount.h"
#include "store/pack.h"

/* Every level and replay as it is, sound or not: for installing. */
bool pack_gather(const Pack *pack, Bundle *bundle, Diagnostics *diagnostics);

/* For sharing. Every level must be sound, and have a replay that finishes it; other replays are
 * left out, with a warning. This loads the pack. */
bool pack_gather_proven(Pack *pack, Bundle *bundle, Diagnostics *diagnostics);
