#include "store/medals.h"

#include "base/os.h"
#include "replay/file.h"
#include "replay/verify.h"

#include <stdlib.h>

static const int PER_CENT_OF_PAR[] = {
    [MEDAL_BRONZE] = 250, [MEDAL_SILVER] = 150, [MEDAL_GOLD] = 100};

/* A longer one would stall the results while it is played. */
enum { LONGEST_AUTHOR_TICKS = 10 * 60 * TICKS_PER_SECOND };

const char *medal_name(Medal medal) {
    static const char *const NAMES[MEDAL_COUNT] = {"", "Bronze", "Silver", "Gold", "Author"};
    return NAMES[medal];
}

static int time_of(const Replay *replay, const Level *proof) {
    int length = replay_ticks(replay);
    if (length > LONGEST_AUTHOR_TICKS || (replay_assists(replay) & ASSISTS_OF_SETUP)) return 0;
    if (!proof) return length;
    Verdict verdict = replay_verify(replay, proof);
    return verdict.finished ? verdict.ticks : 0;
}

static int author_ticks(const LevelId *id, const Level *proof) {
    char *path = level_id_author_replay(id);
    Diagnostics ignored = {0};
    ReplayFile file;
    int ticks = 0;
    if (path && os_file_kind(path) == FILE_PLAIN &&
        replay_read_file(path, proof, &file, &ignored)) {
        ticks = time_of(&file.replay, proof);
        replay_file_free(&file);
    }
    diagnostics_free(&ignored);
    free(path);
    return ticks;
}

static Medals medals_from(int par_ticks, int author) {
    Medals medals = {0};
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++)
        medals.ticks[medal] = (int)((int64_t)par_ticks * PER_CENT_OF_PAR[medal] / 100);
    /* It ranks above gold, so it may never be the easier of the two. */
    medals.ticks[MEDAL_AUTHOR] = par_ticks && author > par_ticks ? par_ticks : author;
    return medals;
}

Medals medals_of(const LevelId *id, const Level *level) {
    return medals_from(level->par_ticks, author_ticks(id, level));
}

Medals medals_listed(const LevelId *id, int par_ticks) {
    return medals_from(par_ticks, author_ticks(id, NULL));
}

Medal medal_for(Medals medals, int ticks) {
    for (Medal medal = MEDAL_AUTHOR; ticks > 0 && medal != MEDAL_NONE; medal--)
        if (ticks <= medals.ticks[medal]) return medal;
    return MEDAL_NONE;
}

Medal medal_after(Medals medals, Medal medal) {
    while (++medal < MEDAL_COUNT)
        if (medals.ticks[medal]) return medal;
    return MEDAL_NONE;
}
