/* The real audio module on SDL's disk driver, which writes the mix to a file faster than real time.
 * Time is counted in frames of that file, never by the clock, so a busy machine changes nothing. */
#pragma once

#include "audio/mixer.h"

#include <stdio.h>

typedef struct Studio {
    Audio *audio;
    char *path;
    FILE *file;
} Studio;

/* A stretch of the mix. Release `frames` with free(). */
typedef struct Take {
    Frame *frames;
    int count;
} Take;

typedef struct Levels {
    double left, right; /* RMS */
    double both;
    double peak;
    double brightness; /* in Hz: the pitch of a sine whose samples change as fast */
} Levels;

static const double SILENCE = 1e-4;

/* Returns once the device is ready. */
Studio studio_open(const char *assets);
void studio_close(Studio *studio);

/* How many frames have been written. */
long studio_now(Studio *studio);

/* Waits until that stretch has been written. */
Take studio_take(Studio *studio, long start, double seconds);

/* Waits for a tenth of a second of silence, and returns the frame after it. */
long studio_await_silence(Studio *studio);

/* The first frame from `start` on that is not silent; fails if none comes. */
long studio_await_sound(Studio *studio, long start);

Levels studio_measure(Studio *studio, long start, double seconds);
