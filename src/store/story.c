#include "store/story.h"

#include "base/mem.h"
#include "base/value.h"
#include "store/bests.h"
#include "store/former.h"
#include "store/save_file.h"

#include <stdlib.h>

static const char FILE_NAME[] = "story.txt", SCENES[] = "shown", SLEEPERS[] = "sleepers";

enum { UNKNOWN = -1 };

/* A key's value is a count. */
typedef struct Counts {
    Strings keys;
    int *values;
    size_t capacity;
} Counts;

typedef struct Story {
    Counts scenes, sleepers;
} Story;

static void read_counts(Document *document, const char *section, Counts *counts) {
    Cursor cursor = document_cursor(document, section);
    for (Entry entry; save_file_next_entry(&cursor, &entry);) {
        int value = 0;
        if (!value_int(document, entry, 0, LEVEL_MAX_BALLS, &value)) continue;
        counts->values =
            mem_reserve(counts->values, &counts->capacity, counts->keys.count + 1, sizeof value);
        counts->values[counts->keys.count] = value;
        strings_push(&counts->keys, span_string(entry.key));
    }
}

static void read_story(Document *document, void *data) {
    Story *story = data;
    read_counts(document, SCENES, &story->scenes);
    read_counts(document, SLEEPERS, &story->sleepers);
}

static const SaveFormat FORMAT = {1, "", "format = 1\n\n[shown]\n\n[sleepers]\n", read_story};

static void story_free(Story *story) {
    strings_free(&story->scenes.keys);
    free(story->scenes.values);
    strings_free(&story->sleepers.keys);
    free(story->sleepers.values);
}

static int count_of(const Counts *counts, const char *key) {
    for (size_t i = 0; i < counts->keys.count; i++)
        if (span_is(span_of(counts->keys.items[i]), key)) return counts->values[i];
    return UNKNOWN;
}

static void write_counts(SaveFile *file, const char *section, const Counts *counts) {
    for (size_t i = 0; i < counts->keys.count; i++)
        splice_set(&file->splice, section, counts->keys.items[i],
                   number_text(counts->values[i], 0).chars);
}

static void note(Store *store, const char *section, const char *key, int value) {
    Story story = {0};
    SaveFile file;
    if (save_file_begin(&file, &store->saves, FILE_NAME, &FORMAT, &story)) {
        if (file.blank) write_counts(&file, SCENES, &story.scenes);
        if (file.blank) write_counts(&file, SLEEPERS, &story.sleepers);
        splice_set_words(&file.splice, section, key, number_text(value, 0).chars);
        save_file_commit(&file);
    }
    story_free(&story);
}

bool story_has_shown(Store *store, const char *scene) {
    Story story = {0};
    save_file_read(&store->saves, FILE_NAME, &FORMAT, &story);
    bool shown = count_of(&story.scenes, scene) > 0;
    story_free(&story);
    return shown;
}

void story_note_shown(Store *store, const char *scene) { note(store, SCENES, scene, 1); }

void story_note_sleepers(Store *store, const LevelId *id, int count) {
    if (id->name) note(store, SLEEPERS, id->name, count);
}

static int left_by_best(Store *store, const PackLevel *level) {
    Records records = bests_history(store, &level->id, BEST_BALLS);
    int left = UNKNOWN;
    for (size_t i = 0; i < records.count; i++)
        if (records.items[i].standing)
            left = clamp_int(records.items[i].balls - level->snowman, 0, LEVEL_MAX_BALLS);
    records_free(&records);
    return left;
}

/* On its map as it is, or else as a release had it. */
static int left_by_any_best(Store *store, const PackLevel *level) {
    int left = left_by_best(store, level);
    Pack *campaign = NULL;
    for (int i = 0; left == UNKNOWN && (campaign = former_campaign(store, i)); i++) {
        const PackLevel *former = former_level(campaign, &level->id);
        if (former) left = left_by_best(store, former);
    }
    return left == UNKNOWN ? 0 : left;
}

int story_count_sleepers(Store *store) {
    Story story = {0};
    save_file_read(&store->saves, FILE_NAME, &FORMAT, &story);
    Pack *campaign = store_campaign(store);
    int count = 0;
    for (int i = 0; i < campaign->count; i++) {
        const PackLevel *level = pack_level(campaign, i);
        int left = count_of(&story.sleepers, level->id.name);
        count += left == UNKNOWN ? left_by_any_best(store, level) : left;
    }
    story_free(&story);
    return count;
}
