#include "replay/play_log.h"

#include "base/mem.h"

#include <assert.h>
#include <stdlib.h>

void play_log_pause(PlayLog *log, int tick, double seconds) {
    LoggedPause *last = log->pause_count ? &log->pauses[log->pause_count - 1] : NULL;
    assert(!last || last->tick <= tick);
    if (last && last->tick == tick) {
        last->seconds += seconds;
        return;
    }
    log->pauses =
        mem_reserve(log->pauses, &log->pause_capacity, log->pause_count + 1, sizeof(LoggedPause));
    log->pauses[log->pause_count++] = (LoggedPause){tick, seconds};
}

double play_log_paused_seconds(const PlayLog *log) {
    double seconds = 0;
    for (size_t i = 0; i < log->pause_count; i++) seconds += log->pauses[i].seconds;
    return seconds;
}

bool play_log_is_stepped(const PlayLog *log) {
    for (size_t first = 0, last = STEPPING_PAUSES - 1; last < log->pause_count; first++, last++)
        if (log->pauses[last].tick - log->pauses[first].tick <= STEPPING_TICKS) return true;
    return false;
}

void play_log_truncate(PlayLog *log, int tick) {
    while (log->pause_count > 0 && log->pauses[log->pause_count - 1].tick > tick)
        log->pause_count--;
}

PlayLog play_log_copy(const PlayLog *log) {
    PlayLog copy = *log;
    copy.pauses = mem_copy(log->pauses, log->pause_count, sizeof(LoggedPause));
    copy.pause_capacity = copy.pause_count;
    return copy;
}

void play_log_free(PlayLog *log) {
    free(log->pauses);
    *log = (PlayLog){0};
}
