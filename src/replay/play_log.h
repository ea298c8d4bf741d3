/* How an attempt was played: when, by whom, in how much real time, and with which pauses. None of
 * it touches the world, so in a file none of it can be verified.
 *
 * (PlayLog){0} says nothing, as in a replay that was typed, solved, or saved by 1.0. */
#pragma once

#include "base/number.h"
#include "level/tuning.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PLAYER_NAME_SIZE = 64, GAME_VERSION_SIZE = 32 }; /* in bytes, with the NUL */

/* This many pauses within this much play count as stepping through it, which is an assist. */
enum { STEPPING_PAUSES = 5, STEPPING_TICKS = 5 * TICKS_PER_SECOND };

typedef struct LoggedPause {
    int tick; /* how many had been played */
    double seconds;
} LoggedPause;

typedef struct PlayLog {
    int64_t date;                    /* of the first tick (base/date.h), or 0 */
    char version[GAME_VERSION_SIZE]; /* or "" */
    char player[PLAYER_NAME_SIZE];   /* or ""; a user's own text */

    double real_time; /* in seconds from the first tick to the end, with the pauses; or 0 */
    double began_at;  /* the first tick, in seconds on a clock that a run's attempts share */

    LoggedPause *pauses; /* by rising tick */
    size_t pause_count, pause_capacity;
} PlayLog;

/* Adds a pause, or lengthens the last if that is at the same tick. It may not come before that. */
void play_log_pause(PlayLog *log, int tick, double seconds);

double play_log_paused_seconds(const PlayLog *log);

/* Whether its pauses come thick enough anywhere to be stepping. */
bool play_log_is_stepped(const PlayLog *log);

/* Drops the pauses after that tick. */
void play_log_truncate(PlayLog *log, int tick);

PlayLog play_log_copy(const PlayLog *log);

/* Leaves one that says nothing. */
void play_log_free(PlayLog *log);

/* The same in brief, of one attempt or of several in a row. It borrows the first one's log. */
typedef struct PlaySummary {
    const PlayLog *first; /* for the player, the date and the version */
    int pauses;
    double real_time;
} PlaySummary;

static inline PlaySummary play_summary(const PlayLog *log) {
    return (PlaySummary){log, (int)log->pause_count, log->real_time};
}

/* "2 pauses, real time 0:15.250, 2026-12-24, version 2.0.0, by Ada", as far as it says; so it may
 * be empty. Safe to show, and for the caller to free(). */
char *play_summary_describe(PlaySummary summary);

/* "0:15.250" */
NumberText real_time_text(double seconds);
