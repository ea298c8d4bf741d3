#include "store/standing.h"

#include "store/bests.h"

static bool has_present(Store *store, const PackLevel *level) {
    return level->presents > 0 && (progress_of(&store->progress, &level->id).presents ||
                                   bests_ticks(store, &level->id, BEST_PRESENTS) > 0);
}

static bool has_finished(Store *store, const PackLevel *level) {
    return progress_of(&store->progress, &level->id).finished ||
           bests_ticks(store, &level->id, BEST_TIME) > 0;
}

Standing standing_of(Store *store, const PackLevel *level) {
    int best = bests_ticks(store, &level->id, BEST_TIME);
    Medals medals = medals_listed(&level->id, level->par_ticks);
    return (Standing){.finished = has_finished(store, level),
                      .present = has_present(store, level),
                      .best_ticks = best,
                      .medals = medals,
                      .medal = medal_for(medals, best)};
}

int standing_presents(Store *store, Pack *pack) {
    int count = 0;
    for (int i = 0; i < pack->count; i++) count += has_present(store, pack_level(pack, i));
    return count;
}

Lock standing_lock(Store *store, Pack *pack, int index) {
    const PackLevel *level = pack_level(pack, index);
    if (store->settings.open_all || has_finished(store, level)) return LOCK_NONE;
    if (pack_is_past_ending(pack, index)) {
        const PackLevel *ending = pack_level(pack, pack->ending);
        if (!ending->broken && !has_finished(store, ending)) return LOCK_ENDING;
    }
    return level->unlock && standing_presents(store, pack) < level->unlock ? LOCK_PRESENTS
                                                                           : LOCK_NONE;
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
