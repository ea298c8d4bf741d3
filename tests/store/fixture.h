/* A store on real files, and attempts to give it. */
#pragma once

#include "replay/replay.h"
#include "store/store.h"
#include "support/files.h"

/* As the game starts one. Every control exists but "no-such-key". */
void store_start(Store *store, const char *folder);

/* Takes all of the store's reports, and returns whether one was of that kind, on a file whose name
 * holds `name`. */
bool reported(Store *store, ReportKind kind, const char *name);

/* Those buttons for so many ticks, and then Right as far as the pole. */
Replay finish_after(const Level *level, Buttons buttons, int ticks);
