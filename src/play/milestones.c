#include "play/milestones.h"

#include "base/mem.h"

#include <stdlib.h>

enum {
    NEVER = -1,
    /* With so many, new balls are no longer noted: an igloo with no limit gives them all day. */
    BALLS_NOTED_UP_TO = 2000,
    /* After so many that the other attempt lacks, an older difference says nothing. */
    LOOK_BACK = 8,
};

void milestones_free(Milestones *milestones) {
    free(milestones->list);
    *milestones = (Milestones){0};
}

static bool alike(const Milestone *a, const Milestone *b) {
    return a->kind == b->kind && a->thing == b->thing && a->balls == b->balls;
}

/* When it came to such a milestone for the nth time, or for the last where it did so less often. */
static int tick_of(const Milestones *milestones, const Milestone *like, int nth) {
    int tick = NEVER;
    for (size_t i = 0; i < milestones->count && nth > 0; i++) {
        if (!alike(&milestones->list[i], like)) continue;
        tick = milestones->list[i].tick;
        nth--;
    }
    return tick;
}

static void add(Milestones *milestones, Milestone milestone) {
    milestones->list = mem_reserve(milestones->list, &milestones->capacity, milestones->count + 1,
                                   sizeof milestone);
    milestones->list[milestones->count++] = milestone;
}

void milestones_note(Milestones *milestones, const Events *events, const World *world) {
    int tick = (int)world->tick;
    bool new_ball = false, finish = false;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        new_ball |= event->kind == EVENT_SPAWN;
        finish |= event->kind == EVENT_FINISH;
        /* A door that opens at the first tick does so by itself. */
        bool counts = event->kind == EVENT_CHECKPOINT || event->kind == EVENT_PRESENT ||
                      (event->kind == EVENT_DOOR_OPEN && tick > 1);
        Milestone milestone = {event->kind, tick, event->thing, 0};
        if (counts && tick_of(milestones, &milestone, 1) == NEVER) add(milestones, milestone);
    }
    if (new_ball && milestones->count < BALLS_NOTED_UP_TO)
        add(milestones, (Milestone){EVENT_SPAWN, tick, world->checkpoint, world->ball_count});
    if (finish) add(milestones, (Milestone){EVENT_FINISH, tick, NO_THING, 0});
}

static size_t count_until(const Milestones *milestones, int tick) {
    size_t count = milestones->count;
    while (count > 0 && milestones->list[count - 1].tick > tick) count--;
    return count;
}

void milestones_truncate(Milestones *milestones, int tick) {
    milestones->count = count_until(milestones, tick);
}

/* When theirs had opened the same doors, in whatever order, and no others. Doors that it never
 * opens are left out. */
static int tick_of_doors(const Milestones *own, const Milestone *door, const Milestones *theirs) {
    if (tick_of(theirs, door, 1) == NEVER) return NEVER;
    bool opened[LEVEL_MAX_THINGS] = {0};
    for (size_t i = 0; i < own->count && own->list[i].tick <= door->tick; i++)
        if (own->list[i].kind == EVENT_DOOR_OPEN) opened[own->list[i].thing] = true;

    int tick = NEVER;
    bool is_further = false;
    for (size_t i = 0; i < theirs->count; i++) {
        const Milestone *other = &theirs->list[i];
        if (other->kind != EVENT_DOOR_OPEN) continue;
        if (opened[other->thing] && is_further) return NEVER;
        is_further |= !opened[other->thing];
        if (!is_further) tick = other->tick;
    }
    return tick;
}

static int their_tick(const Milestones *own, const Milestone *milestone, const Milestones *theirs) {
    if (milestone->kind == EVENT_PRESENT) return NEVER;
    if (milestone->kind == EVENT_DOOR_OPEN) return tick_of_doors(own, milestone, theirs);
    int nth = 0;
    for (const Milestone *earlier = own->list; earlier <= milestone; earlier++)
        nth += alike(earlier, milestone);
    return tick_of(theirs, milestone, nth);
}

bool milestones_meet(const Milestones *own, int tick, const Milestones *theirs, Meeting *meeting) {
    size_t count = count_until(own, tick);
    for (size_t back = 1; back <= count && back <= LOOK_BACK; back++) {
        const Milestone *milestone = &own->list[count - back];
        *meeting = (Meeting){milestone->kind, milestone->tick, their_tick(own, milestone, theirs)};
        if (meeting->their_tick != NEVER) return true;
    }
    return false;
}
