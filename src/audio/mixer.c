#include "audio/mixer.h"

#include "base/mem.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum {
    VOICE_COUNT = 48,
    LOOKAHEAD = 64,                 /* frames by which the limiter sees a peak coming */
    LOOP_PATIENCE = MIXER_RATE / 4, /* frames for which a loop's tone holds */
};

static const double REPEAT_GAP = 0.04;                    /* seconds; closer repeats would buzz */
static const double GLIDE = 1 / (0.025 * MIXER_RATE);     /* of the way to a new tone, each frame */
static const double FADE_IN = 1 / (0.02 * MIXER_RATE);    /* quick, to keep a piece's first note */
static const double FADE_OUT = 1 / (0.6 * MIXER_RATE);    /* likewise a step for each frame */
static const double INAUDIBLE = 1e-5;                     /* a gain */
static const double CEILING = 0.89;                       /* -1 dB */
static const double ATTACK = 8.0 / LOOKAHEAD;             /* settles within the lookahead */
static const double RELEASE = 1 - 1 / (0.2 * MIXER_RATE); /* what is left of a peak a frame later */

/* A tone in the form that is mixed. */
typedef struct MixedTone {
    double left, right; /* gains */
    double step;        /* samples of the clip for each frame */
} MixedTone;

typedef struct Voice {
    const Clip *clip; /* NULL while it is free */
    double position;  /* in samples */
    MixedTone mixed;
} Voice;

typedef struct Note {
    const Clip *clip;
    Tone tone;
} Note;

/* All that is shared with the audio thread. */
typedef struct Orders {
    Note notes[VOICE_COUNT];
    int note_count;
    Tone loops[LOOP_COUNT];
    int loop_frames_left;
    double music_gain, effects_gain;
    bool music_in;
    bool music_is_out; /* the audio thread's answer */
} Orders;

typedef struct Limiter {
    Stereo delayed[LOOKAHEAD];
    int next;
    double peak, gain;
} Limiter;

struct Mixer {
    SDL_mutex *lock;
    Orders orders;

    Voice voices[VOICE_COUNT];
    Voice loops[LOOP_COUNT];
    double music_gain, music_fade;
    Limiter limiter;
};

Mixer *mixer_new(const Bank *bank) {
    Mixer *mixer = mem_alloc(1, sizeof *mixer);
    mixer->lock = SDL_CreateMutex();
    mixer->orders = (Orders){.music_gain = 1, .effects_gain = 1, .music_is_out = true};
    mixer->limiter.gain = 1;
    for (int i = 0; i < LOOP_COUNT; i++) mixer->loops[i].clip = &bank->loops[i];
    return mixer;
}

void mixer_free(Mixer *mixer) {
    SDL_DestroyMutex(mixer->lock);
    free(mixer);
}

void mixer_set_gains(Mixer *mixer, double music, double effects) {
    SDL_LockMutex(mixer->lock);
    mixer->orders.music_gain = music;
    mixer->orders.effects_gain = effects;
    SDL_UnlockMutex(mixer->lock);
}

void mixer_play(Mixer *mixer, const Clip *clip, Tone tone) {
    SDL_LockMutex(mixer->lock);
    Orders *orders = &mixer->orders;
    if (orders->note_count < VOICE_COUNT) orders->notes[orders->note_count++] = (Note){clip, tone};
    SDL_UnlockMutex(mixer->lock);
}

void mixer_set_loops(Mixer *mixer, const Tone tones[LOOP_COUNT]) {
    SDL_LockMutex(mixer->lock);
    memcpy(mixer->orders.loops, tones, sizeof mixer->orders.loops);
    mixer->orders.loop_frames_left = LOOP_PATIENCE;
    SDL_UnlockMutex(mixer->lock);
}

void mixer_fade_music(Mixer *mixer, bool in) {
    SDL_LockMutex(mixer->lock);
    mixer->orders.music_in = in;
    if (in) mixer->orders.music_is_out = false;
    SDL_UnlockMutex(mixer->lock);
}

bool mixer_music_is_out(Mixer *mixer) {
    SDL_LockMutex(mixer->lock);
    bool out = mixer->orders.music_is_out;
    SDL_UnlockMutex(mixer->lock);
    return out;
}

static Orders take_orders(Mixer *mixer, int frames) {
    SDL_LockMutex(mixer->lock);
    Orders *shared = &mixer->orders;
    Orders taken = *shared;
    shared->note_count = 0;
    shared->loop_frames_left = SDL_max(shared->loop_frames_left - frames, 0);
    shared->music_is_out = !shared->music_in && mixer->music_fade == 0;
    SDL_UnlockMutex(mixer->lock);
    return taken;
}

static MixedTone mixed_tone(const Clip *clip, Tone tone, double gain) {
    gain *= tone.gain; /* the two sides' powers add up to the same wherever it is panned */
    return (MixedTone){gain * sqrt(1 - tone.pan), gain * sqrt(1 + tone.pan),
                       exp2(tone.pitch / 12) * clip->rate / MIXER_RATE};
}

static double loudness(MixedTone mixed) { return mixed.left + mixed.right; }

/* Takes a free voice, or else the one that is nearest its end. */
static void start_note(Mixer *mixer, Note note, double gain) {
    if (note.clip->length == 0) return;
    MixedTone mixed = mixed_tone(note.clip, note.tone, gain);
    Voice *chosen = mixer->voices;
    double most_done = 0;
    for (Voice *voice = mixer->voices; voice < mixer->voices + VOICE_COUNT; voice++) {
        bool just_begun =
            voice->clip == note.clip && voice->position < REPEAT_GAP * note.clip->rate;
        if (just_begun && 2 * loudness(voice->mixed) > loudness(mixed)) return;
        double done = voice->clip ? voice->position / voice->clip->length : 1;
        if (done > most_done) {
            most_done = done;
            chosen = voice;
        }
    }
    *chosen = (Voice){note.clip, 0, mixed};
}

/* Adds the voice's next sample, on a Catmull-Rom curve through the four nearest. Those past an end
 * come from the other end, which suits a loop, and does no harm where both ends are silent. */
static void advance(Voice *voice, Stereo *frame) {
    const Clip *clip = voice->clip;
    int whole = (int)voice->position;
    bool inside = whole >= 1 && whole + 2 < clip->length;
    double y[4];
    for (int i = 0; i < 4; i++) {
        int index = whole + i - 1;
        y[i] = clip->samples[inside ? index : (index + clip->length) % clip->length];
    }
    double t = voice->position - whole;
    double cubic = 3 * (y[1] - y[2]) + y[3] - y[0];
    double square = 2 * y[0] - 5 * y[1] + 4 * y[2] - y[3];
    double sample = (y[1] + t / 2 * (y[2] - y[0] + t * (square + t * cubic))) / INT16_MAX;
    frame->left += (float)(sample * voice->mixed.left);
    frame->right += (float)(sample * voice->mixed.right);
    voice->position += voice->mixed.step;
}

static void mix_note(Voice *voice, Stereo *frames, int count) {
    for (int i = 0; i < count && voice->clip; i++) {
        advance(voice, &frames[i]);
        if (voice->position >= voice->clip->length) voice->clip = NULL;
    }
}

static void mix_loop(Voice *voice, MixedTone goal, Stereo *frames, int count) {
    MixedTone *mixed = &voice->mixed;
    bool silent = loudness(*mixed) < INAUDIBLE;
    if (voice->clip->length == 0 || (silent && loudness(goal) < INAUDIBLE)) return;
    if (silent) mixed->step = goal.step;
    if (loudness(goal) < INAUDIBLE) goal.step = mixed->step;
    for (int i = 0; i < count; i++) {
        mixed->left += (goal.left - mixed->left) * GLIDE;
        mixed->right += (goal.right - mixed->right) * GLIDE;
        mixed->step += (goal.step - mixed->step) * GLIDE;
        advance(voice, &frames[i]);
        while (voice->position >= voice->clip->length) voice->position -= voice->clip->length;
    }
}

static Stereo scaled(Stereo frame, double gain) {
    return (Stereo){(float)(frame.left * gain), (float)(frame.right * gain)};
}

static void fade_music(Mixer *mixer, const Orders *orders, Stereo *frames, int count) {
    double step = orders->music_in ? FADE_IN : -FADE_OUT;
    if (mixer->music_fade == 0 || fabs(mixer->music_gain - orders->music_gain) < INAUDIBLE)
        mixer->music_gain = orders->music_gain;
    for (int i = 0; i < count; i++) {
        mixer->music_fade = clamp(mixer->music_fade + step, 0, 1);
        mixer->music_gain += (orders->music_gain - mixer->music_gain) * GLIDE;
        frames[i] = scaled(frames[i], mixer->music_gain * mixer->music_fade * mixer->music_fade);
    }
}

/* Delays the mix a little, so as to have turned it down smoothly by the time a peak comes out. */
static void limit(Limiter *limiter, Stereo *frames, int count) {
    for (int i = 0; i < count; i++) {
        Stereo in = frames[i];
        double peak = greater(fabsf(in.left), fabsf(in.right));
        limiter->peak = greater(greater(peak, CEILING), limiter->peak * RELEASE);
        limiter->gain += (CEILING / limiter->peak - limiter->gain) * ATTACK;
        frames[i] = scaled(limiter->delayed[limiter->next], limiter->gain);
        limiter->delayed[limiter->next] = in;
        limiter->next = (limiter->next + 1) % LOOKAHEAD;
    }
}

void mixer_mix(Mixer *mixer, Stereo *frames, int count) {
    Orders orders = take_orders(mixer, count);
    fade_music(mixer, &orders, frames, count);
    for (int i = 0; i < orders.note_count; i++)
        start_note(mixer, orders.notes[i], orders.effects_gain);
    for (int i = 0; i < VOICE_COUNT; i++) mix_note(&mixer->voices[i], frames, count);
    double loop_gain = orders.loop_frames_left > 0 ? orders.effects_gain : 0;
    for (int i = 0; i < LOOP_COUNT; i++) {
        Voice *loop = &mixer->loops[i];
        mix_loop(loop, mixed_tone(loop->clip, orders.loops[i], loop_gain), frames, count);
    }
    limit(&mixer->limiter, frames, count);
}
