/* A recording that the player has taken over, and the way back into its file. Start from
 * (TakeOver){0}, which is none. */
#pragma once

#include "play/recording.h"
#include "store/store.h"

/* In the user's folder: where copies go, and a file's text from before the last save into it. */
#define TAKE_OVERS_FOLDER "take-overs"
#define REPLACED_NAME TAKE_OVERS_FOLDER "/replaced.txt"

typedef struct TakeOver {
    Recording *recording; /* as it was when taken over; NULL for none */
    int part, tick;       /* which of its attempts, and when */
    char *path;
} TakeOver;

void take_over_free(TakeOver *take_over);

typedef enum SavedAs {
    SAVED_IN_PLACE,
    SAVED_AS_CHANGED,     /* a copy, since the file or its level has been changed meanwhile */
    SAVED_AS_OTHER_START, /* a copy, since a restart has brought other rules or another start */
    SAVED_AS_PROTECTED,   /* a copy, since it is a run, or no file of the user's own */
    SAVED_AS_UNWRITABLE,  /* a copy, since the file could not be written */
    SAVED_NOWHERE,
} SavedAs;

typedef struct Saved {
    SavedAs as;
    char *path; /* for the caller to free(); NULL for SAVED_NOWHERE */
    int error;  /* an errno value, for the last two */
} Saved;

/* Saves what has been `played` on `level`, from tick 0, marked as assisted. With `keep_rest`, the
 * file's later inputs follow it, each at the tick that it had. */
Saved take_over_save(const TakeOver *take_over, Store *store, const Level *level,
                     const Replay *played, bool keep_rest);
