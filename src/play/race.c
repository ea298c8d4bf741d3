#include "play/race.h"

#include "base/path.h"
#include "store/bests.h"

#include <stdlib.h>

void race_close(Race *race) {
    if (race->rival) {
        survey_close(&race->survey);
        attempt_close(&race->attempt);
        recording_free(race->rival);
        free(race->label);
    }
    *race = (Race){0};
}

static bool start(Race *race, Document *document, const char *label) {
    race->rival = recording_read(document);
    if (!race->rival) return false;
    const RecordedAttempt *first = &race->rival->attempts[0];
    attempt_open(&race->attempt, first->level, first->replay->setup);
    race->survey = survey_open(first);
    race->label = string_copy(label);
    return true;
}

void race_file(Race *race, Ui *ui, const char *path) {
    race_close(race);
    Diagnostics faults = {0};
    char *stem = path_stem(path);
    if (!start(race, saves_read_path(&ui->store.saves, path, &faults), stem))
        toast_warning(&ui->toasts, "Cannot race %s: %s", stem, faults.items[0].message);
    free(stem);
    diagnostics_free(&faults);
}

bool race_choice(Race *race, Store *store, GhostChoice choice, const LevelId *id) {
    race_close(race);
    if (choice == GHOST_OFF) return true;
    bool best = choice == GHOST_BEST;
    char *file = best ? bests_file(store, id, BEST_TIME) : level_id_solution(id);
    Diagnostics ignored = {0};
    if (file && start(race, (best ? saves_read : saves_read_path)(&store->saves, file, &ignored),
                      best ? "Best" : "Hint"))
        race->choice = choice;
    diagnostics_free(&ignored);
    free(file);
    return race->rival != NULL;
}

void race_events(Race *race, const Events *events, const Level *level, int tick) {
    for (int i = 0; race->rival && i < events->count; i++) {
        const Event *event = &events->list[i];
        if (event->kind != EVENT_CHECKPOINT && event->kind != EVENT_FINISH) continue;
        int theirs = survey_tick_of(&race->survey, event, level);
        if (theirs < 0) continue;
        race->delta = tick - theirs;
        race->delta_tick = tick;
    }
}

void race_follow(Race *race, int tick) {
    if (tick < race->delta_tick) race->delta_tick = 0;
    if (!race->rival) return;
    Attempt *attempt = &race->attempt;
    survey_continue(&race->survey, attempt);
    if (tick == 0 || tick > race->survey.tick) {
        attempt_seek(attempt, tick);
    } else if (tick != attempt_ticks(attempt)) {
        /* It arrives from the tick before, so that it can be drawn between the two. */
        attempt_seek(attempt, tick - 1);
        attempt_play(attempt, race->survey.recorded->replay);
    }
}

bool race_ghost(const Race *race, double blend, Ghost *ghost) {
    if (!race->rival || attempt_ticks(&race->attempt) == 0) return false;
    *ghost = (Ghost){{race->attempt.before, attempt_world(&race->attempt), blend}, race->label};
    return true;
}
