/* What the fuzz targets share. A broken promise asserts. */
#pragma once

#include "base/diagnostics.h"
#include "replay/replay.h"

/* libFuzzer's entry points. */
int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Only a refusal has errors, and no message holds a control character. Frees the messages. */
void exercise_messages(Diagnostics *diagnostics, bool accepted);

/* The level's source reads back to the same level, and the first ticks leave every ball finite. */
void exercise_play(const Level *level, const Replay *replay);
