/* Keeps an attempt's PlayLog while the player is at the controls. Private to this module. */
#pragma once

#include "play/attempt.h"
#include "ui/ui.h"

/* After each tick. `moment` is when it was due, on the clock of Ui.now. */
void logging_tick(Attempt *attempt, const Ui *ui, double moment);

/* The clock has stood still for these seconds more, up to Ui.now. The pause that makes it stepping
 * marks the attempt, and tells the player. */
void logging_pause(Attempt *attempt, Ui *ui, double seconds);
