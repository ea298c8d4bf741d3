/* What to send to LiveSplit so that it shows the run, and keeps no time that is not true.
 *
 * Its `split` takes the real time from its own clock, and its `reset` saves every split so far as a
 * gold or a best without asking. So a split is sent only for a clean run of the right course, and
 * only while LiveSplit has heard of the start and of every split as they happened. Any other run is
 * followed with `skipsplit`, which records nothing and cannot end the timer. */
#pragma once

#include "play/livesplit/course.h"

/* The run as the game has it. Moments are by os_seconds(). */
typedef struct RunState {
    unsigned number; /* counts from 1; 0 before the first */
    bool assisted;
    bool unheard; /* there was no server to tell of its start */
    int ticks, levels_done;
    int split_ticks; /* at the end of the last of those */
    double started_at, split_at;
} RunState;

typedef enum Manner {
    MANNER_SPLITTING,
    MANNER_LATE, /* these two skip */
    MANNER_ASSISTED,
    MANNER_BY_HAND, /* these two leave the splits alone */
    MANNER_WRONG_SPLITS,
} Manner;

/* What has been done to the timer, over any number of connections. Start from (Steering){0}. */
typedef struct Steering {
    unsigned run; /* the number of the one that `manner` is for */
    Manner manner;
    char *warning; /* for the caller to take, and free() */

    bool ours;         /* the timer's attempt was started from here; the rest is about that one */
    double started_at; /* when it was */
    int index, ticks;  /* as last sent */
    double awaited;    /* the `split_at` of a split that is sent but not yet seen to arrive, or 0 */
} Steering;

/* Each takes the split index that the server has just given. The first comes before the first turn
 * of each connection, and marks the run `unheard` if this timer knows nothing of it. */
void steering_reconnect(Steering *steering, Link *link, const Course *course, RunState *run,
                        int index);
void steering_turn(Steering *steering, Link *link, const Course *course, const RunState *run,
                   int index);
