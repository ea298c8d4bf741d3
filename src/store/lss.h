/* LiveSplit's splits file. Ticks are its game time, beside real time where that is known. */
#pragma once

#include "store/run_log.h"
#include "store/splits.h"

/* Adds the whole file: a segment for each level, with whatever times there are. */
void lss_format(const Pack *pack, bool all_presents, const Splits *splits, const RunLog *log,
                Text *out);

/* A title as LiveSplit reads it back, without what XML forbids. For the caller to free(). */
char *lss_name(const char *title);
