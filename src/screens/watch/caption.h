/* The lines over the seek bar: which level is being watched and whether it is official, and who
 * played it, when and how. Start from (Caption){0}. */
#pragma once

#include "play/recording.h"
#include "store/identity.h"
#include "view/canvas.h"

typedef struct Caption {
    Roster official; /* read once, as a run has many levels */
    char *level, *play;
    Colour colour;      /* of the first */
    const PlayLog *log; /* of the attempt that is shown */
} Caption;

/* The recording must last until the next call. */
void caption_set(Caption *caption, const Recording *recording, const RecordedAttempt *shown);
void caption_draw(const Caption *caption, Canvas *canvas, int tick);
void caption_free(Caption *caption);
