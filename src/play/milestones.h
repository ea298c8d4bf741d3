/* What an attempt has done by when: the moments that a timeline marks and a race compares. Start
 * from (Milestones){0}. */
#pragma once

#include "sim/events.h"
#include "sim/world.h"

/* A new ball, a present, the pole, or the first time for a door or a checkpoint. */
typedef struct Milestone {
    EventKind kind;
    int tick;  /* of the first world in which it has happened */
    int thing; /* the door, checkpoint or present; for a new ball, World.checkpoint */
    int balls; /* for a new ball, how many the world has with it */
} Milestone;

typedef struct Milestones {
    Milestone *list; /* by rising tick */
    size_t count, capacity;
} Milestones;

void milestones_free(Milestones *milestones);

/* Adds those of the tick that led to that world. */
void milestones_note(Milestones *milestones, const Events *events, const World *world);

/* Drops those after that tick. */
void milestones_truncate(Milestones *milestones, int tick);

/* Two attempts at the same point of a level. */
typedef struct Meeting {
    EventKind kind;
    int tick, their_tick;
} Meeting;

/* The last point up to `tick` at which `own` can fairly be held against another attempt at the same
 * level. False where there is none. docs/ghosts.md has the rules. */
bool milestones_meet(const Milestones *own, int tick, const Milestones *theirs, Meeting *meeting);
