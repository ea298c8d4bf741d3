#include "store/progress.h"

#include "base/mem.h"
#include "base/value.h"
#include "store/save_file.h"

#include <stdlib.h>
#include <string.h>

static const char FILE_NAME[] = "progress.txt", SECTION[] = "progress";

enum { KEY_CURRENT, KEY_FINISHED, KEY_PRESENTS };
static const char *const KEYS[] = {"current", "finished", "finished-with-presents"};

static LevelProgress *find(const Progress *progress, const char *name) {
    for (size_t i = 0; name && i < progress->count; i++)
        if (strcmp(progress->levels[i].name, name) == 0) return &progress->levels[i];
    return NULL;
}

/* Progress only ever grows, which makes merging two copies of it a union. */
static void note_finish(Progress *progress, const char *name, bool presents) {
    LevelProgress *level = find(progress, name);
    if (!level) {
        progress->levels = mem_reserve(progress->levels, &progress->capacity, progress->count + 1,
                                       sizeof *progress->levels);
        level = &progress->levels[progress->count++];
        *level = (LevelProgress){.name = string_copy(name), .finished = true};
    }
    level->presents |= presents;
}

static void read_section(Document *document, const char *section, Progress *progress) {
    Cursor cursor = document_cursor(document, section);
    for (Entry entry; save_file_next_entry(&cursor, &entry);) {
        int key = value_word(document, entry.key, "key", KEYS, COUNT_OF(KEYS));
        char *name = span_string(entry.value);
        if (key == KEY_CURRENT && !progress->current) progress->current = string_copy(name);
        if (key == KEY_FINISHED || key == KEY_PRESENTS)
            note_finish(progress, name, key == KEY_PRESENTS);
        free(name);
    }
}

static void read_progress(Document *document, void *data) {
    read_section(document, SECTION, data);
    read_section(document, "", data);
}

static const SaveFormat FORMAT = {1, "", "format = 1\n\n[progress]\n", read_progress};

static void write_news(SaveFile *file, const Progress *progress, const Progress *on_disk) {
    if (progress->current) save_file_set_text(file, SECTION, KEYS[KEY_CURRENT], progress->current);
    for (size_t i = 0; i < progress->count; i++) {
        const LevelProgress *level = &progress->levels[i];
        const LevelProgress *known = file->blank ? NULL : find(on_disk, level->name);
        if (known && known->presents == level->presents) continue;
        const char *key = KEYS[level->presents ? KEY_PRESENTS : KEY_FINISHED];
        save_file_add_text(file, SECTION, key, level->name);
    }
}

static void save(Progress *progress, Saves *saves) {
    Progress on_disk = {0};
    SaveFile file;
    if (save_file_begin(&file, saves, FILE_NAME, &FORMAT, &on_disk)) {
        for (size_t i = 0; i < on_disk.count; i++)
            note_finish(progress, on_disk.levels[i].name, on_disk.levels[i].presents);
        write_news(&file, progress, &on_disk);
        save_file_commit(&file);
    }
    progress_free(&on_disk);
}

void progress_load(Progress *progress, Saves *saves) {
    *progress = (Progress){0};
    if (!save_file_read(saves, FILE_NAME, &FORMAT, progress)) save(progress, saves);
}

void progress_free(Progress *progress) {
    for (size_t i = 0; i < progress->count; i++) free(progress->levels[i].name);
    free(progress->levels);
    free(progress->current);
    *progress = (Progress){0};
}

LevelProgress progress_of(const Progress *progress, const LevelId *id) {
    const LevelProgress *level = find(progress, id->name);
    return level ? *level : (LevelProgress){0};
}

void progress_finish(Progress *progress, Saves *saves, const LevelId *id, bool presents) {
    if (!id->name) return;
    note_finish(progress, id->name, presents);
    save(progress, saves);
}

void progress_set_current(Progress *progress, Saves *saves, const LevelId *id) {
    if (!id->name || (progress->current && strcmp(progress->current, id->name) == 0)) return;
    free(progress->current);
    progress->current = string_copy(id->name);
    save(progress, saves);
}
