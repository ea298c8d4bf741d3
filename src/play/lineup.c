#include "play/lineup.h"

#include "store/bests.h"
#include "store/medals.h"

#include <stdlib.h>

void lineup_close(Lineup *lineup) {
    race_close(&lineup->race);
    recording_free(lineup->own);
    *lineup = (Lineup){0};
}

/* It would spoil the puzzle for a player who has yet to solve it. */
static bool may_race_author(Store *store, Venue venue) {
    bool finished = venue.finished || progress_of(&store->progress, venue.id).finished ||
                    bests_ticks(store, venue.id, BEST_TIME) > 0;
    return finished && medals_of(venue.id, venue.level).ticks[MEDAL_AUTHOR] > 0;
}

static Document *open_own(Store *store, Venue venue, Field field, Diagnostics *faults) {
    if (field == FIELD_AUTHOR && !may_race_author(store, venue)) return NULL;
    bool beside = field == FIELD_AUTHOR || field == FIELD_HINT;
    char *file = !beside                 ? bests_file(store, venue.id, BEST_TIME)
                 : field == FIELD_AUTHOR ? level_id_author_replay(venue.id)
                                         : level_id_solution(venue.id);
    Document *document =
        file ? (beside ? saves_read_path : saves_read)(&store->saves, file, faults) : NULL;
    free(file);
    return document;
}

static bool enter_own(Lineup *lineup, Store *store, Venue venue, Field field) {
    Diagnostics ignored = {0};
    lineup->own = recording_read(open_own(store, venue, field, &ignored));
    diagnostics_free(&ignored);
    if (!lineup->own) return false;
    const RecordedAttempt *recorded = &lineup->own->attempts[0];
    Showing showing = {recorded, .other_version = recorded->level->hash != venue.level->hash};
    if (field == FIELD_AUTHOR)
        race_enter(&lineup->race, showing, "Author", COLOUR_GOLD);
    else
        race_enter(&lineup->race, showing, field == FIELD_HINT ? "Hint" : "Best", COLOUR_GHOST);
    lineup->race.runners[lineup->race.count - 1].guides = field == FIELD_HINT;
    return true;
}

static bool enter_rivals(Lineup *lineup, Venue venue) {
    if (venue.rivals) race_enter_rivals(&lineup->race, venue.rivals, venue.level, venue.stage);
    return lineup->race.count > 0;
}

bool lineup_choose(Lineup *lineup, Store *store, Venue venue, Field field) {
    lineup_close(lineup);
    bool has_rivals = field == FIELD_RIVALS || field == FIELD_RIVALS_AND_BEST;
    bool has_own = field != FIELD_NOBODY && field != FIELD_RIVALS;
    if ((has_rivals && !enter_rivals(lineup, venue)) ||
        (has_own && !enter_own(lineup, store, venue, field))) {
        lineup_close(lineup);
        return false;
    }
    lineup->field = field;
    return true;
}

void lineup_next(Lineup *lineup, Store *store, Venue venue) {
    Field field = lineup->field;
    do field = (field + 1) % FIELD_COUNT;
    while (!lineup_choose(lineup, store, venue, field));
}

char *lineup_news(const Lineup *lineup) {
    static const char *const NEWS[FIELD_COUNT] = {
        [FIELD_NOBODY] = "No ghost",
        [FIELD_BEST] = "Racing your best time",
        [FIELD_AUTHOR] = "Racing the author's time",
        [FIELD_HINT] = "Follow the dots, and tuck where they are gold"};
    if (NEWS[lineup->field]) return string_copy(NEWS[lineup->field]);
    bool with_best = lineup->field == FIELD_RIVALS_AND_BEST;
    const char *more = with_best ? " and your best time" : "";
    int rivals = lineup->race.count - with_best;
    return rivals == 1 ? string_format("Racing %s%s", lineup->race.runners[0].name, more)
                       : string_format("Racing %d ghosts%s", rivals, more);
}

void lineup_warn_of_misfits(Ui *ui, Rivals *rivals, const Level *const *levels, int count) {
    if (rivals->warned_of) return;
    rivals->warned_of = true;
    Strings misfits = rivals_misfits(rivals, levels, count);
    for (size_t i = 0; i < misfits.count; i++) toast_warning(&ui->toasts, "%s", misfits.items[i]);
    strings_free(&misfits);
}
