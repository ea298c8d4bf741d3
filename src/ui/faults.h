/* A file's errors and warnings, shown in the window as a compiler would print them. */
#pragma once

#include "base/diagnostics.h"
#include "ui/ui.h"

/* As many as fit in a panel below the HUD. `outcome` says what the game did about them. */
void faults_draw(const Ui *ui, const Diagnostics *faults, const char *outcome);
