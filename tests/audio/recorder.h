/* The real audio module on SDL's disk driver, which writes the mix to a file faster than real time.
 * Time is counted in frames of that file, never by the clock, so a busy machine changes nothing. */
#pragma once

#include "audio/mixer.h"

#include <stdio.h>

typedef struct Recorder {
    Audio *audio;
    char *path;
    FILE *file;
} Recorder;

/* A stretch of the mix. Release `frames` with free(). */
typedef struct Excerpt {
    Stereo *frames;
    int count;
} Excerpt;

typedef struct Measures {
    double left, right; /* RMS */
    double both;
    double peak;
    double brightness; /* in Hz: the pitch of a sine whose samples change as fast */
} Measures;

static const double SILENCE = 1e-4;

/* The next device to be opened writes to that file. */
void use_disk_driver(const char *path);
AudioState await_opening(Audio *audio);

/* Both return once the device is ready. The second takes over an Audio, by reopening it. */
Recorder recorder_open(const char *assets);
Recorder recorder_plug_in(Audio *audio);
void recorder_close(Recorder *recorder);

/* How many frames have been written. */
long recorder_now(Recorder *recorder);

/* Waits until that stretch has been written. */
Excerpt recorder_excerpt(Recorder *recorder, long start, double seconds);

/* Waits for a tenth of a second of silence, and returns the frame after it. */
long recorder_await_silence(Recorder *recorder);

/* The first frame from `start` on that is not silent; fails if none comes. */
long recorder_await_sound(Recorder *recorder, long start);

Measures recorder_measure(Recorder *recorder, long start, double seconds);
