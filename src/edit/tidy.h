/* What a careful author would clear away after an edit. */
#pragma once

#include "level/blueprint.h"

/* Removes what the edit has made useless, and nothing that was so before: the lines of marks that
 * have gone from the map, wires to those, a lift's point and a beam's other end. A line with a
 * comment stays, and so does a door that is all that some plate opens. */
void tidy_after_edit(const Blueprint *before, Blueprint *after);

/* What is cut will likely be pasted, so this removes only the lines that nothing names. */
void tidy_after_cut(const Blueprint *before, Blueprint *after);
