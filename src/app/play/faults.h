/* A file's errors and warnings, shown in the window as a compiler would print them. */
#pragma once

#include "app/app.h"
#include "base/diagnostics.h"

/* As many as fit in a panel below the HUD. `outcome` says what the game did about them. */
void faults_draw(App *app, const Diagnostics *faults, const char *outcome);

typedef Screen *Opener(App *app, const char *path);

/* Stands in for a screen whose file has errors, and takes over the list of them. When the file is
 * saved it gives way to whatever `open` then returns. */
Screen *faults_screen(const char *path, Diagnostics *faults, Opener *open);
