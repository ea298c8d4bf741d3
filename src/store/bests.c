#include "store/bests.h"

#include "base/path.h"
#include "replay/file.h"
#include "replay/verify.h"

#include <stdlib.h>
#include <string.h>

static const char *const KIND_NAMES[BEST_KIND_COUNT] = {"time", "presents", "balls"};

/* Where a new best of that kind goes. */
static char *own_name(const LevelId *id, BestKind kind) {
    char *folder = id->path ? path_stem(id->path) : string_copy("from-replays");
    char *name = string_format("bests/%s/%s.%s.replay", folder, number_hex(id->hash).chars,
                               KIND_NAMES[kind]);
    free(folder);
    return name;
}

static bool read_best(const Store *store, const char *name, const Level *instead, ReplayFile *file,
                      Diagnostics *faults) {
    Document *document = saves_read(&store->saves, name, faults);
    bool good = document && replay_read_document(document, instead, file);
    document_free(document);
    return good;
}

/* Returns its name, or NULL. */
static char *find_fastest(Store *store, const LevelId *id, BestKind kind, int *ticks) {
    char *own = own_name(id, kind);
    Strings names = {0};
    namesakes_find(&store->namesakes, &store->saves, own, &names);
    const char *fastest = NULL;
    Diagnostics ignored = {0};
    *ticks = 0;
    for (size_t i = 0; i < names.count; i++) {
        ReplayFile file;
        if (!read_best(store, names.items[i], NULL, &file, &ignored)) continue;
        if (!fastest || replay_ticks(&file.replay) < *ticks) {
            fastest = names.items[i];
            *ticks = replay_ticks(&file.replay);
        }
        replay_file_free(&file);
    }
    char *name = fastest ? string_copy(fastest) : NULL;
    diagnostics_free(&ignored);
    strings_free(&names);
    free(own);
    return name;
}

int bests_ticks(Store *store, const LevelId *id, BestKind kind) {
    int ticks = 0;
    free(find_fastest(store, id, kind, &ticks));
    return ticks;
}

char *bests_file(Store *store, const LevelId *id, BestKind kind) {
    int ticks = 0;
    return find_fastest(store, id, kind, &ticks);
}

typedef enum Finding {
    FOUND_NONE,     /* there is none, or a damaged one has been set aside */
    FOUND_TRUE,     /* it plays to the pole */
    FOUND_UNPROVEN, /* it diverges, as it would if made with a Chipmunk that rounds otherwise */
    FOUND_FOREIGN,  /* it cannot be judged, and must be left alone */
} Finding;

/* Plays a best, so that a file which was cut short cannot stand in a new one's way. */
static Finding judge(Store *store, const char *name, const Level *level, Score *score) {
    Diagnostics faults = {0};
    ReplayFile file;
    Finding finding = FOUND_NONE;
    if (read_best(store, name, level, &file, &faults)) {
        Verdict verdict = replay_verify(&file.replay, level);
        if (!replay_assists(&file.replay) && (verdict.finished || verdict.diverged)) {
            finding = verdict.diverged ? FOUND_UNPROVEN : FOUND_TRUE;
            *score = (Score){verdict.diverged ? replay_ticks(&file.replay) : verdict.ticks,
                             verdict.balls_used};
        }
        replay_file_free(&file);
    }
    if (finding == FOUND_NONE && !saves_make_way(&store->saves, name, &faults))
        finding = FOUND_FOREIGN;
    diagnostics_free(&faults);
    return finding;
}

static bool beats(Score score, Score best, BestKind kind) {
    if (best.ticks == 0) return true;
    if (kind == BEST_BALLS && score.balls != best.balls) return score.balls < best.balls;
    return score.ticks < best.ticks;
}

/* Finds the score to beat among all files of that name, and returns what the one at `own` is. */
static Finding judge_all(Store *store, const char *own, const Level *level, BestKind kind,
                         Score *best) {
    Strings names = {0};
    namesakes_find(&store->namesakes, &store->saves, own, &names);
    Finding result = FOUND_NONE;
    for (size_t i = 0; i < names.count; i++) {
        Score score = {0};
        Finding finding = judge(store, names.items[i], level, &score);
        if (score.ticks > 0 && beats(score, *best, kind)) *best = score;
        if (strcmp(names.items[i], own) == 0) result = finding;
    }
    strings_free(&names);
    return result;
}

static bool replace_best(Store *store, const char *name, Finding old, const char *text) {
    if (old == FOUND_UNPROVEN) {
        /* Its count of balls was only a guess, so it may yet be the better one. */
        char *other = NULL;
        saves_set_aside(&store->saves, name, "beaten", &other);
        free(other);
    }
    return old != FOUND_FOREIGN && saves_write(&store->saves, name, text);
}

Bests bests_submit(Store *store, const LevelId *id, const Level *level, const Replay *attempt,
                   const World *end) {
    Score score = {(int)end->tick, end->balls_used};
    bool every_present = end->presents > 0 && world_has_all_presents(end, level);
    Text text = {0};
    replay_format(attempt, level, NULL, &text);
    Bests bests = {0};
    saves_lock(&store->saves);
    for (BestKind kind = 0; kind < BEST_KIND_COUNT; kind++) {
        char *name = own_name(id, kind);
        Finding old = judge_all(store, name, level, kind, &bests.before[kind]);
        bool eligible = !replay_assists(attempt) && (kind != BEST_PRESENTS || every_present);
        if (eligible && beats(score, bests.before[kind], kind))
            bests.beaten[kind] = replace_best(store, name, old, text.chars);
        if (bests.beaten[kind]) namesakes_add(&store->namesakes, name);
        free(name);
    }
    saves_unlock(&store->saves);
    text_free(&text);
    return bests;
}
