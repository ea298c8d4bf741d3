/* How `verify` puts its results: a line for people, or one of JSON. */
#pragma once

#include "replay/run.h"

void verdict_print_replay(const char *path, const Replay *replay, const Level *level,
                          Verdict verdict, bool json);

/* `stages` has a verdict for each stage of the run. */
void verdict_print_run(const char *path, const Run *run, const StageVerdict *stages, bool json);
