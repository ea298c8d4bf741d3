/* LiveSplit's splits file. Times are the game's clock, so they are written as game time. */
#pragma once

#include "store/splits.h"

/* Adds the whole file: a segment for each level, with whatever times there are. */
void lss_format(const Pack *pack, bool all_presents, const Splits *splits, Text *out);

/* A title as LiveSplit reads it back, without what XML forbids. For the caller to free(). */
char *lss_name(const char *title);
