/* Puts what befell the player's files into words. */
#pragma once

#include "ui/ui.h"

/* Tells all that the store has reported, in the window and on standard error. */
void reports_tell(Ui *ui);

/* Writes the unsaved files to a new folder within `place`, and tells how that went. */
void reports_rescue(Ui *ui, const char *place);

/* Why a file could not be written, from an errno value. */
const char *reports_why(const Ui *ui, int error);
