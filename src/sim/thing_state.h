/* What changes about a thing in play: a struct for each kind that has any state. All start at 0. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct PresentState {
    bool collected;
} PresentState;

typedef struct PlateState {
    uint16_t load;       /* the weight on it */
    uint16_t held_ticks; /* left in which it stays pressed without that */
    bool pressed;
} PlateState;

typedef struct DoorState {
    uint16_t opening, closing; /* how many of its plates are pressed, of either sort */
    bool open;
} DoorState;

/* A lift goes by a clock of its own, which stands still with it. */
typedef struct LiftState {
    uint32_t since;   /* the tick at which it last started or stopped */
    uint32_t clock;   /* what its own said then */
    uint16_t pressed; /* how many of its plates are */
    bool stopped;
} LiftState;

typedef struct BrittleState {
    uint16_t load;          /* the weight on it */
    uint16_t cracked_ticks; /* since it cracked; 0 while it is whole */
    bool broken;
} BrittleState;

typedef struct DriftState {
    bool broken;
} DriftState;

typedef struct CrawlerState {
    int16_t body;         /* its index into World.thing_bodies */
    uint16_t pause_ticks; /* left in which it stands, after turning */
    int8_t facing;        /* -1 or 1 */
    bool flattened;       /* or fallen out of the level */
} CrawlerState;

typedef struct MachineState {
    int16_t index; /* into World.machines */
    bool moving;   /* it has not come to rest */
} MachineState;

/* Every thing of every copy of a world is as large as the largest of these, so what is bulky, as a
 * body is, belongs in an array of the World, with its index here. */
typedef struct ThingState {
    union {
        PresentState present;
        PlateState plate;
        DoorState door;
        LiftState lift;
        BrittleState brittle;
        DriftState drift;
        CrawlerState crawler;
        MachineState machine;
    };
    uint8_t kind; /* the ThingKind, which says which of those is in use */
    bool awake;   /* it is stepped in the next tick */
} ThingState;
