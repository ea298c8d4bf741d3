#include "app/run/splits.h"

#include "base/mem.h"
#include "base/value.h"

#include <limits.h>
#include <stdlib.h>

enum { SPLITS_FORMAT = 1, SPLITS_MAX_BYTES = 1 << 20 };

static char *file_name(const Course *course, const char *extension) {
    return string_format("runs/%s/%s.%s.%s", course->name, number_hex(course->hash).chars,
                         course->all_presents ? "presents" : "any", extension);
}

static int stage_ticks(const RunStage *stage) {
    int ticks = 0;
    for (size_t i = 0; i < stage->attempt_count; i++) ticks += replay_ticks(&stage->attempts[i]);
    return ticks;
}

/* Each reader returns false for a file that is there but cannot be used. */
typedef bool Reader(const char *path, Splits *splits, Diagnostics *faults);

static bool read_best_run(const char *path, Splits *splits, Diagnostics *faults) {
    Run run = {0};
    if (!run_read_file(path, &run, faults)) return false;
    bool whole = run.stage_count == (size_t)splits->count;
    for (int i = 0, total = 0; whole && i < splits->count; i++) {
        total += stage_ticks(&run.stages[i]);
        splits->levels[i].best = total;
    }
    run_free(&run);
    return whole;
}

static bool read_golds(const char *path, Splits *splits, Diagnostics *faults) {
    Document *document = document_open(path, SPLITS_MAX_BYTES, faults);
    if (!document) return false;
    static const char *const KEYS[] = {"format", "attempts", "gold"};
    enum { KEY_FORMAT, KEY_ATTEMPTS, KEY_GOLD };
    int format = 0, level = 0;
    Cursor cursor = document_cursor(document, "splits");
    for (Entry entry; cursor_next_entry(&cursor, &entry);) {
        int key = value_word(document, entry.key, "key", KEYS, COUNT_OF(KEYS));
        if (key == KEY_FORMAT && !value_version(document, entry, SPLITS_FORMAT, &format)) break;
        if (key == KEY_ATTEMPTS) value_int(document, entry, 0, INT_MAX / 2, &splits->attempts);
        if (key == KEY_GOLD && level < splits->count)
            value_int(document, entry, 0, REPLAY_MAX_TICKS, &splits->levels[level++].gold);
    }
    bool good = document_ok(document) && format != 0;
    document_free(document);
    return good;
}

static bool read_file(const Saves *saves, const char *name, Reader *reader, Splits *splits,
                      Diagnostics *faults) {
    char *path = saves_path(saves, name);
    bool good = !path || os_file_kind(path) == FILE_MISSING || reader(path, splits, faults);
    free(path);
    return good;
}

/* Reads a file that is about to be written, and returns whether it may be. */
static bool read_to_replace(Saves *saves, const char *name, Reader *reader, Splits *splits) {
    Diagnostics faults = {0};
    bool replaceable =
        read_file(saves, name, reader, splits, &faults) || saves_make_way(saves, name, &faults);
    diagnostics_free(&faults);
    return replaceable;
}

static Splits no_splits(const Course *course) {
    return (Splits){mem_alloc((size_t)course->count, sizeof(Split)), course->count, 0};
}

static void offer_gold(Split *split, int segment) {
    if (segment > 0 && (split->gold == 0 || segment < split->gold)) split->gold = segment;
}

Splits splits_load(const Saves *saves, const Course *course) {
    Splits splits = no_splits(course);
    char *run_name = file_name(course, "run"), *golds_name = file_name(course, "splits");
    Diagnostics ignored = {0};
    read_file(saves, run_name, read_best_run, &splits, &ignored);
    read_file(saves, golds_name, read_golds, &splits, &ignored);
    /* The best run's own segments count, even if the file of golds has been lost. */
    for (int i = 0; i < splits.count; i++)
        offer_gold(&splits.levels[i], splits.levels[i].best - (i ? splits.levels[i - 1].best : 0));
    diagnostics_free(&ignored);
    free(golds_name);
    free(run_name);
    return splits;
}

void splits_free(Splits *splits) {
    free(splits->levels);
    *splits = (Splits){0};
}

void splits_save_segments(Saves *saves, const Course *course, int new_attempts, const int *segments,
                          int count) {
    Splits splits = no_splits(course);
    char *name = file_name(course, "splits");
    saves_lock(saves);
    if (read_to_replace(saves, name, read_golds, &splits)) {
        Text text = {0};
        text_add_format(&text, "[splits]\nformat = %d\nattempts = %d\n\n", SPLITS_FORMAT,
                        splits.attempts + new_attempts);
        text_add(&text, "; Each level's best segment in order, in ticks; 0 for none.\n");
        for (int i = 0; i < splits.count; i++) {
            if (i < count) offer_gold(&splits.levels[i], segments[i]);
            text_add_format(&text, "gold = %d\n", splits.levels[i].gold);
        }
        saves_write(saves, name, text.chars, text.length);
        text_free(&text);
    }
    saves_unlock(saves);
    free(name);
    splits_free(&splits);
}

bool splits_save_run(Saves *saves, const Course *course, const Run *run) {
    int total = 0;
    unsigned assists = 0;
    for (size_t i = 0; i < run->stage_count; i++) {
        const RunStage *stage = &run->stages[i];
        total += stage_ticks(stage);
        for (size_t j = 0; j < stage->attempt_count; j++)
            assists |= replay_assists(&stage->attempts[j]);
    }
    Text text = {0};
    run_format(run, &text);
    Splits splits = no_splits(course);
    char *name = file_name(course, "run");

    saves_lock(saves);
    bool best = !assists && read_to_replace(saves, name, read_best_run, &splits) &&
                (splits_best(&splits) == 0 || total < splits_best(&splits)) &&
                saves_write(saves, name, text.chars, text.length);
    saves_write(saves, LAST_RUN_NAME, text.chars, text.length);
    saves_unlock(saves);

    free(name);
    splits_free(&splits);
    text_free(&text);
    return best;
}
