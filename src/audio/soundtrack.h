/* The game's sound, mixed for a file: with no device and no clock, and the same each time. Any
 * thread may have one, beside the Audio of the window. */
#pragma once

#include "audio/audio.h"
#include "base/text.h"

/* A frame of sound is a float for the left, and one for the right. */
enum { SOUNDTRACK_RATE = 44100, SOUNDTRACK_CHANNELS = 2 };

typedef struct Soundtrack Soundtrack;

/* Adds the whole of an Ogg file to `frames`, or nothing if it cannot. SDL_mixer decodes only for a
 * device, so the owner must find a way. */
typedef void MusicDecoder(const char *path, Text *frames);

Soundtrack *soundtrack_new(const char *assets, MusicDecoder *decode);
void soundtrack_free(Soundtrack *track);

/* For audio_set_volumes(), audio_cue(), audio_events(), audio_world() and audio_hush(), which take
 * effect from the next frame that is mixed. */
Audio *soundtrack_audio(Soundtrack *track);

/* As audio_music(). The name must outlive the soundtrack. */
void soundtrack_music(Soundtrack *track, const char *name);

/* Adds the next `count` frames to `frames`. */
void soundtrack_mix(Soundtrack *track, int count, Text *frames);
