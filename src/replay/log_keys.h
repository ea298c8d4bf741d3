/* The keys of [replay] that hold a PlayLog. Private to this module. */
#pragma once

#include "base/document.h"
#include "replay/play_log.h"

typedef enum LogKey {
    LOG_DATE,
    LOG_VERSION,
    LOG_PLAYER,
    LOG_REAL_TIME,
    LOG_BEGAN_AT,
    LOG_PAUSE, /* the only one that may be repeated */
    LOG_KEY_COUNT,
} LogKey;

#define LOG_KEY_NAMES "date", "version", "player", "real-time", "began-at", "pause"

void log_key_read(Document *document, LogKey key, Entry entry, PlayLog *log);

/* `run_start` is the log of the first attempt of its run, or NULL for a replay that is alone. */
void log_keys_format(const PlayLog *log, const PlayLog *run_start, Text *out);
