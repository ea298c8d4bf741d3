#include "store/lss.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char *lss_name(const char *title) {
    char *visible = string_visible(title);
    Text name = {0};
    for (const char *at = visible; *at; at++) {
        if (strncmp(at, "\xef\xbf\xbe", 3) == 0 || strncmp(at, "\xef\xbf\xbf", 3) == 0)
            at += 2; /* U+FFFE and U+FFFF */
        else
            text_add_char(&name, *at);
    }
    free(visible);
    return text_take(&name);
}

/* A title is text whatever it holds. */
static void add_escaped(Text *out, const char *title) {
    char *name = lss_name(title);
    for (const char *at = name; *at; at++) {
        if (*at == '&')
            text_add(out, "&amp;");
        else if (*at == '<')
            text_add(out, "&lt;");
        else if (*at == '>')
            text_add(out, "&gt;");
        else
            text_add_char(out, *at);
    }
    free(name);
}

static void add_clock(Text *out, const char *tag, int64_t ms) {
    enum { MS_A_DAY = 24 * 3600000 };
    if (ms <= 0) return;
    text_add_format(out, "<%s>", tag);
    if (ms >= MS_A_DAY) text_add_format(out, "%d.", (int)(ms / MS_A_DAY));
    text_add_format(out, "%02d:%02d:%02d.%03d0000</%s>", (int)(ms / 3600000 % 24),
                    (int)(ms / 60000 % 60), (int)(ms / 1000 % 60), (int)(ms % 1000), tag);
}

static void add_time(Text *out, RunTime time) {
    add_clock(out, "RealTime", llround(time.seconds * 1000));
    add_clock(out, "GameTime", ticks_to_milliseconds(time.ticks));
}

static void add_date(Text *out, const char *attribute, int64_t date) {
    char text[sizeof "12/31/2026 23:59:59"];
    const struct tm *parts = gmtime(&(time_t){(time_t)date});
    if (parts && strftime(text, sizeof text, "%m/%d/%Y %H:%M:%S", parts) > 0)
        text_add_format(out, " %s=\"%s\"", attribute, text);
}

/* Attempts are numbered from 1, and a segment's history refers to them by that. */
static void add_attempts(Text *out, const RunLog *log, int levels) {
    text_add(out, log->count > 0 ? "  <AttemptHistory>\n" : "  <AttemptHistory />\n");
    for (size_t i = 0; i < log->count; i++) {
        const LoggedRun *run = &log->runs[i];
        text_add_format(out, "    <Attempt id=\"%d\"", (int)i + 1);
        if (run->date > 0) {
            add_date(out, "started", run->date);
            add_date(out, "ended", run->date + llround(run->seconds));
        }
        text_add(out, ">");
        if (run->count == levels) add_time(out, run->totals[levels - 1]);
        text_add(out, "</Attempt>\n");
    }
    if (log->count > 0) text_add(out, "  </AttemptHistory>\n");
}

/* A segment's real time is known only where that of both its ends is. */
static RunTime time_between(RunTime start, RunTime end) {
    bool known = end.seconds > 0 && (start.ticks == 0 || start.seconds > 0);
    return (RunTime){end.ticks - start.ticks, known ? end.seconds - start.seconds : 0};
}

static RunTime best_total(const Splits *splits, int level) {
    if (level < 0) return (RunTime){0};
    return (RunTime){splits->levels[level].best, splits->levels[level].best_seconds};
}

/* Lowers `gold` to each segment, as LiveSplit changes any history that beats the gold. */
static char *segment_history(const RunLog *log, int level, RunTime *gold) {
    Text lines = {0};
    for (size_t i = 0; i < log->count; i++) {
        const LoggedRun *run = &log->runs[i];
        if (level >= run->count) continue;
        RunTime time =
            time_between(level ? run->totals[level - 1] : (RunTime){0}, run->totals[level]);
        if (gold->ticks == 0 || time.ticks < gold->ticks) gold->ticks = time.ticks;
        if (time.seconds > 0 && (gold->seconds == 0 || time.seconds < gold->seconds))
            gold->seconds = time.seconds;
        text_add_format(&lines, "        <Time id=\"%d\">", (int)i + 1);
        add_time(&lines, time);
        text_add(&lines, "</Time>\n");
    }
    return text_take(&lines);
}

static void add_segment(Text *out, const char *title, const Splits *splits, const RunLog *log,
                        int level) {
    RunTime best = best_total(splits, level);
    RunTime gold = {splits->levels[level].gold,
                    time_between(best_total(splits, level - 1), best).seconds};
    char *history = segment_history(log, level, &gold);
    text_add(out, "    <Segment>\n      <Name>");
    add_escaped(out, title);
    text_add(out, "</Name>\n      <Icon />\n      <SplitTimes>\n"
                  "        <SplitTime name=\"Personal Best\">");
    add_time(out, best);
    text_add(out, "</SplitTime>\n      </SplitTimes>\n      <BestSegmentTime>");
    add_time(out, gold);
    text_add(out, "</BestSegmentTime>\n");
    if (*history)
        text_add_format(out, "      <SegmentHistory>\n%s      </SegmentHistory>\n", history);
    else
        text_add(out, "      <SegmentHistory />\n");
    text_add(out, "    </Segment>\n");
    free(history);
}

void lss_format(const Pack *pack, bool all_presents, const Splits *splits, const RunLog *log,
                Text *out) {
    text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Run version=\"1.7.0\">\n"
                  "  <GameIcon />\n  <GameName>Snowstack</GameName>\n  <CategoryName>");
    add_escaped(out, pack->info.title);
    text_add_format(out,
                    " %s</CategoryName>\n  <Offset>00:00:00</Offset>\n"
                    "  <AttemptCount>%d</AttemptCount>\n",
                    category_label(all_presents), splits->attempts);
    add_attempts(out, log, pack->count);
    text_add(out, "  <Segments>\n");
    for (int i = 0; i < pack->count; i++) add_segment(out, pack->levels[i].title, splits, log, i);
    text_add(out, "  </Segments>\n  <AutoSplitterSettings />\n</Run>\n");
}
