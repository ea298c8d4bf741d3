#include "replay/log_keys.h"

#include "base/date.h"
#include "base/value.h"
#include "replay/replay.h"

static const char *const NAMES[LOG_KEY_COUNT] = {LOG_KEY_NAMES};

/* Only game time is held to a day: a game may be left paused for months. */
static const double LONGEST_SECONDS = 1e9;
enum { DECIMALS = 3 };

static void read_date(Document *document, Entry entry, int64_t *date) {
    if (!date_parse(value_bare(entry.value), date))
        diagnostic_help(document_error(document, entry.value, "this is not a date"),
                        "for example: date = 2026-12-24T18:30:00Z");
}

static void read_pause(Document *document, Entry entry, PlayLog *log) {
    Span rest = value_bare(entry.value), first;
    int tick = 0;
    double seconds = 0;
    if (!span_next_word(&rest, &first) || span_trim(rest).length == 0) {
        diagnostic_help(
            document_error(document, entry.value, "'pause' takes a tick, and a length in seconds"),
            "for example: pause = 360 2.5");
        return;
    }
    if (span_starts_with(rest, ",")) rest = span_after(rest, 1);
    if (!value_int(document, (Entry){entry.key, first}, 0, REPLAY_MAX_TICKS, &tick) ||
        !value_seconds(document, (Entry){entry.key, span_trim(rest)}, 0, LONGEST_SECONDS, &seconds))
        return;
    if (log->pause_count > 0 && tick < log->pauses[log->pause_count - 1].tick)
        document_error(document, first, "pauses must be in the order of their ticks");
    else
        play_log_pause(log, tick, seconds);
}

void log_key_read(Document *document, LogKey key, Entry entry, PlayLog *log) {
    if (key == LOG_DATE) read_date(document, entry, &log->date);
    if (key == LOG_VERSION) value_text(document, entry, log->version, sizeof log->version);
    if (key == LOG_PLAYER) value_text(document, entry, log->player, sizeof log->player);
    if (key == LOG_REAL_TIME) value_seconds(document, entry, 0, LONGEST_SECONDS, &log->real_time);
    if (key == LOG_BEGAN_AT) value_seconds(document, entry, 0, LONGEST_SECONDS, &log->began_at);
    if (key == LOG_PAUSE) read_pause(document, entry, log);
}

static void write_seconds(Text *out, LogKey key, double seconds) {
    if (seconds > 0) entry_write(out, NAMES[key], number_text(seconds, DECIMALS).chars);
}

void log_keys_format(const PlayLog *log, const PlayLog *run_start, Text *out) {
    if (*log->player) entry_write(out, NAMES[LOG_PLAYER], log->player);
    if (log->date > 0) entry_write(out, NAMES[LOG_DATE], date_text(log->date).chars);
    if (*log->version) entry_write(out, NAMES[LOG_VERSION], log->version);
    if (run_start) write_seconds(out, LOG_BEGAN_AT, log->began_at - run_start->began_at);
    write_seconds(out, LOG_REAL_TIME, log->real_time);
    for (size_t i = 0; i < log->pause_count; i++)
        text_add_format(out, "%s = %d %s\n", NAMES[LOG_PAUSE], log->pauses[i].tick,
                        number_text(log->pauses[i].seconds, DECIMALS).chars);
}
