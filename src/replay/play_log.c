#include "replay/play_log.h"

#include "base/date.h"
#include "base/mem.h"
#include "base/text.h"

#include <assert.h>
#include <math.h>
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

NumberText real_time_text(double seconds) { return number_time(llround(seconds * 1000)); }

char *play_summary_describe(PlaySummary summary) {
    static const char BETWEEN[] = ", ";
    const PlayLog *log = summary.first;
    Text text = {0};
    if (summary.pauses > 0 || summary.real_time > 0)
        text_add_format(&text, "%s%d pause%s", BETWEEN, summary.pauses, plural(summary.pauses));
    if (summary.real_time > 0)
        text_add_format(&text, "%sreal time %s", BETWEEN, real_time_text(summary.real_time).chars);
    if (log->date > 0)
        text_add_format(&text, "%s%.*s", BETWEEN, DATE_DAY_LENGTH, date_text(log->date).chars);
    if (*log->version) text_add_format(&text, "%sversion %s", BETWEEN, log->version);
    if (*log->player) text_add_format(&text, "%sby %s", BETWEEN, log->player);
    char *words = string_visible(text.length ? text.chars + strlen(BETWEEN) : "");
    text_free(&text);
    return words;
}
