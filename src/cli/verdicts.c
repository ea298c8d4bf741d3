#include "cli/verdicts.h"

#include "base/hash.h"

#include <string.h>

static void add_names(Text *out, unsigned assists, const char *quote, const char *between) {
    const char *before = "";
    for (int i = 0; i < ASSIST_COUNT; i++) {
        if (!(assists & 1U << i)) continue;
        text_add_format(out, "%s%s%s%s", before, quote, ASSIST_NAMES[i], quote);
        before = between;
    }
}

/* The fields of an object, without its braces. */
static void add_json(Text *out, Verdict verdict, uint64_t level_hash, unsigned assists) {
    text_add_format(
        out,
        "\"finished\":%s,\"ticks\":%d,\"time\":\"%s\",\"hash\":\"%s\",\"level_hash\":\"%s\","
        "\"balls_used\":%d,\"presents\":%d,\"assisted\":%s,\"assists\":[",
        verdict.finished ? "true" : "false", verdict.ticks, ticks_text(verdict.ticks).chars,
        number_hex(verdict.hash).chars, number_hex(level_hash).chars, verdict.balls_used,
        verdict.presents, assists ? "true" : "false");
    add_names(out, assists, "\"", ",");
    if (verdict.diverged)
        text_add_format(out, "],\"diverged_at\":%d", verdict.failed.tick);
    else
        text_add(out, "],\"diverged_at\":null");
    text_add_format(out, ",\"rules\":%d", verdict.rules);
}

static void open_json(Text *out, const char *key, const char *name) {
    text_add_format(out, "{\"%s\":", key);
    text_add_json(out, name);
    text_add_char(out, ',');
}

static void add_sentence(Text *out, const char *name, Verdict verdict, unsigned assists) {
    text_add_visible(out, name, strlen(name));
    if (verdict.diverged)
        text_add_format(out, ": diverged at tick %d", verdict.failed.tick);
    else
        text_add_format(out, ": %s %s (%d tick%s), %d ball%s, %d present%s",
                        verdict.finished ? "finished in" : "not finished after",
                        ticks_text(verdict.ticks).chars, verdict.ticks, plural(verdict.ticks),
                        verdict.balls_used, plural(verdict.balls_used), verdict.presents,
                        plural(verdict.presents));
    if (!assists) return;
    text_add(out, ", assisted (");
    add_names(out, assists, "", ", ");
    text_add_char(out, ')');
}

static void print_line(Text *line) {
    puts(text_string(line));
    text_free(line);
}

void verdict_print_replay(const char *path, const Replay *replay, const Level *level,
                          Verdict verdict, bool json) {
    Text line = {0};
    if (json) {
        open_json(&line, "file", path);
        add_json(&line, verdict, level->hash, replay_assists(replay));
        text_add_char(&line, '}');
    } else {
        add_sentence(&line, path, verdict, replay_assists(replay));
    }
    print_line(&line);
}

/* With the ticks of its restarts counted in. */
static Verdict whole_stage(StageVerdict stage) {
    stage.verdict.ticks = stage.ticks;
    return stage.verdict;
}

static StageVerdict add_up(const Run *run, const StageVerdict *stages) {
    StageVerdict total = {.verdict.finished = !run->unfinished};
    Hash hash = {0};
    for (const StageVerdict *stage = stages; stage < stages + run->stage_count; stage++) {
        if (stage->verdict.diverged && !total.verdict.diverged) {
            total.verdict.diverged = true;
            total.verdict.failed.tick =
                total.ticks + stage->ticks_before + stage->verdict.failed.tick;
        }
        if (stage->verdict.rules > total.verdict.rules) total.verdict.rules = stage->verdict.rules;
        total.ticks += stage->ticks;
        total.assists |= stage->assists;
        total.verdict.finished = total.verdict.finished && stage->passed;
        total.verdict.balls_used += stage->verdict.balls_used;
        total.verdict.presents += stage->verdict.presents;
        hash_int(&hash, (int64_t)stage->verdict.hash);
    }
    total.verdict.hash = hash.value;
    return total;
}

static void add_run_json(Text *out, const char *path, const Run *run, const StageVerdict *stages) {
    StageVerdict total = add_up(run, stages);
    open_json(out, "file", path);
    add_json(out, whole_stage(total), run_course_hash(run), total.assists);
    text_add_format(out, ",\"category\":\"%s\",\"levels\":[", RUN_CATEGORIES[run->all_presents]);
    for (size_t i = 0; i < run->stage_count; i++) {
        const RunStage *stage = &run->stages[i];
        if (i) text_add_char(out, ',');
        open_json(out, "title", stage->level->title);
        add_json(out, whole_stage(stages[i]), stage->level->hash, stages[i].assists);
        text_add_format(out, ",\"attempts\":%d}", (int)stage->attempt_count);
    }
    text_add(out, "]}");
}

static void add_run_lines(Text *out, const char *path, const Run *run, const StageVerdict *stages) {
    for (size_t i = 0; i < run->stage_count; i++) {
        int restarts = (int)run->stages[i].attempt_count - 1;
        text_add_format(out, "%3d. ", (int)i + 1);
        add_sentence(out, run->stages[i].level->title, whole_stage(stages[i]), stages[i].assists);
        if (restarts > 0) text_add_format(out, ", %d restart%s", restarts, plural(restarts));
        text_add_char(out, '\n');
    }
    StageVerdict total = add_up(run, stages);
    int levels = (int)run->stage_count;
    add_sentence(out, path, whole_stage(total), total.assists);
    text_add_format(out, "; %s, %d level%s, course %s", RUN_CATEGORIES[run->all_presents], levels,
                    plural(levels), number_hex(run_course_hash(run)).chars);
}

void verdict_print_run(const char *path, const Run *run, const StageVerdict *stages, bool json) {
    Text text = {0};
    (json ? add_run_json : add_run_lines)(&text, path, run, stages);
    print_line(&text);
}
