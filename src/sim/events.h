/* What happened in one tick, for whatever shows it or sounds it. Events are output only: no rule
 * reads them, and they are no part of the world. */
#pragma once

#include "base/vec.h"

typedef enum EventKind {
    EVENT_SPAWN, /* an igloo or a checkpoint gave a ball */
    EVENT_JUMP,
    EVENT_LAND,     /* strength: the speed into the ground */
    EVENT_BUMP,     /* into a wall, a ceiling or a ball's side; strength: the speed */
    EVENT_GROW,     /* size: the new one */
    EVENT_OVERGROW, /* past the last size */
    EVENT_FREEZE,   /* an active ball became inert, for whatever reason */
    EVENT_LINK,     /* a magnet took hold */
    EVENT_BURST,    /* crushed, squeezed, touched by a crawler or crumbled */
    EVENT_LOST,     /* left the map */
    EVENT_OUT_OF_BALLS,
    EVENT_FINISH,
    EVENT_PIN,    /* on thorns */
    EVENT_MELT,   /* size: the new one, 0 for none left */
    EVENT_SPLASH, /* strength: the speed */
    EVENT_CHECKPOINT,
    EVENT_PRESENT,
    EVENT_PLATE_DOWN,
    EVENT_PLATE_UP,
    EVENT_PLATE_TICK, /* a timed one is running down */
    EVENT_DOOR_OPEN,
    EVENT_DOOR_CLOSE,
    EVENT_CRACK, /* brittle ice */
    EVENT_SHATTER,
    EVENT_BOARD, /* a ball came to stand on a lift */
    EVENT_GUST,  /* a ball entered wind */
    EVENT_ORBIT, /* a planet took over a ball's up */
    EVENT_CRAWLER_TURN,
    EVENT_FLATTEN, /* a crawler */
    EVENT_TUCK,    /* strength: the speed */
    EVENT_BOWL,    /* of the ball that was struck; strength: the closing speed */
    EVENT_SMASH,   /* a drift, at the point of the blow; strength: the speed */
    EVENT_CREAK,   /* a ball came on to a machine, or a loaded swing turned back */
    EVENT_KNOCK,   /* a machine struck something, or was struck; at: where; strength: the speed */
    EVENT_THROW,   /* a machine threw a ball; strength: its speed */
    EVENT_CRATE_SPLASH, /* strength: the speed */
    EVENT_CRATE_LOST,   /* it left the map */
    EVENT_KIND_COUNT,
} EventKind;

typedef struct Event {
    EventKind kind;
    Vec at;          /* the centre of the ball or the thing */
    int ball;        /* its id, or 0 */
    int size;        /* that ball's, or 0 */
    int thing;       /* an index into Level.things, or NO_THING */
    double strength; /* see the kinds; otherwise 0 */
} Event;

enum { EVENTS_MAX = 512 }; /* more in one tick are dropped */

typedef struct Events {
    int count;
    Event list[EVENTS_MAX];
} Events;

/* The name that `snowstack trace` prints: "jump", "plate-down". */
const char *event_name(EventKind kind);
