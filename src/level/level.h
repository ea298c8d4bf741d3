/* A level as the rest of the program sees it: a grid of cells, the things on it, and its tuning.
 * It never changes once read, so any number of worlds and threads may share one. Positions are in
 * tiles from the map's bottom left corner, with y upwards; cell (x, y) covers x to x + 1. */
#pragma once

#include "base/vec.h"
#include "level/tuning.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    LEVEL_MAX_WIDTH = 2048,
    LEVEL_MAX_HEIGHT = 512,
    LEVEL_MAX_BALLS = 256, /* igloos' first balls included */
    LEVEL_MAX_THINGS = 1024,
    LEVEL_MAX_MACHINES = 64,
    LEVEL_MAX_PARTS = 256,  /* of all machines together */
    LEVEL_MAX_MARKS = 2048, /* in the legend: enough for each thing and its point */
    LEVEL_MAX_WIRES = 4096,
    LEVEL_MAX_HINTS = 3,
    LEVEL_LONGEST_BRIDGE = 24,
    LEVEL_NO_BALL_LIMIT = -1,
    NO_THING = -1,
    MARK_SIZE = 4, /* the bytes of a mark in UTF-8, and a NUL */
};

typedef enum Surface { SURFACE_ROCK, SURFACE_SNOW, SURFACE_ICE } Surface;

typedef enum Shape {
    SHAPE_AIR,
    SHAPE_BLOCK,
    SHAPE_RISE,  /* '/': the lower right half is solid */
    SHAPE_FALL,  /* '\': the lower left half is solid */
    SHAPE_LEDGE, /* its top edge is solid from above; grips as rock does */
} Shape;

typedef struct Cell {
    uint8_t shape;   /* Shape. Cells of things, doors and brittle ice among them, are air */
    uint8_t surface; /* Surface */
    int16_t thing;   /* the thing whose cell this is, or NO_THING */
    int16_t second;  /* one that shares it, or NO_THING. It is never the solid one of the two */
} Cell;

static inline bool cell_holds(Cell cell, int thing) {
    return cell.thing == thing || cell.second == thing;
}

/* Beside each kind: which marks make one thing. "Owns" means that its Cells hold it. */
typedef enum ThingKind {
    THING_IGLOO,      /* each mark */
    THING_POLE,       /* each mark; also owns up to two empty cells straight above it */
    THING_CHECKPOINT, /* as the pole */
    THING_PRESENT,    /* each mark */
    THING_THORNS,     /* all such marks in the map */
    THING_FIRE,       /* all such marks in the map */
    THING_WATER,      /* all such marks in the map */
    THING_WIND,       /* all cells of one mark */
    THING_PLATE,      /* each unbroken row of one mark */
    THING_DOOR,       /* cells of one mark that share edges */
    THING_BRITTLE,    /* cells of one mark that share edges */
    THING_LIFT,       /* the row of one mark; owns no cell */
    THING_BEAM,       /* the two cells of one mark; owns no cell */
    THING_PLANET,     /* the one or two cells of one mark; owns no cell */
    THING_CRAWLER,    /* each mark; owns no cell */
    THING_SIGN,       /* each mark; owns no cell */
    THING_RAMP,       /* the two cells of one mark; owns no cell */
    THING_DRIFT,      /* cells of one mark that share edges */
    THING_SEESAW,     /* each unbroken row of one mark; owns no cell */
    THING_BRIDGE,     /* as the seesaw */
    THING_SWING,      /* the row of one mark, with its point in Thing.to; owns no cell */
    THING_CRATE,      /* cells of one mark that share edges; owns no cell */
    THING_LANDMARK,   /* each mark; owns no cell */
    THING_KIND_COUNT,
} ThingKind;

/* From a plate to the doors of one mark, or to a lift. */
typedef struct Wire {
    int circuit; /* theirs */
    bool closes; /* rather than opens or runs */
} Wire;

/* How many plates are wired to a door or a lift. */
typedef struct Plates {
    int working; /* that open or run it */
    int closing;
} Plates;

typedef struct Thing {
    ThingKind kind;
    char mark[MARK_SIZE];
    Box bounds; /* round all of its cells */
    /* The centre of its first cell in reading order, in both, except for: the two ends of a beam,
     * a ramp or a capsule; a lift's or a swing's left cell, and the point that it travels to or
     * hangs from. */
    Vec from, to;
    double radius;    /* planet */
    Surface surface;  /* planet, beam, ramp; ice for brittle ice, snow for a drift */
    int weight;       /* plate, brittle ice: the load that presses or breaks it. A crate's own */
    int size;         /* igloo, checkpoint: of the balls that it gives */
    double speed;     /* lift */
    Vec force;        /* wind; for a drift, its length is the weight × speed that breaks it */
    char *text;       /* sign: UTF-8, with {jump} and the like still in it */
    bool faces_right; /* crawler: at the start */
    const char *landmark; /* its name, which lasts for ever */

    /* Counted from 0: a number for each door mark in reading order, and then for each lift that a
     * plate runs. A plate has that of its first wire. */
    int circuit;
    int first_wire, wire_count; /* plate: in Level.wires, by rising circuit */
    bool exact, latch;          /* plate */
    int hold_ticks;             /* plate: for which it stays pressed once its load has gone */
    Plates plates;              /* door, lift */
    bool needs_all;             /* of its working plates or, with none, of its closing ones */
} Thing;

static inline bool thing_is_on_wire(const Thing *thing, Wire wire) {
    return thing->circuit == wire.circuit && thing->plates.working + thing->plates.closing > 0;
}

/* A ball that is there at tick 0. */
typedef struct BallStart {
    int x, y; /* its cell */
    int size;
    bool active;
    bool from_igloo; /* an igloo's first ball: given only while the level's balls last */
} BallStart;

typedef struct Level {
    char *title;  /* UTF-8 and never NULL; the file's name where the level gives none */
    char *author; /* may be empty */
    char *theme;  /* "morning", "noon", "dusk", "lamplight", "night" or "dawn" */
    char *hints[LEVEL_MAX_HINTS]; /* as a sign's text, the gentlest first */
    int hint_count;
    bool closed_top;  /* a wall runs along the top of the map */
    int ball_limit;   /* how many the igloos give in all, or LEVEL_NO_BALL_LIMIT */
    int snowman;      /* how many balls must reach the pole */
    int par_ticks;    /* 0 where none is given */
    int unlock;       /* the presents that open it, as a side level; 0 on the main road */
    int rules;        /* that it is played under, unless a replay says otherwise */
    int oldest_rules; /* that have all of its things */
    Tuning tuning;    /* the built-in numbers under the level's [rules] */

    int width, height;
    Cell *cells;    /* see level_cell() */
    int *row_lines; /* for each y, the line of the file that holds that row */

    Thing *things; /* in the reading order of their first cells, but those only seen come last */
    int thing_count;
    int only_seen_count; /* signs and landmarks, which affect neither play nor any hash */
    BallStart *balls;    /* in reading order */
    int ball_count;
    Wire *wires;
    int wire_count, circuit_count;

    uint64_t hash; /* of all that affects play */
    char *source;  /* the level's sections as clean UTF-8, which read back to the same level */
} Level;

/* Outside the map, all is air. */
static inline Cell level_cell(const Level *level, int x, int y) {
    if (x < 0 || y < 0 || x >= level->width || y >= level->height)
        return (Cell){.shape = SHAPE_AIR, .thing = NO_THING, .second = NO_THING};
    return level->cells[y * level->width + x];
}

static inline Cell level_cell_at(const Level *level, Vec point) {
    return level_cell(level, floor_int(point.x), floor_int(point.y));
}

static inline Box level_cell_box(int x, int y) { return (Box){{x, y}, {x + 1, y + 1}}; }

/* As the legend spells it: "door". */
const char *thing_kind_name(ThingKind kind);

/* How many things of that kind the level has. */
int level_count(const Level *level, ThingKind kind);

/* The name of the one nearest to the first pole, or NULL. */
const char *level_chief_landmark(const Level *level);

void level_free(Level *level);
