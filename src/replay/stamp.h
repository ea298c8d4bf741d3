/* Writing a replay's checks anew without disturbing what its author typed. */
#pragma once

#include "base/document.h"
#include "replay/replay.h"

/* Adds the document's text to `out`, with a true hash in each `check` and every other line as it
 * is. Input lines are never split: a check is added after the first to end in each second, and
 * after the last that is played. `replay` is what was read from that document. Returns whether
 * anything changed. */
bool replay_stamp(Document *document, const Replay *replay, const Level *level, Text *out);
