#include "app/play/race.h"

#include "app/play/records.h"
#include "base/path.h"

#include <stdlib.h>

void race_close(Race *race) {
    reel_close(race->rival);
    free(race->label);
    *race = (Race){0};
}

static bool start(Race *race, const char *path, const char *label, Diagnostics *faults) {
    race->rival = reel_open(path, 0, faults);
    if (race->rival) race->label = string_copy(label);
    return race->rival != NULL;
}

bool race_file(Race *race, App *app, const char *path) {
    race_close(race);
    Diagnostics faults = {0};
    char *stem = path_stem(path);
    if (!start(race, path, stem, &faults))
        toast_warning(&app->toasts, "Cannot race %s: %s", stem, faults.items[0].message);
    free(stem);
    diagnostics_free(&faults);
    return race->rival != NULL;
}

bool race_choice(Race *race, App *app, GhostChoice choice, const char *level_path,
                 const Level *level) {
    race_close(race);
    if (choice == GHOST_OFF) return true;
    if (!level_path) return false;
    char *path = choice == GHOST_BEST
                     ? records_path(&app->saves, level_path, level->hash, RECORD_TIME)
                     : path_with_extension(level_path, ".replay");
    Diagnostics ignored = {0};
    bool found = path && start(race, path, choice == GHOST_BEST ? "Best" : "Hint", &ignored);
    if (found) race->choice = choice;
    diagnostics_free(&ignored);
    free(path);
    return found;
}

void race_events(Race *race, const Events *events, const Level *level, int tick) {
    for (int i = 0; race->rival && i < events->count; i++) {
        const Event *event = &events->list[i];
        if (event->kind != EVENT_CHECKPOINT && event->kind != EVENT_FINISH) continue;
        int theirs = reel_tick_of(race->rival, event, level);
        if (theirs < 0) continue;
        race->delta = tick - theirs;
        race->delta_tick = tick;
    }
}

bool race_has_delta(Race *race, int tick) {
    if (tick < race->delta_tick) race->delta_tick = 0;
    return race->delta_tick != 0;
}

bool race_ghost(Race *race, int tick, double alpha, Ghost *ghost) {
    if (!race->rival || tick == 0) return false;
    reel_follow(race->rival, tick);
    *ghost = (Ghost){{race->rival->before, reel_world(race->rival), alpha}, race->label};
    return true;
}
