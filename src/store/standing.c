#include "store/standing.h"

#include "store/bests.h"

Standing standing_of(Store *store, const PackLevel *level) {
    LevelProgress progress = progress_of(&store->progress, &level->id);
    int best = bests_ticks(store, &level->id, BEST_TIME);
    bool present =
        level->presents > 0 &&
        (progress.presents || (best > 0 && bests_ticks(store, &level->id, BEST_PRESENTS) > 0));
    Medals medals = medals_listed(&level->id, level->par_ticks);
    return (Standing){.finished = progress.finished || best > 0,
                      .present = present,
                      .best_ticks = best,
                      .medals = medals,
                      .medal = medal_for(medals, best)};
}

void tally_add(Tally *tally, const PackLevel *level, Standing standing) {
    if (level->broken) return;
    tally->levels++;
    tally->finished += standing.finished;
    tally->presents += standing.present;
    tally->presents_possible += level->presents > 0;
    tally->golds += standing.medal >= MEDAL_GOLD;
    tally->authors += standing.medal == MEDAL_AUTHOR;
}
