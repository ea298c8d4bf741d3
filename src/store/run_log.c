#include "store/run_log.h"

#include "base/date.h"
#include "base/mem.h"
#include "base/value.h"
#include "store/save_file.h"
#include "store/splits.h"

#include <stdlib.h>

static const char SECTION[] = "attempts", NO_DATE[] = "undated";
static const char *const KEYS[] = {"run"};
static const double LONGEST_SECONDS = 1e9;
enum { DECIMALS = 3 };

void run_log_free(RunLog *log) {
    for (size_t i = 0; i < log->count; i++) free(log->runs[i].totals);
    free(log->runs);
    *log = (RunLog){0};
}

static bool take_seconds(Document *document, Span key, Span *rest, double *seconds) {
    Span word;
    span_next_word(rest, &word);
    return value_real(document, (Entry){key, word}, 0, LONGEST_SECONDS, seconds);
}

static bool read_run(Document *document, Entry entry, LoggedRun *run) {
    Span rest = value_bare(entry.value), word;
    if (!span_next_word(&rest, &word) ||
        !(span_is(word, NO_DATE) || date_parse(word, &run->date))) {
        document_error(document, word, "this is not a date");
        return false;
    }
    bool good = take_seconds(document, entry.key, &rest, &run->seconds);
    size_t capacity = 0;
    for (RunTime total = {0}; good && span_next_word(&rest, &word);) {
        /* Neither clock goes back. */
        double before = total.seconds;
        good = value_int(document, (Entry){entry.key, word}, total.ticks + 1, REPLAY_MAX_TICKS,
                         &total.ticks) &&
               take_seconds(document, entry.key, &rest, &total.seconds);
        if (total.seconds <= before) total.seconds = 0;
        run->totals = mem_reserve(run->totals, &capacity, (size_t)run->count + 1, sizeof total);
        run->totals[run->count++] = total;
    }
    return good;
}

static void read_runs(Document *document, void *data) {
    RunLog *log = data;
    Cursor cursor = document_cursor(document, SECTION);
    for (Entry entry; save_file_next_entry(&cursor, &entry);) {
        LoggedRun run = {0};
        if (value_word(document, entry.key, "key", KEYS, COUNT_OF(KEYS)) >= 0 &&
            read_run(document, entry, &run)) {
            log->runs = mem_reserve(log->runs, &log->capacity, log->count + 1, sizeof run);
            log->runs[log->count++] = run;
        } else {
            free(run.totals);
        }
    }
}

static const SaveFormat FORMAT = {
    1, SECTION,
    "; Each run's start and its length in seconds; then its total in ticks and in seconds after\n"
    "; each level that it finished with no assist.\n"
    "[attempts]\nformat = 1\n",
    read_runs};

static int compare_dates(const void *first, const void *second) {
    const LoggedRun *a = first, *b = second;
    return (a->date > b->date) - (a->date < b->date);
}

RunLog run_log_load(Store *store, const Pack *pack, bool all_presents) {
    char *own = splits_file_name(pack, all_presents, SECTION);
    Strings names = {0};
    namesakes_find(&store->namesakes, &store->saves, own, &names);
    RunLog log = {0};
    for (size_t i = 0; i < names.count; i++)
        save_file_read(&store->saves, names.items[i], &FORMAT, &log);
    /* A folder that was renamed has a file under each of its names. */
    if (names.count > 1 && log.count > 0)
        qsort(log.runs, log.count, sizeof *log.runs, compare_dates);
    strings_free(&names);
    free(own);
    return log;
}

static void write_run(Splice *splice, const LoggedRun *run) {
    Text line = {0};
    text_add_format(&line, "%s = %s %s", KEYS[0],
                    run->date > 0 ? date_text(run->date).chars : NO_DATE,
                    number_text(run->seconds, DECIMALS).chars);
    for (int i = 0; i < run->count; i++)
        text_add_format(&line, "  %d %s", run->totals[i].ticks,
                        number_text(run->totals[i].seconds, DECIMALS).chars);
    splice_add_line(splice, SECTION, line.chars);
    text_free(&line);
}

void run_log_add(Store *store, const Pack *pack, const Run *run, int clean_levels) {
    LoggedRun logged = {run_first_log(run)->date, run_real_time(run, run->stage_count - 1),
                        mem_alloc((size_t)clean_levels, sizeof(RunTime)), clean_levels};
    for (int i = 0, ticks = 0; i < clean_levels; i++) {
        ticks += splits_stage_ticks(&run->stages[i]);
        logged.totals[i] = (RunTime){ticks, run_real_time(run, (size_t)i)};
    }
    char *name = splits_file_name(pack, run->all_presents, SECTION);
    RunLog earlier = {0};
    SaveFile file;
    if (save_file_begin(&file, &store->saves, name, &FORMAT, &earlier)) {
        for (size_t i = 0; file.blank && i < earlier.count; i++)
            write_run(&file.splice, &earlier.runs[i]);
        write_run(&file.splice, &logged);
        save_file_commit(&file);
        namesakes_add(&store->namesakes, name);
    }
    run_log_free(&earlier);
    free(name);
    free(logged.totals);
}
