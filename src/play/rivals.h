/* The replays and full runs that the player has asked to race, each with a name and a colour. They
 * are only read: see race.h for setting them going. Start from (Rivals){0}. */
#pragma once

#include "play/recording.h"
#include "view/colour.h"

enum { RIVALS_MAX = 8 };

typedef struct Rival {
    Recording *recording;
    char *file; /* its name, for messages */
    char *name; /* no other has the same */
    Colour colour;
} Rival;

typedef struct Rivals {
    Rival list[RIVALS_MAX];
    int count;
    bool warned_of; /* by one screen, so that the next need not */
} Rivals;

/* Takes the recording, which was read from `path`. There must be room. */
void rivals_add(Rivals *rivals, Recording *recording, const char *path);
void rivals_free(Rivals *rivals);

/* Hands them over, and leaves none. `rivals` may be NULL. */
Rivals rivals_take(Rivals *rivals);

/* What a rival has to show on one level. */
typedef struct Showing {
    const RecordedAttempt *recorded; /* its last attempt there; NULL where it has none */
    bool other_version;              /* that level has only the title in common with this one */
    bool same_stage;                 /* it is a full run with the level at the stage asked for */
    int ticks_before_stage;
} Showing;

/* `stage` is the level's place in a full run that is under way, or NO_STAGE. */
Showing rival_showing(const Rival *rival, const Level *level, int stage);

/* Says why those that cannot be raced in earnest on any of these levels cannot, in a sentence for
 * each. For strings_free(). */
Strings rivals_misfits(const Rivals *rivals, const Level *const *levels, int count);
