/* A rectangle of the map: clearing it, moving it, and taking it to and from the clipboard as text.
 */
#pragma once

#include "edit/area.h"
#include "level/text.h"

void clip_clear(Blueprint *blueprint, Area area);

/* It leaves air behind. The area must stay within the map: see area_shift(). */
void clip_move(Blueprint *blueprint, Area area, Spot shift);

/* Its rows as they would be typed, and under [legend] the lines for its marks. For free(). */
char *clip_copy(const Blueprint *blueprint, Area area);

/* Reads such text, bare rows, or a whole level. NULL where it holds no map, or a mark that neither
 * it nor the level that it is meant for can explain. */
LevelText *clip_read(const Blueprint *blueprint, const char *text);

/* With its top left corner at that cell, or as near as can be; the map grows to the right and
 * upwards to take it. A door, a lift or a beam gets a mark of its own, and the plates that come
 * with it are wired to that. Returns where it went. */
Area clip_paste(Blueprint *blueprint, const Blueprint *clip, Spot corner);
