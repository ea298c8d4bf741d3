/* All that changes in play, as plain data with no pointers: a copy of a World is the whole state,
 * and what follows from the copy is bit-identical. Only sim_tick() changes one.
 *
 * A World has room for the largest level, so it belongs on the heap, and world_copy() and
 * world_pack() move only the part in use. */
#pragma once

#include "level/level.h"
#include "sim/body.h"
#include "sim/buttons.h"
#include "sim/part.h"
#include "sim/thing_state.h"

#include <stddef.h>
#include <stdint.h>

/* A ball's four detectors, by its own up. */
typedef enum Side { SIDE_GROUND, SIDE_CEILING, SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } Side;

/* A detector holds an index into World.balls, or one of these. */
enum { TOUCH_NOTHING = -1, TOUCH_TERRAIN = -2 };

enum { NO_BALL = -1 };

/* How long a new ball's shelter outlasts the player's first press. */
enum { SHELTER_TICKS = TICKS_PER_SECOND };

/* What keeps back a ball that is due. */
typedef enum Wait {
    WAIT_NONE,
    WAIT_FOR_ROOM,
    WAIT_FOR_PLAYER, /* to press a button, since the last ball was lost before any press */
} Wait;

typedef struct Ball {
    Body body;
    double progress;  /* towards the next size, 0 to 1 */
    Vec rest_spot;    /* where it has been for still_ticks */
    Vec tremble_spot; /* near which it has moved about for tremble_ticks */
    Vec carried;      /* the speed of what it stands on, or last did: see carry.c */
    double dive_debt; /* what diving has added to the square of its speed */
    int32_t id;       /* from 1, never used again */
    int16_t touch[SIDE_COUNT];
    int16_t carrier; /* the index of the ball that its magnet holds, or NO_BALL */
    uint16_t tremble_ticks;
    uint16_t melt_ticks;  /* until fire can take another size */
    uint8_t size;         /* 1 to SIZE_COUNT, and its weight */
    uint8_t grace_ticks;  /* left in which it may jump */
    uint8_t buffer_ticks; /* left in which a press of Jump still counts */
    uint8_t drop_ticks;   /* left in which it falls through ledges */
    uint8_t still_ticks;
    uint8_t shelter_ticks; /* left in which its source shelters it: see shelter.c */
    bool spared;           /* that shelter has kept something off it, and still lasts */
    bool active;
    bool jumping;   /* from the press to the apex */
    bool overgrown; /* past the last size: too heavy to steer or push */
    bool pinned;    /* on thorns */
    bool floating;
    bool blown;  /* in wind */
    bool tucked; /* it keeps its speed: see tuck.c */
    bool gone;   /* only within a tick: it is removed before the tick ends */
} Ball;

typedef struct World {
    uint32_t tick;
    uint8_t rules; /* their version, which no hash covers */
    Buttons held;  /* in the last tick */
    bool finished;
    bool out_of_balls;
    uint8_t wait;   /* Wait */
    int balls_left; /* for the igloos to give, or LEVEL_NO_BALL_LIMIT */
    int balls_used; /* that were ever active */
    int presents;   /* collected */
    int checkpoint; /* the thing that gives new balls, or NO_THING for the igloos */
    int idle_ticks; /* with no active ball */
    int32_t next_id;
    bool practice; /* until a checkpoint, balls are given in this cell: */
    int practice_x, practice_y;

    int ball_count, thing_count, thing_body_count, machine_count, part_count, bearing_count;
    Ball balls[LEVEL_MAX_BALLS];         /* by rising id */
    ThingState things[LEVEL_MAX_THINGS]; /* as Level.things, but for those only seen */
    Body thing_bodies[LEVEL_MAX_THINGS]; /* of the things that move by themselves */
    Machine machines[LEVEL_MAX_MACHINES];
    MachinePart parts[LEVEL_MAX_PARTS];
    Bearing bearings[MAX_BEARINGS];
} World;

/* An empty world for sim_start() or world_copy() to fill. Release with free(). */
World *world_new(void);
void world_copy(World *to, const World *from);

/* The part in use as bytes, for keeping many worlds in memory. Not a file format. */
size_t world_packed_size(const World *world);
void world_pack(const World *world, void *bytes);
void world_unpack(World *world, const void *bytes);

/* What replays check. */
uint64_t world_hash(const World *world);

/* The ball with that id, or NULL. */
const Ball *world_ball(const World *world, int id);

/* True too for a level that has none. */
bool world_has_all_presents(const World *world, const Level *level);

/* On terrain or on a ball. */
static inline bool ball_grounded(const Ball *ball) {
    return ball->touch[SIDE_GROUND] != TOUCH_NOTHING;
}
