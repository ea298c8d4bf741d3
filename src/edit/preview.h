/* A level's text as it will be played, or as much of that as its errors allow, with its messages
 * placed on the cells that they are about. Making one needs no window, and may be done on any
 * thread.
 */
#pragma once

#include "base/diagnostics.h"
#include "level/text.h"
#include "sim/world.h"

typedef struct Note {
    const Diagnostic *message;
    bool placed; /* otherwise it is about the level as a whole */
    Spot cell;
} Note;

typedef struct Preview {
    LevelText *text;
    Level *level;   /* to be played only where there are no errors */
    World *world;   /* at tick 0 */
    bool *left_out; /* see level_sketch(); NULL where there are no errors */
    Diagnostics messages;
    Note *notes; /* one for each of those, the errors first */
} Preview;

/* Takes the text. */
Preview *preview_new(LevelText *text);
void preview_free(Preview *preview);

/* Whether the level lacks what the text has in that cell: a faulty thing, or an unknown mark. */
bool preview_lacks(const Preview *preview, Spot cell);
