/* The scenery that moves: trees that drop their snow, birds and beasts that flee from a ball, and
 * wheels on a wall. All that is remembered of one is when it was startled, by the world's clock, so
 * a rewind brings it back. None of it reaches the simulation. */
#pragma once

#include "view/frame.h"
#include "view/terrain/scenery.h"
#include "view/terrain/terrain.h"

typedef enum Habit { HABIT_TREE, HABIT_BIRD, HABIT_RUNNER, HABIT_WORKS } Habit;

typedef struct Dweller {
    Habit habit;
    Planting place;
    double chance;   /* from 0 to 1, to tell it from its neighbours */
    double startled; /* see Life.seconds; INFINITY while it is calm */
    int side;        /* -1 or 1: the way that it faces, or flees */
} Dweller;

/* Those of one square of cells, found when that first comes into view. */
typedef struct Haunt {
    Dweller *dwellers;
    size_t count, capacity;
    bool found;
} Haunt;

enum { HAUNT_CELLS = 16 };
enum { RUNNER_ROOM = 4 }; /* cells of level floor that it needs each way, with its own */

typedef struct Life {
    Haunt *haunts;
    int columns, rows;
    double seconds; /* of the world, and then since it finished */
} Life;

Life life_new(const Level *level);
void life_free(Life *life);

void life_advance(Life *life, const TerrainArt *terrain, const Frame *frame, double seconds);

/* What is outdoors goes behind the land, and the wheels go on its far walls. */
void life_draw(const Life *life, const Frame *frame, bool indoors);

/* Fills in the haunt whose lower left cell is (left, bottom). */
void haunt_find(Haunt *haunt, const Chunk *site, int left, int bottom);

/* `age` is the seconds since it was startled, and negative while it is calm. */
void dweller_draw(const Frame *frame, const Dweller *dweller, double age);
