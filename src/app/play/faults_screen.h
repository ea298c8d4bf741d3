/* Stands in for a level or a replay whose file has errors, and shows them until it is mended. */
#pragma once

#include "app/app.h"
#include "base/diagnostics.h"

typedef Screen *Opener(App *app, const char *path);

/* Takes over the list of errors. When the file is saved, the screen gives way to whatever `open`
 * then returns. */
Screen *faults_screen(const char *path, Diagnostics *faults, Opener *open);
