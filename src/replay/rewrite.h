/* Putting other inputs into a replay's text without disturbing what its author typed. */
#pragma once

#include "base/document.h"
#include "replay/replay.h"

/* Adds the document's text to `out`, changed so that it has the assists and inputs of `wanted`.
 * `replay` is what was read from it, with the same setup, and `level` is its level.
 *
 * A line whose ticks are as they were stays as it is. Every comment stays at its tick, or at the
 * end. Checks are made true, and a file that has none gets none. The real time and the pauses go,
 * since they tell of another performance. False where the result is past a replay's limits. */
bool replay_rewrite(Document *document, const Replay *replay, const Replay *wanted,
                    const Level *level, Text *out);
