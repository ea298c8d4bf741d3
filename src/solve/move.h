/* Moves: the steps that the search takes. A move holds buttons until something happens (the ball
 * reaches the next cell, lands, or grows), so that it does much the same from a slightly different
 * start. One that leaves no active ball goes on until the next has arrived. */
#pragma once

#include "solve/deeds.h"

typedef enum MoveKind {
    MOVE_ROLL,        /* for `ticks`, and to the next cell's middle or up the ball in the way */
    MOVE_JUMP,        /* after rolling for `ticks` */
    MOVE_EDGE,        /* rolls off an edge that is at most `ticks` away, and then jumps or falls */
    MOVE_DOWN,        /* holds Down for `ticks`: pushes, steps off or drops through */
    MOVE_WAIT,        /* for `ticks`, and on a lift until that reaches another cell */
    MOVE_AWAIT_THROW, /* for `ticks`, and until all is at rest; if thrown itself, it steers */
    MOVE_PUMP,        /* leans the way that a swing is going for `ticks`, at rest in `direction` */
    MOVE_GROW,        /* rolls to and fro on snow until the next size, or until it lacks the room */
    MOVE_FREEZE,      /* after rolling for `ticks` */
    MOVE_STOP_FREEZE, /* after coming to a stop */
    MOVE_POUNCE,      /* jumps, and steers so as to come down on the next ball that way */
} MoveKind;

/* For `steer_until` and `tuck_until`: to the end of the flight. */
enum { ALWAYS = UINT8_MAX };

typedef struct Move {
    uint8_t kind; /* MoveKind */
    int8_t direction;
    uint16_t ticks;
    /* Unless this is 0, Tuck is held on the ground, and for so many ticks of any flight. */
    uint8_t tuck_until;
    /* The rest is for the flight of a move that is_flight(), in ticks from its start. */
    uint8_t jump_until;
    uint8_t steer_from, steer_until; /* `direction` is held between these, and none before */
    int8_t direction_after;
    uint8_t freeze_at; /* 0 for never */
    bool hurry;        /* the next ball does not wait for the others to come to rest */
} Move;

static inline bool is_flight(Move move) {
    return move.kind == MOVE_JUMP || move.kind == MOVE_EDGE || move.kind == MOVE_POUNCE;
}

/* A world, and what it takes to play moves on it. */
typedef struct Pilot {
    const Level *level;
    Sim *sim;
    World *world;
    Replay *record; /* gets the buttons of every tick; may be NULL */
    Deeds *deeds;   /* gets its events; may be NULL */
    int64_t work;   /* ticks simulated so far */
} Pilot;

/* With a sim and a world of its own, which pilot_free() releases. The world is not started. */
Pilot pilot_new(const Level *level);
void pilot_free(Pilot *pilot);
void pilot_tick(Pilot *pilot, Buttons buttons);

/* False, with the world part of the way on, where the move makes no sense from there. */
bool move_play(Pilot *pilot, Move move);

/* Moves in order. Release `moves` with free(). */
typedef struct Plan {
    Move *moves;
    int count;
    size_t capacity;
} Plan;

/* Plays its first `count` moves on a copy of `start`. */
void plan_play(const Plan *plan, int count, Pilot *pilot, const World *start);

/* The active ball that came last, or NULL. */
const Ball *newest_active(const World *world);

int count_active(const World *world);

/* The index of the ball that it stands on, or NO_BALL. */
static inline int ball_beneath(const Ball *ball) {
    return ball->touch[SIDE_GROUND] >= 0 ? ball->touch[SIDE_GROUND] : NO_BALL;
}

/* The ball at the bottom of its stack: itself, unless it rides. */
const Ball *ball_base(const World *world, const Ball *ball);

static const double SMALLEST_RADIUS = 0.4; /* under the usual tuning */
/* Where the centre of the smallest ball would be, standing in this one's place. */
static inline Vec ball_foot(const Ball *ball) {
    return vec_step(ball->body.position, ball->body.up, SMALLEST_RADIUS - ball->body.radius);
}

/* The lift that the ball or its stack stands on, or NO_THING. */
int ball_lift(const Level *level, const World *world, const Ball *ball);

static inline Buttons buttons_towards(int direction) {
    return (Buttons)(direction > 0 ? BUTTON_RIGHT : direction < 0 ? BUTTON_LEFT : 0);
}
