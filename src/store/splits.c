#include "store/splits.h"

#include "base/mem.h"
#include "base/value.h"
#include "store/save_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char SECTION[] = "splits";

enum { KEY_ATTEMPTS, KEY_GOLD };
static const char *const KEYS[] = {"attempts", "gold"};

char *splits_file_name(const Pack *pack, bool all_presents, const char *extension) {
    return string_format("runs/%s/%s.%s.%s", pack->name, number_hex(pack_hash(pack)).chars,
                         all_presents ? "presents" : "any", extension);
}

bool splits_load_course(Pack *pack, Diagnostics *diagnostics) {
    const char *reason = run_limit_passed(NULL, pack->count);
    if (!reason && !pack_load(pack, diagnostics)) return false;
    if (!reason) reason = run_limit_passed(pack->loaded, pack->count);
    if (reason)
        diagnostics_file_error(diagnostics, pack->folder, "this folder cannot be run: %s", reason);
    return !reason;
}

static Splits no_splits(const Pack *pack) {
    return (Splits){mem_alloc((size_t)pack->count, sizeof(Split)), pack->count, 0};
}

void splits_free(Splits *splits) {
    free(splits->levels);
    *splits = (Splits){0};
}

static void offer_gold(Split *split, int segment) {
    if (segment > 0 && (split->gold == 0 || segment < split->gold)) split->gold = segment;
}

/* Keeps the better of each gold, and the higher count of attempts. */
static void read_golds(Document *document, void *data) {
    Splits *splits = data;
    int level = 0;
    Cursor cursor = document_cursor(document, SECTION);
    for (Entry entry; save_file_next_entry(&cursor, &entry);) {
        int key = value_word(document, entry.key, "key", KEYS, COUNT_OF(KEYS)), value = 0;
        if (key == KEY_ATTEMPTS && value_int(document, entry, 0, INT_MAX / 2, &value) &&
            value > splits->attempts)
            splits->attempts = value;
        if (key == KEY_GOLD && level < splits->count) {
            value_int(document, entry, 0, REPLAY_MAX_TICKS, &value);
            offer_gold(&splits->levels[level++], value);
        }
    }
}

static const SaveFormat GOLDS = {1, SECTION,
                                 "[splits]\nformat = 1\nattempts = 0\n\n"
                                 "; Each level's best segment in order, in ticks; 0 for none.\n"
                                 "gold = 0\n",
                                 read_golds};

static void read_all_golds(Store *store, const char *own, Splits *splits) {
    Strings names = {0};
    namesakes_find(&store->namesakes, &store->saves, own, &names);
    for (size_t i = 0; i < names.count; i++)
        save_file_read(&store->saves, names.items[i], &GOLDS, splits);
    strings_free(&names);
}

int splits_stage_ticks(const RunStage *stage) {
    int ticks = 0;
    for (size_t i = 0; i < stage->attempt_count; i++) ticks += replay_ticks(&stage->attempts[i]);
    return ticks;
}

static int64_t run_ticks(const Run *run) {
    int64_t ticks = 0;
    for (size_t i = 0; i < run->stage_count; i++) ticks += splits_stage_ticks(&run->stages[i]);
    return ticks;
}

static bool is_faster(const Run *run, const Splits *splits) {
    return splits_best(splits) == 0 || run_ticks(run) < splits_best(splits);
}

/* Takes its times where it is the fastest so far, and adds its record. False for a file that is no
 * whole run. */
static bool read_best_run(const Store *store, char *name, Splits *splits, Records *records,
                          Diagnostics *faults) {
    Run run = {0};
    Document *document = saves_read(&store->saves, name, faults);
    bool whole = document && run_read_document(document, &run) && !run.unfinished &&
                 run.stage_count == (size_t)splits->count;
    if (whole)
        records_add(records,
                    (Record){name, (int)run_ticks(&run), .date = run_first_log(&run)->date});
    if (whole && is_faster(&run, splits))
        for (int i = 0, total = 0; i < splits->count; i++) {
            splits->levels[i].best = total += splits_stage_ticks(&run.stages[i]);
            splits->levels[i].best_seconds = run_real_time(&run, (size_t)i);
        }
    run_free(&run);
    document_free(document);
    return whole;
}

/* Returns whether the file at `own` is sound or missing; its faults go to `faults`, and its record
 * comes first. */
static bool read_best_runs(Store *store, const char *own, Splits *splits, Records *records,
                           Diagnostics *faults) {
    Strings names = {0};
    namesakes_find(&store->namesakes, &store->saves, own, &names);
    Diagnostics ignored = {0};
    bool sound = true;
    for (size_t i = 0; i < names.count; i++) {
        if (strcmp(names.items[i], own) == 0)
            sound = read_best_run(store, names.items[i], splits, records, faults);
        else
            read_best_run(store, names.items[i], splits, records, &ignored);
    }
    diagnostics_free(&ignored);
    strings_free(&names);
    return sound;
}

Records splits_history(Store *store, const Pack *pack, bool all_presents) {
    Splits splits = no_splits(pack);
    char *name = splits_file_name(pack, all_presents, "run");
    Records records = {0};
    Diagnostics ignored = {0};
    read_best_runs(store, name, &splits, &records, &ignored);
    history_complete(&store->saves, name, &records);
    diagnostics_free(&ignored);
    free(name);
    splits_free(&splits);
    return records;
}

Splits splits_load(Store *store, const Pack *pack, bool all_presents) {
    Splits splits = no_splits(pack);
    char *run_name = splits_file_name(pack, all_presents, "run");
    char *golds_name = splits_file_name(pack, all_presents, "splits");
    Diagnostics ignored = {0};
    Records records = {0};
    read_best_runs(store, run_name, &splits, &records, &ignored);
    records_free(&records);
    read_all_golds(store, golds_name, &splits);
    /* The best run's own segments count, even if the file of golds has been lost. */
    for (int i = 0; i < splits.count; i++)
        offer_gold(&splits.levels[i], splits.levels[i].best - (i ? splits.levels[i - 1].best : 0));
    diagnostics_free(&ignored);
    free(golds_name);
    free(run_name);
    return splits;
}

static void write_golds(Splice *splice, const Splits *splits) {
    splice_set_words(splice, SECTION, KEYS[KEY_ATTEMPTS], number_text(splits->attempts, 0).chars);
    int level = 0;
    Cursor cursor = document_cursor(splice->document, SECTION);
    for (Entry entry; level < splits->count && cursor_next_entry(&cursor, &entry);) {
        if (!span_is(entry.key, KEYS[KEY_GOLD])) continue;
        entry.value = value_uncommented(entry.value);
        splice_value(splice, entry, number_text(splits->levels[level++].gold, 0).chars);
    }
    for (; level < splits->count; level++) {
        char *line = string_format("%s = %d", KEYS[KEY_GOLD], splits->levels[level].gold);
        splice_add_line(splice, SECTION, line);
        free(line);
    }
}

void splits_save_segments(Store *store, const Pack *pack, bool all_presents, int new_attempts,
                          const int *segments, int count) {
    Splits splits = no_splits(pack);
    char *name = splits_file_name(pack, all_presents, "splits");
    SaveFile file;
    if (save_file_begin(&file, &store->saves, name, &GOLDS, &splits)) {
        read_all_golds(store, name, &splits);
        splits.attempts += new_attempts;
        for (int i = 0; i < count; i++) offer_gold(&splits.levels[i], segments[i]);
        write_golds(&file.splice, &splits);
        save_file_commit(&file);
        namesakes_add(&store->namesakes, name);
    }
    free(name);
    splits_free(&splits);
}

static bool is_clean(const Run *run) {
    for (const RunStage *stage = run->stages; stage < run->stages + run->stage_count; stage++)
        for (size_t i = 0; i < stage->attempt_count; i++)
            if (replay_assists(&stage->attempts[i])) return false;
    return true;
}

static bool offer_run(Store *store, const Pack *pack, const Run *run, const char *text) {
    Splits splits = no_splits(pack);
    char *name = splits_file_name(pack, run->all_presents, "run");
    Diagnostics faults = {0};
    Records records = {0};
    bool replaceable = read_best_runs(store, name, &splits, &records, &faults) ||
                       saves_make_way(&store->saves, name, &faults);
    bool has_own = records.count > 0 && strcmp(records.items[0].name, name) == 0;
    Record old = has_own ? records.items[0] : (Record){.name = name};
    bool best = replaceable && is_faster(run, &splits) && history_replace(&store->saves, old, text);
    if (best) namesakes_add(&store->namesakes, name);
    records_free(&records);
    diagnostics_free(&faults);
    free(name);
    splits_free(&splits);
    return best;
}

bool splits_save_run(Store *store, const Pack *pack, const Run *run) {
    const char *name = run->unfinished ? UNFINISHED_RUN_NAME : LAST_RUN_NAME;
    Text text = {0};
    bool best = false;
    if (run_format(run, &text)) {
        saves_lock(&store->saves);
        best = !run->unfinished && is_clean(run) && offer_run(store, pack, run, text.chars);
        saves_write(&store->saves, name, text.chars);
        saves_unlock(&store->saves);
    } else {
        saves_report(&store->saves, REPORT_TOO_LARGE, name);
    }
    text_free(&text);
    return best;
}
