#include "app/save/progress.h"

#include "app/save/save_file.h"
#include "base/mem.h"
#include "base/value.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_CURRENT, KEY_FINISHED, KEY_PRESENTS };
static const char *const KEYS[] = {"current", "finished", "finished-with-presents"};

static LevelProgress *find(const Progress *progress, const char *id) {
    for (size_t i = 0; i < progress->count; i++)
        if (strcmp(progress->levels[i].id, id) == 0) return &progress->levels[i];
    return NULL;
}

/* Progress only ever grows, which makes merging two copies of it a union. */
static void note_finish(Progress *progress, const char *id, bool presents) {
    LevelProgress *level = find(progress, id);
    if (!level) {
        progress->levels = mem_reserve(progress->levels, &progress->capacity, progress->count + 1,
                                       sizeof *progress->levels);
        level = &progress->levels[progress->count++];
        *level = (LevelProgress){.id = string_copy(id), .finished = true};
    }
    level->presents |= presents;
}

static void note_current(Progress *progress, const char *id) {
    char *copy = string_copy(id);
    free(progress->current);
    progress->current = copy;
}

static void read_progress(Document *document, void *data) {
    Progress *progress = data;
    Cursor cursor = document_cursor(document, "progress");
    for (Entry entry; cursor_next_entry(&cursor, &entry);) {
        int key = value_word(document, entry.key, "key", KEYS, COUNT_OF(KEYS));
        char *id = span_string(entry.value);
        if (key == KEY_CURRENT && !progress->current) note_current(progress, id);
        if (key == KEY_FINISHED || key == KEY_PRESENTS)
            note_finish(progress, id, key == KEY_PRESENTS);
        free(id);
    }
}

static void write_progress(Text *out, const void *data) {
    const Progress *progress = data;
    text_add(out, "\n[progress]\n");
    if (progress->current) entry_write(out, KEYS[KEY_CURRENT], progress->current);
    for (size_t i = 0; i < progress->count; i++) {
        const LevelProgress *level = &progress->levels[i];
        entry_write(out, KEYS[level->presents ? KEY_PRESENTS : KEY_FINISHED], level->id);
    }
}

static const SaveFormat FORMAT = {"progress.txt", 1, read_progress, write_progress};

static void save(Progress *progress, Saves *saves) {
    if (save_file_begin(saves, &FORMAT, progress)) save_file_commit(saves, &FORMAT, progress);
}

void progress_load(Progress *progress, Saves *saves) {
    *progress = (Progress){0};
    save_file_load(saves, &FORMAT, progress);
}

void progress_free(Progress *progress) {
    for (size_t i = 0; i < progress->count; i++) free(progress->levels[i].id);
    free(progress->levels);
    free(progress->current);
    *progress = (Progress){0};
}

LevelProgress progress_of(const Progress *progress, const char *id) {
    const LevelProgress *level = find(progress, id);
    return level ? *level : (LevelProgress){0};
}

void progress_finish(Progress *progress, Saves *saves, const char *id, bool presents) {
    note_finish(progress, id, presents);
    save(progress, saves);
}

void progress_set_current(Progress *progress, Saves *saves, const char *id) {
    if (progress->current && strcmp(progress->current, id) == 0) return;
    note_current(progress, id);
    save(progress, saves);
}
