#include "audio/audio.h"

#include "audio/audio_parts.h"
#include "audio/tones.h"
#include "base/mem.h"

#include <assert.h>
#include <stdlib.h>

Audio *audio_open(const char *assets) {
    Audio *audio = mem_alloc(1, sizeof *audio);
    audio->mixer = mixer_new(&audio->bank);
    audio->speaker = speaker_open(assets, &audio->bank, audio->mixer);
    return audio;
}

void audio_close(Audio *audio) {
    if (!audio) return;
    speaker_close(audio->speaker);
    mixer_free(audio->mixer);
    bank_free(&audio->bank);
    free(audio);
}

void audio_reopen(Audio *audio) { speaker_reopen(audio->speaker); }

AudioState audio_state(Audio *audio) { return speaker_state(audio->speaker); }

/* Squared, so that a slider's steps sound about even. */
static double gain_of(double volume) {
    volume = clamp(volume, 0, 1);
    return volume * volume;
}

void audio_set_volumes(Audio *audio, double music, double effects) {
    mixer_set_gains(audio->mixer, gain_of(music), gain_of(effects));
}

void audio_music(Audio *audio, const char *name) {
    speaker_want_music(audio->speaker, name ? name : "");
}

/* What comes before the device is ready is dropped: late, it would only confuse. */
static bool ready(Audio *audio) { return !audio->speaker || audio_state(audio) == AUDIO_READY; }

void audio_cue(Audio *audio, Cue cue) {
    assert(cue < CUE_COUNT);
    if (ready(audio)) mixer_play(audio->mixer, &audio->bank.cues[cue], (Tone){.gain = 1});
}

void audio_events(Audio *audio, const Events *events, Vec listener) {
    if (events->count == 0 || !ready(audio)) return;
    Tone tones[EVENT_KIND_COUNT];
    tones_of_events(tones, events, listener, &audio->rng);
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        if (tones[kind].gain > 0) mixer_play(audio->mixer, &audio->bank.events[kind], tones[kind]);
}

void audio_world(Audio *audio, const World *world, const Level *level, Vec listener) {
    if (!ready(audio)) return;
    Tone tones[LOOP_COUNT] = {0};
    tones_of_world(tones, world, level, listener);
    mixer_set_loops(audio->mixer, tones);
}

void audio_rewind(Audio *audio, double speed) {
    Tone tones[LOOP_COUNT] = {0};
    tones_of_rewind(tones, speed);
    mixer_set_loops(audio->mixer, tones);
}

void audio_hush(Audio *audio) {
    Tone silence[LOOP_COUNT] = {0};
    mixer_set_loops(audio->mixer, silence);
}
