/* The table of levels that `campaign` prints. */
#pragma once

#include "base/text.h"

typedef struct ReportOptions {
    bool solve; /* time the solver from nothing */
    bool fewer; /* have it try with one ball fewer than the replay uses */
    double seconds;
    int threads;
} ReportOptions;

/* Returns whether every level reads with no warning and has both of its replays in order. */
bool report_levels(const Strings *paths, ReportOptions options);
