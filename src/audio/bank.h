/* The recordings in assets/sounds, in memory. A Bank does not change once it is loaded. */
#pragma once

#include "audio/audio.h"

#include <stdint.h>

/* The sounds that last. Each is a recording whose end joins its start. */
typedef enum Loop {
    LOOP_ROCK,
    LOOP_SNOW,
    LOOP_ICE,
    LOOP_WIND,
    LOOP_FIRE,
    LOOP_LIFT,
    LOOP_REWIND,
    LOOP_RUSH,
    LOOP_WHISTLE,
    LOOP_SLIDE,
    LOOP_COUNT,
} Loop;

/* The loop of that name, which there must be. */
Loop loop_named(const char *name);

/* One channel. A clip that could not be loaded has length 0. */
typedef struct Clip {
    int16_t *samples;
    int length;
    int rate;
} Clip;

typedef struct Bank {
    Clip events[EVENT_KIND_COUNT]; /* each from the file named by event_name() */
    Clip cues[CUE_COUNT];
    Clip loops[LOOP_COUNT];
} Bank;

/* Fills a zeroed bank from `assets`/sounds. If files are missing or bad, it warns of the first,
 * and loads the rest. */
void bank_load(Bank *bank, const char *assets);
void bank_free(Bank *bank);
