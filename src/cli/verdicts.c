#include "cli/verdicts.h"

#include "base/date.h"

#include <stdlib.h>
#include <string.h>

enum { SECONDS_DECIMALS = 3 };

static void add_names(Text *out, unsigned assists, const char *quote, const char *between) {
    const char *before = "";
    for (int i = 0; i < ASSIST_COUNT; i++) {
        if (!(assists & 1U << i)) continue;
        text_add_format(out, "%s%s%s%s", before, quote, ASSIST_NAMES[i], quote);
        before = between;
    }
}

void verdict_add_assists(Text *out, unsigned assists) {
    text_add(out, "assisted (");
    add_names(out, assists, "", ", ");
    text_add_char(out, ')');
}

void verdict_add_json_text(Text *out, const char *key, const char *text) {
    text_add_format(out, ",\"%s\":", key);
    if (text && *text)
        text_add_json(out, text);
    else
        text_add(out, "null");
}

void verdict_add_json_play(Text *out, PlaySummary play) {
    const PlayLog *log = play.first;
    NumberText real_time = number_text(play.real_time, SECONDS_DECIMALS);
    text_add_format(out, ",\"pauses\":%d,\"real_time\":%s", play.pauses,
                    play.real_time > 0 ? real_time.chars : "null");
    verdict_add_json_text(out, "player", log->player);
    verdict_add_json_text(out, "date", log->date ? date_text(log->date).chars : NULL);
    verdict_add_json_text(out, "version", log->version);
}

/* Opens an object, and adds the fields that every one has. */
static void open_json(Text *out, const char *key, const char *name, const Result *result) {
    Verdict verdict = result->verdict;
    text_add_format(out, "{\"%s\":", key);
    text_add_json(out, name);
    text_add_format(
        out,
        ",\"finished\":%s,\"ticks\":%d,\"time\":\"%s\",\"hash\":\"%s\",\"level_hash\":\"%s\","
        "\"balls_used\":%d,\"presents\":%d,\"assisted\":%s,\"assists\":[",
        verdict.finished ? "true" : "false", verdict.ticks, ticks_text(verdict.ticks).chars,
        number_hex(verdict.hash).chars, number_hex(result->level_hash).chars, verdict.balls_used,
        verdict.presents, result->assists ? "true" : "false");
    add_names(out, result->assists, "\"", ",");
    if (verdict.diverged)
        text_add_format(out, "],\"diverged_at\":%d", verdict.failed.tick);
    else
        text_add(out, "],\"diverged_at\":null");
    text_add_format(out, ",\"rules\":%d", verdict.rules);
    verdict_add_json_play(out, result->play);
}

static void add_json_identity(Text *out, const Identity *identity) {
    verdict_add_json_text(out, "official", identity->same ? identity->same->id : NULL);
    verdict_add_json_text(out, "release", identity->same ? identity->same->release : NULL);
    verdict_add_json_text(out, "modified", identity->modified ? identity->modified->id : NULL);
    text_add(out, ",\"changes\":[");
    for (size_t i = 0; i < identity->changes.count; i++) {
        if (i) text_add_char(out, ',');
        text_add_json(out, identity->changes.items[i]);
    }
    text_add_char(out, ']');
}

static void add_replay_json(Text *out, const Submission *submission) {
    open_json(out, "file", submission->path, &submission->total);
    verdict_add_json_text(out, "title", submission->total.level->title);
    add_json_identity(out, &submission->total.identity);
    text_add_char(out, '}');
}

static void add_run_json(Text *out, const Submission *submission) {
    const Run *run = submission->run;
    const ListedCourse *course = submission->course;
    open_json(out, "file", submission->path, &submission->total);
    verdict_add_json_text(out, "title", run->title);
    verdict_add_json_text(out, "official", course ? course->id : NULL);
    verdict_add_json_text(out, "release", course ? course->levels[0]->release : NULL);
    text_add_format(out, ",\"category\":\"%s\",\"levels\":[", RUN_CATEGORIES[run->all_presents]);
    for (size_t i = 0; i < run->stage_count; i++) {
        if (i) text_add_char(out, ',');
        open_json(out, "title", run->stages[i].level->title, &submission->stages[i]);
        add_json_identity(out, &submission->stages[i].identity);
        text_add_format(out, ",\"attempts\":%d}", (int)run->stages[i].attempt_count);
    }
    text_add(out, "]}");
}

static void add_sentence(Text *out, const char *name, const Result *result) {
    Verdict verdict = result->verdict;
    text_add_visible(out, name, strlen(name));
    if (verdict.diverged)
        text_add_format(out, ": diverged at tick %d", verdict.failed.tick);
    else
        text_add_format(out, ": %s %s (%d tick%s), %d ball%s, %d present%s",
                        verdict.finished ? "finished in" : "not finished after",
                        ticks_text(verdict.ticks).chars, verdict.ticks, plural(verdict.ticks),
                        verdict.balls_used, plural(verdict.balls_used), verdict.presents,
                        plural(verdict.presents));
    if (!result->assists) return;
    text_add(out, ", ");
    verdict_add_assists(out, result->assists);
}

static void add_level(Text *out, const Result *result) {
    text_add(out, "; ");
    identity_describe(&result->identity, result->level, out);
}

static void add_play(Text *out, PlaySummary play) {
    char *words = play_summary_describe(play);
    if (*words) text_add_format(out, "; %s", words);
    free(words);
}

static void add_replay_line(Text *out, const Submission *submission) {
    add_sentence(out, submission->path, &submission->total);
    add_level(out, &submission->total);
    add_play(out, submission->total.play);
}

static void add_run_lines(Text *out, const Submission *submission) {
    const Run *run = submission->run;
    for (size_t i = 0; i < run->stage_count; i++) {
        const Result *stage = &submission->stages[i];
        int restarts = (int)run->stages[i].attempt_count - 1, pauses = stage->play.pauses;
        text_add_format(out, "%3d. ", (int)i + 1);
        add_sentence(out, stage->level->title, stage);
        if (restarts > 0) text_add_format(out, ", %d restart%s", restarts, plural(restarts));
        if (pauses > 0) text_add_format(out, ", %d pause%s", pauses, plural(pauses));
        add_level(out, stage);
        text_add_char(out, '\n');
    }
    int levels = (int)run->stage_count;
    add_sentence(out, submission->path, &submission->total);
    text_add_format(out, "; %s, %d level%s, course %s", RUN_CATEGORIES[run->all_presents], levels,
                    plural(levels), number_hex(submission->total.level_hash).chars);
    text_add(out, "; ");
    course_describe(submission->course, out);
    add_play(out, submission->total.play);
}

void verdict_print(const Submission *submission, bool json) {
    Text text = {0};
    if (submission->run)
        (json ? add_run_json : add_run_lines)(&text, submission);
    else
        (json ? add_replay_json : add_replay_line)(&text, submission);
    puts(text_string(&text));
    text_free(&text);
}
