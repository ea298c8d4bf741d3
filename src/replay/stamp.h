/* Writing a replay's checks anew without disturbing what its author typed. */
#pragma once

#include "base/document.h"
#include "replay/replay.h"

/* Adds the document's text to `out` with its `check` lines renewed, and every other line as it
 * is. As input lines are never split, a check follows the first one to end in each second, and the
 * last. `replay` is what was read from that document. */
void replay_stamp(Document *document, const Replay *replay, const Level *level, Text *out);
