/* The user's folder, and writing to it without ever losing what was there. Whatever goes wrong is
 * told to the player, in the window and on standard error. A `name` is a path within the folder. */
#pragma once

#include "app/ui/toasts.h"
#include "base/diagnostics.h"
#include "base/os.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Saves {
    char *folder;   /* NULL where the system has none to give; then nothing is saved */
    Toasts *toasts; /* NULL without a window */
    FileLock lock;
    bool locked;
} Saves;

/* `data_dir` may be NULL, for the system's usual place. */
void saves_open(Saves *saves, const char *data_dir, Toasts *toasts);
void saves_close(Saves *saves);

/* Release with free(). NULL where there is no folder. */
char *saves_path(const Saves *saves, const char *name);

/* Replaces the file whole or not at all, and makes the folders on its way. */
bool saves_write(Saves *saves, const char *name, const char *text, size_t size);

/* Whether a file that could not be used, for these faults, may now be written. A damaged one is set
 * aside; one that cannot be opened, or is from a newer version, is left alone. */
bool saves_make_way(Saves *saves, const char *name, const Diagnostics *faults);

/* Keeps other copies of the game out between reading a file and writing it again. Not nested. */
void saves_lock(Saves *saves);
void saves_unlock(Saves *saves);
