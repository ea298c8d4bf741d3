#include "store/history.h"

#include "base/date.h"
#include "base/mem.h"
#include "base/path.h"
#include "replay/replay.h"
#include "store/namesakes.h"

#include <stdlib.h>
#include <string.h>

static const char SHELF[] = "history";

/* Windows allows no ':' in a name, so a '-' stands for each in the time of day. */
static void swap_in_time(char *date, char from, char to) {
    for (char *at = strchr(date, 'T'); at && *at; at++)
        if (*at == from) *at = to;
}

static char *kept_name(Record record) {
    const char *within = strchr(record.name, '/'), *extension = strrchr(record.name, '.');
    Text name = {0};
    text_add_format(&name, "%s%.*s.%dt", SHELF, (int)(extension - within), within, record.ticks);
    if (record.balls > 0) text_add_format(&name, ".%db", record.balls);
    NumberText date = date_text(record.date);
    swap_in_time(date.chars, ':', '-');
    if (record.date > 0) text_add_format(&name, ".%s", date.chars);
    text_add(&name, extension);
    return text_take(&name);
}

static bool keep(Saves *saves, Record beaten) {
    Diagnostics faults = {0};
    Document *document = saves_read(saves, beaten.name, &faults);
    char *name = kept_name(beaten);
    bool kept = document && saves_write(saves, name, document->text);
    free(name);
    document_free(document);
    diagnostics_free(&faults);
    return kept;
}

bool history_replace(Saves *saves, Record beaten, const char *text) {
    return (beaten.ticks == 0 || keep(saves, beaten)) && saves_write(saves, beaten.name, text);
}

/* Takes ".1489t", or the like with another unit, off the front. 0 where that is not there. */
static int take_count(Span *rest, char unit) {
    if (rest->length < 2 || rest->start[0] != '.' || !char_is_digit(rest->start[1])) return 0;
    char *end = NULL;
    long long count = strtoll(rest->start + 1, &end, 10);
    if (*end != unit || count > REPLAY_MAX_TICKS) return 0;
    *rest = span_after(*rest, (int)(end + 1 - rest->start));
    return (int)count;
}

/* Whether `file` is what kept_name() makes of `best`. Neither has its folders. */
static bool read_name(const char *file, const char *best, Record *record) {
    const char *extension = strrchr(best, '.');
    int stem = (int)(extension - best);
    if (strncmp(file, best, (size_t)stem) != 0) return false;
    const char *end = strrchr(file + stem, '.');
    if (!end || strcmp(end, extension) != 0) return false;
    Span rest = {file + stem, (int)(end - file) - stem, 0};
    record->ticks = take_count(&rest, 't');
    record->balls = take_count(&rest, 'b');
    if (record->ticks == 0 || rest.length == 0) return record->ticks > 0;
    char *date = span_string(span_after(rest, 1));
    swap_in_time(date, '-', ':');
    bool good = date_parse(span_of(date), &record->date);
    free(date);
    return good;
}

void records_add(Records *records, Record record) {
    record.name = string_copy(record.name);
    records->items =
        mem_reserve(records->items, &records->capacity, records->count + 1, sizeof record);
    records->items[records->count++] = record;
}

void records_free(Records *records) {
    for (size_t i = 0; i < records->count; i++) free(records->items[i].name);
    free(records->items);
    *records = (Records){0};
}

/* Above 0 where the first is the better. */
static int compare_scores(const Record *a, const Record *b) {
    return a->balls != b->balls ? b->balls - a->balls : b->ticks - a->ticks;
}

/* Each best beat the one before, which orders those that have no date. */
static int compare_ages(const void *first, const void *second) {
    const Record *a = first, *b = second;
    return a->date != b->date ? (a->date > b->date ? 1 : -1) : compare_scores(a, b);
}

/* A folder that was copied, or a write that was cut off, leaves one best under two names. */
static void drop_twins(Records *records) {
    size_t count = 1;
    for (size_t i = 1; i < records->count; i++) {
        Record *last = &records->items[count - 1], next = records->items[i];
        if (compare_ages(last, &next) != 0) {
            records->items[count++] = next;
            continue;
        }
        last->standing |= next.standing;
        free(next.name);
    }
    records->count = count;
}

void history_complete(const Saves *saves, const char *best, Records *records) {
    size_t best_of_all = 0;
    for (size_t i = 1; i < records->count; i++)
        if (compare_scores(&records->items[i], &records->items[best_of_all]) > 0) best_of_all = i;
    if (records->count > 0) records->items[best_of_all].standing = true;

    Strings names = {0};
    namesakes_list_shelf(saves, SHELF, &names);
    for (size_t i = 0; i < names.count; i++) {
        Record record = {.name = names.items[i]};
        if (read_name(path_name(record.name), path_name(best), &record))
            records_add(records, record);
    }
    strings_free(&names);
    if (records->count == 0) return;
    qsort(records->items, records->count, sizeof(Record), compare_ages);
    drop_twins(records);
}
