#include "store/standing.h"

#include "store/bests.h"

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

Standing standing_of(Store *store, const PackLevel *level) {
    LevelProgress progress = progress_of(&store->progress, &level->id);
    int best = bests_ticks(store, &level->id, BEST_TIME);
    bool present =
        level->presents > 0 &&
        (progress.presents || (best > 0 && bests_ticks(store, &level->id, BEST_PRESENTS) > 0));
    return (Standing){.finished = progress.finished || best > 0,
                      .present = present,
                      .best_ticks = best,
                      .medal = medal_for(best, level->par_ticks)};
}

void tally_add(Tally *tally, const PackLevel *level, Standing standing) {
    if (level->broken) return;
    tally->levels++;
    tally->finished += standing.finished;
    tally->presents += standing.present;
    tally->presents_possible += level->presents > 0;
    tally->golds += standing.medal == MEDAL_GOLD;
}
