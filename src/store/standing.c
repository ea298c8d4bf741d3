#include "store/standing.h"

#include "store/bests.h"
#include "store/former.h"

/* On its map as it is, or as any release had it. */
static bool has_best(Store *store, const LevelId *id, BestKind kind) {
    Pack *campaign = NULL;
    for (int i = 0; (campaign = former_campaign(store, i)); i++) {
        const PackLevel *former = former_level(campaign, id);
        if (former && bests_ticks(store, &former->id, kind) > 0) return true;
    }
    return bests_ticks(store, id, kind) > 0;
}

/* Each release's best goes by that release's par. */
static Medal former_medal(Store *store, const LevelId *id) {
    Medal highest = MEDAL_NONE;
    Pack *campaign = NULL;
    for (int i = 0; (campaign = former_campaign(store, i)); i++) {
        const PackLevel *former = former_level(campaign, id);
        if (!former) continue;
        Medal medal = medal_for(medals_listed(&former->id, former->par_ticks),
                                bests_ticks(store, &former->id, BEST_TIME));
        if (medal > highest) highest = medal;
    }
    return highest;
}

static bool has_present(Store *store, const PackLevel *level) {
    return level->presents > 0 && (progress_of(&store->progress, &level->id).presents ||
                                   has_best(store, &level->id, BEST_PRESENTS));
}

static bool has_finished(Store *store, const PackLevel *level) {
    return progress_of(&store->progress, &level->id).finished ||
           has_best(store, &level->id, BEST_TIME);
}

Standing standing_of(Store *store, const PackLevel *level) {
    int best = bests_ticks(store, &level->id, BEST_TIME);
    Medals medals = medals_listed(&level->id, level->par_ticks);
    Medal now = medal_for(medals, best), before = former_medal(store, &level->id);
    return (Standing){.finished = has_finished(store, level),
                      .present = has_present(store, level),
                      .best_ticks = best,
                      .medals = medals,
                      .medal = now > before ? now : before};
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
        bool beside = level->unlock && level->world == ending->world; /* presents open it */
        if (!beside && !ending->broken && !has_finished(store, ending)) return LOCK_ENDING;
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
