/* Adds sounds to the music, each at a pitch of its own, which SDL_mixer's channels cannot do, and
 * keeps the sum from clipping.
 *
 * mixer_mix() is for the audio thread. The rest leave orders for it, from any thread, under a lock
 * that is held only to copy them. The bank must outlive the mixer, and be loaded before the first
 * mixer_mix(). */
#pragma once

#include "audio/bank.h"

enum { MIXER_RATE = 44100 };

/* One frame of sound: a float for each channel, as the device is opened. */
typedef struct Stereo {
    float left, right;
} Stereo;

/* How a clip is played. */
typedef struct Tone {
    double gain;  /* 1 is as recorded */
    double pan;   /* -1 is left, 1 is right */
    double pitch; /* in semitones from the recording's */
} Tone;

typedef struct Mixer Mixer;

Mixer *mixer_new(const Bank *bank);
void mixer_free(Mixer *mixer);

void mixer_set_gains(Mixer *mixer, double music, double effects);

/* Plays one of the bank's clips once. */
void mixer_play(Mixer *mixer, const Clip *clip, Tone tone);

/* Glides every loop to its tone, and to silence if no call follows within a quarter of a second. */
void mixer_set_loops(Mixer *mixer, const Tone tones[LOOP_COUNT]);

/* Starts to fade the music in or out. It is out at first. */
void mixer_fade_music(Mixer *mixer, bool in);
bool mixer_music_is_out(Mixer *mixer);

/* `frames` holds the music on entry, and the whole mix on return. */
void mixer_mix(Mixer *mixer, Stereo *frames, int count);
