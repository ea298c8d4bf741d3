#include "audio/soundtrack.h"

#include "audio/audio_parts.h"
#include "base/mem.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_FRAMES = 512 };

_Static_assert((int)SOUNDTRACK_RATE == MIXER_RATE, "a soundtrack is the mixer's own output");

struct Soundtrack {
    Audio audio;
    char *assets;
    MusicDecoder *decode;
    const char *wanted, *playing; /* empty for none */
    Text music;
    size_t next; /* the byte of it that comes next */
};

Soundtrack *soundtrack_new(const char *assets, MusicDecoder *decode) {
    Soundtrack *track = mem_alloc(1, sizeof *track);
    track->assets = string_copy(assets);
    track->decode = decode;
    track->wanted = track->playing = "";
    bank_load(&track->audio.bank, assets);
    track->audio.mixer = mixer_new(&track->audio.bank);
    return track;
}

void soundtrack_free(Soundtrack *track) {
    if (!track) return;
    mixer_free(track->audio.mixer);
    bank_free(&track->audio.bank);
    text_free(&track->music);
    free(track->assets);
    free(track);
}

Audio *soundtrack_audio(Soundtrack *track) { return &track->audio; }

void soundtrack_music(Soundtrack *track, const char *name) { track->wanted = name ? name : ""; }

static void change_piece(Soundtrack *track) {
    track->playing = track->wanted;
    track->next = 0;
    text_free(&track->music);
    if (!*track->playing) return;
    char *path = string_format("%s/music/%s.ogg", track->assets, track->playing);
    track->decode(path, &track->music);
    free(path);
}

/* As on a speaker, one piece fades out before the next starts. */
static void follow_wanted(Soundtrack *track) {
    Mixer *mixer = track->audio.mixer;
    if (strcmp(track->wanted, track->playing) != 0 && mixer_music_is_out(mixer))
        change_piece(track);
    mixer_fade_music(mixer, *track->playing && strcmp(track->wanted, track->playing) == 0);
}

static Stereo next_of_music(Soundtrack *track) {
    Stereo frame = {0};
    if (track->music.length < sizeof frame) return frame;
    if (track->next + sizeof frame > track->music.length) track->next = 0;
    memcpy(&frame, track->music.chars + track->next, sizeof frame);
    track->next += sizeof frame;
    return frame;
}

void soundtrack_mix(Soundtrack *track, int count, Text *frames) {
    for (; count > 0; count -= BLOCK_FRAMES) {
        Stereo block[BLOCK_FRAMES];
        int size = count < BLOCK_FRAMES ? count : BLOCK_FRAMES;
        follow_wanted(track);
        for (int i = 0; i < size; i++) block[i] = next_of_music(track);
        mixer_mix(track->audio.mixer, block, size);
        text_add_bytes(frames, (const char *)block, (size_t)size * sizeof *block);
    }
}
