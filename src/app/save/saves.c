#include "app/save/saves.h"

#include "base/path.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void saves_open(Saves *saves, const char *data_dir, Toasts *toasts) {
    *saves =
        (Saves){.folder = data_dir ? string_copy(data_dir) : os_data_folder(), .toasts = toasts};
}

void saves_close(Saves *saves) {
    free(saves->folder);
    *saves = (Saves){0};
}

char *saves_path(const Saves *saves, const char *name) {
    return saves->folder ? path_join(saves->folder, name) : NULL;
}

bool saves_write(Saves *saves, const char *name, const char *text, size_t size) {
    char *path = saves_path(saves, name);
    if (!path) {
        toast_warning(saves->toasts, "There is no folder to save in. Name one with --data-dir.");
        return false;
    }
    char *folder = path_folder(path);
    int error = os_make_folders(folder);
    if (!error) error = os_write_file(path, text, size);
    if (error)
        toast_warning(saves->toasts, "Could not save %s: %s. What was saved before is safe.", name,
                      strerror(error));
    free(folder);
    free(path);
    return !error;
}

/* Renames a damaged file to a name that is free, and says so. False where it is still in place. */
static bool set_aside(Saves *saves, const char *name) {
    char *path = saves_path(saves, name);
    assert(path);
    char *aside = string_format("%s.damaged", path);
    for (int number = 2; os_file_kind(aside) != FILE_MISSING; number++) {
        free(aside);
        aside = string_format("%s.damaged-%d", path, number);
    }
    int error = os_rename(path, aside);
    if (error)
        toast_warning(saves->toasts, "%s is damaged, and could not be set aside: %s.", name,
                      strerror(error));
    else
        toast_warning(saves->toasts, "%s was damaged, and has been set aside as %s.", name,
                      path_name(aside));
    free(aside);
    free(path);
    return !error;
}

bool saves_make_way(Saves *saves, const char *name, const Diagnostics *faults) {
    if (!faults->newer && !faults->unreadable) return set_aside(saves, name);
    toast_warning(saves->toasts, "%s %s. It is left as it is, and changes are not saved.", name,
                  faults->newer ? "is from a newer Snowstack" : "cannot be read");
    return false;
}

/* A folder that takes no lock takes no save either, and the write will say so. */
void saves_lock(Saves *saves) {
    assert(!saves->locked);
    char *path = saves_path(saves, ".lock");
    saves->locked = path && !os_make_folders(saves->folder) && !os_lock(path, &saves->lock);
    free(path);
}

void saves_unlock(Saves *saves) {
    if (saves->locked) os_unlock(saves->lock);
    saves->locked = false;
}
