/* Playing a route with sloppy hands: each change of buttons comes up to SLOPPY_TICKS early or late,
 * at random and independently, so a very short press may be lost altogether. The last buttons stay
 * held for up to a second more. */
#pragma once

#include "solve/track.h"

enum { SLOPPY_TICKS = 4, SLOPPY_OVERTIME = TICKS_PER_SECOND, SLOPPY_TRIES = 100 };

typedef struct Line {
    int ticks;
    Buttons buttons;
    int id; /* picks the error of its start, which so stays the same when other lines change */
} Line;

static inline bool line_equals(Line a, Line b) {
    return a.ticks == b.ticks && a.buttons == b.buttons && a.id == b.id;
}

/* A route as its input lines. Start from (Script){0}; release with script_free(). */
typedef struct Script {
    Line *lines;
    int count;
    size_t capacity;
    int next_id;
} Script;

Script script_from_replay(const Replay *replay);
void script_copy(Script *to, const Script *from);
void script_insert(Script *script, int index, Buttons buttons, int ticks);

/* Drops empty lines, and joins neighbours with the same buttons. */
void script_tidy(Script *script);

/* The tick at which a line starts. */
int script_start(const Script *script, int index);

static inline int script_length(const Script *script) {
    return script_start(script, script->count);
}

void script_free(Script *script);

/* One pair of hands on its way through a script. Seed 0 makes no mistakes. */
typedef struct Hands {
    const Script *script;
    uint64_t seed;
    int line;
    int next_start; /* of the line after, as written */
} Hands;

Hands hands_new(const Script *script, uint64_t seed);

/* Ticks must be asked for in rising order. */
Buttons hands_buttons(Hands *hands, int tick);

/* The share of `tries` that meet the goal, the same on every call. */
double sloppy_share(const Level *level, const Replay *replay, Goal goal, int tries);
