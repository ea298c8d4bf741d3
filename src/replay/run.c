#include "replay/run.h"

#include "base/hash.h"
#include "base/mem.h"
#include "base/value.h"
#include "level/read.h"
#include "replay/file.h"
#include "replay/parse.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A few lines of text can stand for a map of a million cells, so size alone bounds nothing. */
enum { MAX_STAGES = 1000, MAX_CELLS = 32 * LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT };

/* The rest of a file is left for the inputs: more than a day of them, as people play. */
enum { MAX_SOURCE_BYTES = 48 << 20 };

enum { SECTIONS_OF_ATTEMPT = 2 }; /* [replay] and [inputs] */

typedef enum Key { KEY_FORMAT, KEY_TITLE, KEY_CATEGORY, KEY_LEVELS, KEY_FINISHED, KEY_COUNT } Key;

static const char *const KEYS[KEY_COUNT] = {"format", "title", "category", "levels", "finished"};
const char *const RUN_CATEGORIES[2] = {"any%", "all-presents"};

static void take_stage(Run *run, Level *level) {
    run->stages =
        mem_reserve(run->stages, &run->stage_capacity, run->stage_count + 1, sizeof(RunStage));
    run->stages[run->stage_count++] = (RunStage){.level = level};
}

void run_add_stage(Run *run, const Level *level) { take_stage(run, level_copy(level)); }

void run_add_attempt(Run *run, const Replay *attempt) {
    assert(run->stage_count > 0);
    RunStage *stage = &run->stages[run->stage_count - 1];
    stage->attempts = mem_reserve(stage->attempts, &stage->attempt_capacity,
                                  stage->attempt_count + 1, sizeof(Replay));
    stage->attempts[stage->attempt_count++] = replay_copy(attempt);
}

void run_free(Run *run) {
    for (size_t i = 0; i < run->stage_count; i++) {
        RunStage *stage = &run->stages[i];
        for (size_t j = 0; j < stage->attempt_count; j++) replay_free(&stage->attempts[j]);
        free(stage->attempts);
        level_free(stage->level);
    }
    free(run->stages);
    free(run->title);
    *run = (Run){0};
}

bool run_is_document(const Document *document) { return document_section(document, "run"); }

/* What has been read so far, to hold against the limits and the heading. */
typedef struct Tally {
    int ticks, cells;
    int promised_levels; /* so that a file which was cut short does not pass for a shorter run */
    Span levels_key;
    Sim *sim; /* of the last level, once a practice start has needed it */
} Tally;

static void read_heading(Document *part, Run *run, Tally *tally) {
    int key_lines[KEY_COUNT] = {0};
    Cursor cursor = document_cursor(part, "run");
    for (Entry entry; cursor_next_entry(&cursor, &entry);) {
        int key = value_word(part, entry.key, "key", KEYS, KEY_COUNT);
        if (key < 0 || !value_once(part, entry.key, &key_lines[key])) continue;
        if (key == KEY_TITLE) run->title = span_string(entry.value);
        if (key == KEY_CATEGORY)
            run->all_presents = value_word(part, entry.value, "category", RUN_CATEGORIES,
                                           COUNT_OF(RUN_CATEGORIES)) == 1;
        if (key == KEY_LEVELS && value_int(part, entry, 1, MAX_STAGES, &tally->promised_levels))
            tally->levels_key = entry.key;
        bool finished = true;
        if (key == KEY_FINISHED && value_bool(part, entry, &finished)) run->unfinished = !finished;
    }
    document_reject_unclaimed(part, (const char *[]){"run", "replay"}, 2);
}

static void read_stage(Document *part, Run *run, Tally *tally) {
    part->quiet = true;
    Level *level = level_read_document(part);
    if (!level) return;
    take_stage(run, level);
    sim_free(tally->sim);
    tally->sim = NULL;
    tally->cells += level->width * level->height;
    if (run->stage_count > MAX_STAGES || tally->cells > MAX_CELLS)
        document_error(part, part->sections[0].name,
                       "the run is past the limit of %d levels, or of %d cells in all", MAX_STAGES,
                       MAX_CELLS);
}

/* An attempt that carries a level opens a stage, and one that does not is a restart. */
static void read_attempt(Document *part, Run *run, Tally *tally) {
    Span header = part->sections[0].name;
    Parsed parsed;
    if (!parse_replay(part, &parsed)) return;
    if (parse_has_level(part)) read_stage(part, run, tally);
    parse_reject_unclaimed(part);
    if (parsed.level.key.line || (run->stage_count == 0 && !parse_has_level(part)))
        document_error(
            part, parsed.level.key.line ? parsed.level.key : header,
            "in a run, the first attempt at each level carries the level's own sections");
    tally->ticks += replay_ticks(&parsed.replay);
    if (tally->ticks > REPLAY_MAX_TICKS)
        document_error(part, header, "the run is longer than the limit of 24 hours");
    if (document_ok(part) && run->stage_count > 0) {
        parse_fit_level(part, &parsed, run->stages[run->stage_count - 1].level, &tally->sim);
        run_add_attempt(run, &parsed.replay);
    }
    replay_free(&parsed.replay);
}

int run_next_attempt(const Document *document, int section) {
    while (section < document->section_count &&
           !span_is(document->sections[section].name, "replay"))
        section++;
    return section;
}

bool run_read_document(Document *document, Run *run) {
    *run = (Run){0};
    int first = run_next_attempt(document, 0);
    Document heading = document_part(document, 0, first);
    if (!run_is_document(&heading)) {
        document_error(document, (Span){document->text, 0, 1}, "a full run opens with [run]");
        return false;
    }
    if (!value_known_version(&heading, "run", "format", REPLAY_FORMAT)) return false;
    Tally tally = {0};
    read_heading(&heading, run, &tally);

    /* Each attempt stands on those before it, so reading ends with the first that is faulty. */
    while (first < document->section_count && document_ok(document)) {
        int end = run_next_attempt(document, first + 1);
        Document part = document_part(document, first, end - first);
        read_attempt(&part, run, &tally);
        first = end;
    }
    sim_free(tally.sim);
    if (document_ok(document) && run->stage_count == 0)
        document_error(document, document_header(document, "run"), "the run has no attempts");
    if (document_ok(document) && tally.promised_levels &&
        tally.promised_levels != (int)run->stage_count)
        document_error(document, tally.levels_key, "the run has %d of its %d levels",
                       (int)run->stage_count, tally.promised_levels);
    if (!document_ok(document)) run_free(run);
    return document_ok(document);
}

bool run_read_file(const char *path, Run *run, Diagnostics *diagnostics) {
    *run = (Run){0};
    Document *document = document_open(path, REPLAY_MAX_BYTES, diagnostics);
    bool good = document && run_read_document(document, run);
    document_free(document);
    return good;
}

const char *run_limit_passed(Level *const *levels, int count) {
    if (count > MAX_STAGES) return "it has more than 1000 levels";
    if (!levels) return NULL;
    int cells = 0;
    size_t bytes = 0;
    for (int i = 0; i < count; i++) {
        cells += levels[i]->width * levels[i]->height;
        bytes += strlen(levels[i]->source);
    }
    if (cells > MAX_CELLS) return "its maps have more than 33,554,432 cells in all";
    return bytes > MAX_SOURCE_BYTES ? "its levels have more than 48 MiB of text in all" : NULL;
}

/* Whether it is within all that the reader counts, but for its size in bytes. */
static bool is_within_limits(const Run *run) {
    int64_t ticks = 0, cells = 0;
    size_t sections = 1;
    for (size_t i = 0; i < run->stage_count; i++) {
        const RunStage *stage = &run->stages[i];
        cells += (int64_t)stage->level->width * stage->level->height;
        sections += LEVEL_SECTION_COUNT + SECTIONS_OF_ATTEMPT * stage->attempt_count;
        for (size_t j = 0; j < stage->attempt_count; j++)
            ticks += replay_ticks(&stage->attempts[j]);
    }
    return run->stage_count > 0 && run->stage_count <= MAX_STAGES && cells <= MAX_CELLS &&
           ticks <= REPLAY_MAX_TICKS && sections < DOCUMENT_MAX_SECTIONS;
}

bool run_format(const Run *run, Text *out) {
    text_add_format(out, "[run]\nformat = %d\n", REPLAY_FORMAT);
    if (run->title) entry_write(out, "title", run->title);
    text_add_format(out, "category = %s\nlevels = %d\n", RUN_CATEGORIES[run->all_presents],
                    (int)run->stage_count);
    if (run->unfinished) text_add(out, "finished = no\n");
    for (size_t i = 0; i < run->stage_count; i++) {
        const RunStage *stage = &run->stages[i];
        assert(stage->attempt_count > 0);
        for (size_t j = 0; j < stage->attempt_count; j++) {
            text_add_format(out, "\n; Level %d, attempt %d\n", (int)i + 1, (int)j + 1);
            replay_format_in_run(&stage->attempts[j], run->stages[0].attempts,
                                 j == 0 ? stage->level : NULL, out);
        }
    }
    return is_within_limits(run) && out->length <= REPLAY_MAX_BYTES;
}

StageVerdict run_verify_stage(const Run *run, size_t stage) {
    const Level *level = run->stages[stage].level;
    Sim *sim = sim_new(level);
    StageVerdict result = {0};
    for (size_t i = 0; i < run->stages[stage].attempt_count; i++) {
        const Replay *attempt = &run->stages[stage].attempts[i];
        Verdict verdict = replay_verify_on(attempt, sim);
        if (!result.verdict.diverged) {
            result.verdict = verdict;
            result.ticks_before = result.ticks;
        }
        result.ticks += verdict.ticks;
        result.assists |= replay_assists(attempt);
    }
    sim_free(sim);
    result.passed =
        verdict_passed(result.verdict) && (!run->all_presents || result.verdict.all_presents);
    return result;
}

PlaySummary run_summary(const Run *run, size_t first_stage, size_t stage_count) {
    const RunStage *stages = run->stages + first_stage;
    const PlayLog *first = &stages->attempts[0].log, *last = first;
    PlaySummary summary = {.first = first};
    for (const RunStage *stage = stages; stage < stages + stage_count; stage++) {
        for (size_t i = 0; i < stage->attempt_count; i++) {
            last = &stage->attempts[i].log;
            summary.pauses += (int)last->pause_count;
        }
    }
    if (last->real_time > 0 && (last == first || last->began_at > first->began_at))
        summary.real_time = last->began_at - first->began_at + last->real_time;
    return summary;
}

double run_real_time(const Run *run, size_t stage) {
    return run_summary(run, 0, stage + 1).real_time;
}

uint64_t run_course_hash(const Run *run) {
    Hash hash = {0};
    for (size_t i = 0; i < run->stage_count; i++)
        hash_int(&hash, (int64_t)run->stages[i].level->hash);
    return hash.value;
}
