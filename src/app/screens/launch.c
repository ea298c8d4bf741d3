#include "app/screens/launch.h"

#include "app/app.h"
#include "app/play/play.h"
#include "app/play/watch.h"
#include "base/path.h"

#include <string.h>

const CatalogueLevel *launch_current_level(App *app) {
    const Catalogue *catalogue = app_catalogue(app);
    for (int i = 0; i < catalogue->level_count && app->progress.current; i++)
        if (strcmp(catalogue->levels[i].id, app->progress.current) == 0)
            return &catalogue->levels[i];
    return catalogue->levels;
}

const CatalogueLevel *launch_next_level(App *app) {
    const CatalogueLevel *current = launch_current_level(app), *level = current;
    while (level && progress_of(&app->progress, level->id).finished)
        level = catalogue_next(&app->catalogue, level);
    return level ? level : current;
}

void launch_level(App *app, const CatalogueLevel *level) {
    if (level->world != NO_WORLD) progress_set_current(&app->progress, &app->saves, level->id);
    screen_push(app, play_screen(app, level->path), TRANSITION_DRIFT);
}

void launch_dropped_file(App *app, const char *path) {
    bool replay = path_has_extension(path, ".replay") || path_has_extension(path, ".run");
    if (!replay && !path_has_extension(path, ".level")) {
        toast_warning(&app->toasts, "%s is neither a .level nor a .replay file.", path_name(path));
        return;
    }
    /* The new file is read before the old screen closes, which may write last.replay anew. */
    screen_change_level(app, replay ? watch_screen(app, path) : play_screen(app, path),
                        TRANSITION_DRIFT);
    SDL_RaiseWindow(app->display.window);
}
