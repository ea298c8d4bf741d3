/* A finishing replay, played once and noted tick by tick: where the balls were, which of them still
 * mattered, and whole worlds to start again from. Release with trail_free(). */
#pragma once

#include "replay/replay.h"

/* A ball, a lift or a machine, as the route has it at one tick. */
typedef struct Figure {
    Vec position, velocity;
    double growth;   /* see ball_growth() */
    int32_t ball;    /* its id, or 0 */
    int16_t thing;   /* or NO_THING */
    uint8_t size;    /* 0 where it is not a ball */
    uint8_t largest; /* the size that it has yet to reach, or has */
    bool active;
} Figure;

/* Which things are on, as a bit each. Past 64 they share bits, so this is only for guidance. */
typedef struct Switches {
    uint64_t presents, opened;
} Switches;

enum { MOST_FIGURES = 8, TRAIL_SAVES = 64 };

typedef struct Footprint {
    Figure lead;                 /* the newest active ball; its size is 0 where there is none */
    Vec up;                      /* that ball's */
    Figure others[MOST_FIGURES]; /* that the rest of the route depends on */
    int other_count;
    int idle_ticks, balls_used;
    Switches switches;
    Buttons buttons; /* that come next */
} Footprint;

typedef struct Trail {
    Replay replay;
    int ticks;
    Footprint *prints;        /* before each tick, and one at the finish */
    void *saves[TRAIL_SAVES]; /* packed worlds, evenly spaced */
} Trail;

/* The replay must finish with its last input. It is copied. */
Trail trail_of_replay(Sim *sim, const Replay *replay);
void trail_free(Trail *route);

/* Fills `world` with the route's at that tick. */
void trail_world_at(const Trail *route, Sim *sim, int tick, World *world);

/* The last buttons stay held past the finish. */
static inline Buttons trail_buttons(const Trail *route, int tick) {
    return route->prints[clamp_int(tick, 0, route->ticks - 1)].buttons;
}

Switches switches_of(const World *world);

/* Where a lift or a machine is. */
Vec thing_position(const Level *level, const World *world, int thing);

/* Its size, with the share of the way to the next. */
static inline double ball_growth(const Ball *ball) {
    return ball->size + lesser(ball->progress, 1);
}
