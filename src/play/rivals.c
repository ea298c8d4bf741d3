#include "play/rivals.h"

#include "base/path.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Light enough to read on ink, and apart from those of the game's own ghosts in lineup.c. */
static const Colour COLOURS[RIVALS_MAX] = {
    RGB_INIT(0xffa94d), RGB_INIT(0xc79bff), RGB_INIT(0x6fe89a), RGB_INIT(0xff8ac2),
    RGB_INIT(0x62b4ff), RGB_INIT(0xe6f25c), RGB_INIT(0x4fe3dc), RGB_INIT(0xff7a6b),
};

static bool is_taken(const Rivals *rivals, const char *name) {
    for (int i = 0; i < rivals->count; i++)
        if (strcmp(rivals->list[i].name, name) == 0) return true;
    return false;
}

/* The player's name, or else the file's. Files of one player are told apart by their own names. */
static char *name_for(const Rivals *rivals, const char *player, const char *stem) {
    char *wanted = !*player                   ? string_copy(stem)
                   : is_taken(rivals, player) ? string_format("%s (%s)", player, stem)
                                              : string_copy(player);
    char *name = string_copy(wanted);
    for (int number = 2; is_taken(rivals, name); number++) {
        free(name);
        name = string_format("%s %d", wanted, number);
    }
    free(wanted);
    return name;
}

void rivals_add(Rivals *rivals, Recording *recording, const char *path) {
    assert(rivals->count < RIVALS_MAX);
    char *file = string_visible(path_name(path)), *stem = path_stem(file);
    char *name = name_for(rivals, recording->attempts[0].replay->log.player, stem);
    rivals->list[rivals->count] = (Rival){recording, file, name, COLOURS[rivals->count]};
    rivals->count++;
    free(stem);
}

void rivals_free(Rivals *rivals) {
    for (Rival *rival = rivals->list; rival < rivals->list + rivals->count; rival++) {
        recording_free(rival->recording);
        free(rival->file);
        free(rival->name);
    }
    rivals->count = 0;
}

Rivals rivals_take(Rivals *rivals) {
    if (!rivals) return (Rivals){0};
    Rivals taken = *rivals;
    rivals->count = 0;
    return taken;
}

static int merit(Showing showing) {
    return !showing.recorded ? 0 : showing.other_version ? 1 : showing.same_stage ? 3 : 2;
}

Showing rival_showing(const Rival *rival, const Level *level, int stage) {
    const Recording *recording = rival->recording;
    const RecordedAttempt *end = recording->attempts + recording->count;
    Showing best = {0};
    for (const RecordedAttempt *first = recording->attempts; first < end;) {
        const RecordedAttempt *last = first;
        while (last + 1 < end && last[1].level == first->level) last++;
        bool same = first->level->hash == level->hash;
        Showing here = {last, !same, same && stage != NO_STAGE && first->stage == stage,
                        first->ticks_before};
        if ((same || strcmp(first->level->title, level->title) == 0) && merit(here) > merit(best))
            best = here;
        first = last + 1;
    }
    return best;
}

/* NULL for one that fits. */
static char *misfit(const Rival *rival, const Level *const *levels, int count) {
    const Level *changed = NULL;
    for (int i = 0; i < count; i++) {
        Showing showing = rival_showing(rival, levels[i], NO_STAGE);
        if (showing.recorded && !showing.other_version) return NULL;
        if (showing.recorded) changed = levels[i];
    }
    if (changed)
        return string_format("%s is of another version of %s, so its times are not compared.",
                             rival->file, changed->title);
    if (rival->recording->run.stage_count > 0)
        return string_format("%s is a run of other levels, so it has no ghost here.", rival->file);
    return string_format("%s is of another level, %s, so it has no ghost here.", rival->file,
                         rival->recording->attempts[0].level->title);
}

Strings rivals_misfits(const Rivals *rivals, const Level *const *levels, int count) {
    Strings misfits = {0};
    for (int i = 0; i < rivals->count; i++) {
        char *why = misfit(&rivals->list[i], levels, count);
        if (why) strings_push(&misfits, why);
    }
    return misfits;
}
