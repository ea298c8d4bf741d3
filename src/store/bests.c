#include "store/bests.h"

#include "base/path.h"
#include "replay/file.h"
#include "replay/verify.h"

#include <stdlib.h>
#include <string.h>

static const char *const KIND_NAMES[BEST_KIND_COUNT] = {"time", "presents", "balls"};

const char *best_kind_label(BestKind kind) {
    static const char *const LABELS[] = {"Best time", "With presents", "Fewest balls"};
    return LABELS[kind];
}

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

/* Plays a best, so that a file which was cut short cannot stand in a new one's way. One that
 * diverges, as it would if made with a Chipmunk that rounds otherwise, goes by its length. Without
 * a `level`, the file's own is played. */
static bool play_best(const Store *store, const char *name, const Level *level, Record *record,
                      Diagnostics *faults) {
    ReplayFile file;
    if (!read_best(store, name, level, &file, faults)) return false;
    Verdict verdict = replay_verify(&file.replay, level ? level : file.level);
    bool sound = !replay_assists(&file.replay) && (verdict.finished || verdict.diverged);
    if (sound) {
        record->ticks = verdict.diverged ? replay_ticks(&file.replay) : verdict.ticks;
        record->balls = verdict.balls_used;
        record->date = file.replay.log.date;
    }
    replay_file_free(&file);
    return sound;
}

static Record as_counted(Record record, BestKind kind) {
    if (kind != BEST_BALLS) record.balls = 0;
    return record;
}

Records bests_history(Store *store, const LevelId *id, BestKind kind) {
    char *own = own_name(id, kind);
    Strings names = {0};
    namesakes_find(&store->namesakes, &store->saves, own, &names);
    Records records = {0};
    Diagnostics ignored = {0};
    for (size_t i = 0; i < names.count; i++) {
        Record record = {.name = names.items[i]};
        if (play_best(store, record.name, NULL, &record, &ignored))
            records_add(&records, as_counted(record, kind));
    }
    history_complete(&store->saves, own, &records);
    diagnostics_free(&ignored);
    strings_free(&names);
    free(own);
    return records;
}

static bool beats(Score score, Score best, BestKind kind) {
    if (best.ticks == 0) return true;
    if (kind == BEST_BALLS && score.balls != best.balls) return score.balls < best.balls;
    return score.ticks < best.ticks;
}

/* Finds the score to beat among all files of the name that `own` has, fills in the rest of that,
 * and sets damaged files aside. False where the file of `own` must be left alone. */
static bool judge_all(Store *store, Record *own, const Level *level, BestKind kind, Score *best) {
    Strings names = {0};
    namesakes_find(&store->namesakes, &store->saves, own->name, &names);
    bool replaceable = true;
    for (size_t i = 0; i < names.count; i++) {
        Diagnostics faults = {0};
        Record record = {.name = own->name};
        bool known = play_best(store, names.items[i], level, &record, &faults) ||
                     saves_make_way(&store->saves, names.items[i], &faults);
        Score score = {record.ticks, record.balls};
        if (score.ticks > 0 && beats(score, *best, kind)) *best = score;
        if (strcmp(names.items[i], own->name) == 0) {
            *own = as_counted(record, kind);
            replaceable = known;
        }
        diagnostics_free(&faults);
    }
    strings_free(&names);
    return replaceable;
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
        Record old = {.name = own_name(id, kind)};
        bool replaceable = judge_all(store, &old, level, kind, &bests.before[kind]);
        bool eligible = !replay_assists(attempt) && (kind != BEST_PRESENTS || every_present);
        if (replaceable && eligible && beats(score, bests.before[kind], kind))
            bests.beaten[kind] = history_replace(&store->saves, old, text.chars);
        if (bests.beaten[kind]) namesakes_add(&store->namesakes, old.name);
        free(old.name);
    }
    saves_unlock(&store->saves);
    text_free(&text);
    return bests;
}
