#include "app/play/records.h"

#include "base/path.h"
#include "replay/file.h"
#include "replay/verify.h"

#include <stdlib.h>

static const char *const RECORD_NAMES[RECORD_COUNT] = {"time", "presents", "balls"};

static const int PER_CENT_OF_PAR[] = {
    [MEDAL_BRONZE] = 250, [MEDAL_SILVER] = 150, [MEDAL_GOLD] = 100};

const char *medal_name(Medal medal) {
    static const char *const NAMES[] = {"", "Bronze", "Silver", "Gold"};
    return NAMES[medal];
}

int medal_ticks(Medal medal, int par_ticks) {
    return (int)((int64_t)par_ticks * PER_CENT_OF_PAR[medal] / 100);
}

Medal medal_for(int ticks, int par_ticks) {
    for (Medal medal = MEDAL_GOLD; ticks > 0 && medal != MEDAL_NONE; medal--)
        if (ticks <= medal_ticks(medal, par_ticks)) return medal;
    return MEDAL_NONE;
}

static char *record_name(const char *level_path, uint64_t level_hash, RecordKind kind) {
    char *stem = path_stem(level_path);
    char *name = string_format("bests/%s/%s.%s.replay", stem, number_hex(level_hash).chars,
                               RECORD_NAMES[kind]);
    free(stem);
    return name;
}

char *records_path(const Saves *saves, const char *level_path, uint64_t level_hash,
                   RecordKind kind) {
    char *name = record_name(level_path, level_hash, kind);
    char *path = saves_path(saves, name);
    free(name);
    return path;
}

int records_ticks(const Saves *saves, const char *level_path, uint64_t level_hash,
                  RecordKind kind) {
    char *path = records_path(saves, level_path, level_hash, kind);
    Diagnostics ignored = {0};
    ReplayFile file;
    int ticks = 0;
    if (path && replay_read_file(path, NULL, &file, &ignored)) {
        ticks = replay_ticks(&file.replay);
        replay_file_free(&file);
    }
    diagnostics_free(&ignored);
    free(path);
    return ticks;
}

/* Plays the record that is there, so that only a true one can stand in a new one's way. Returns
 * whether its file may be replaced. */
static bool read_to_replace(Saves *saves, const char *name, const Level *level, Score *score) {
    char *path = saves_path(saves, name);
    bool replaceable = !path || os_file_kind(path) == FILE_MISSING;
    if (!replaceable) {
        Diagnostics faults = {0};
        ReplayFile file;
        if (replay_read_file(path, level, &file, &faults)) {
            Verdict verdict = replay_verify(&file.replay, level);
            replaceable = verdict_passed(verdict) && !replay_assists(&file.replay);
            if (replaceable) *score = (Score){verdict.ticks, verdict.balls_used};
            replay_file_free(&file);
        }
        if (!replaceable) replaceable = saves_make_way(saves, name, &faults);
        diagnostics_free(&faults);
    }
    free(path);
    return replaceable;
}

static bool beats(Score score, Score record, RecordKind kind) {
    if (record.ticks == 0) return true;
    if (kind == RECORD_BALLS && score.balls != record.balls) return score.balls < record.balls;
    return score.ticks < record.ticks;
}

Records records_submit(Saves *saves, const char *level_path, const Level *level,
                       const Replay *attempt, const World *end) {
    Score score = {(int)end->tick, end->balls_used};
    bool every_present = end->presents > 0 && end->presents == level_count(level, THING_PRESENT);
    Text text = {0};
    replay_format(attempt, level, NULL, &text);

    Records records = {0};
    saves_lock(saves);
    for (RecordKind kind = 0; kind < RECORD_COUNT; kind++) {
        char *name = record_name(level_path, level->hash, kind);
        bool replaceable = read_to_replace(saves, name, level, &records.before[kind]);
        bool eligible = !replay_assists(attempt) && (kind != RECORD_PRESENTS || every_present);
        if (replaceable && eligible && beats(score, records.before[kind], kind))
            records.beaten[kind] = saves_write(saves, name, text.chars, text.length);
        free(name);
    }
    saves_unlock(saves);
    text_free(&text);
    return records;
}
