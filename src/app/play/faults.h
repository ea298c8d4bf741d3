/* A file's errors and warnings, shown in the window as a compiler would print them. */
#pragma once

#include "app/app.h"
#include "base/diagnostics.h"

/* As many as fit in a panel below the HUD. `outcome` says what the game did about them. */
void faults_draw(App *app, const Diagnostics *faults, const char *outcome);
