/* Stands in for speaker.c in a browser, which gives no threads. A timer does in small steps what
 * the thread would wait for: the first press, the files' arrival, and the music's fade. */
#include "audio/speaker.h"

#include "base/mem.h"
#include "base/page.h"
#include "base/text.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BUFFER_FRAMES = 1024, /* 23 ms: a whole frame may be drawn before the next is asked for */
    STEP_MS = 20,
    FOR_EVER = -1,
};

typedef struct Piece {
    char name[32];
} Piece;

struct Speaker {
    char *assets;
    Bank *bank;
    Mixer *mixer;
    int timer;
    AudioState state;
    Piece wanted, playing;
    Mix_Music *music;
};

static void mix(void *mixer, Uint8 *stream, int size) {
    mixer_mix(mixer, (Stereo *)stream, size / (int)sizeof(Stereo));
}

static void open_device(Speaker *speaker) {
    if (page_fetch("sounds") == FETCH_WAITING || !page_may_sound()) return;
    if (Mix_OpenAudioDevice(MIXER_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        (void)fprintf(stderr, "snowstack: warning: playing without sound: %s\n", SDL_GetError());
        speaker->state = AUDIO_NO_DEVICE;
        return;
    }
    bank_load(speaker->bank, speaker->assets);
    Mix_SetPostMix(mix, speaker->mixer);
    speaker->state = AUDIO_READY;
}

/* Leaves things as they are until the wanted piece has come, and the last has faded. */
static void change_music(Speaker *speaker) {
    char *name = string_format("music/%s.ogg", speaker->wanted.name);
    Fetch fetch = *speaker->wanted.name ? page_fetch(name) : FETCH_FAILED;
    if (fetch != FETCH_WAITING && (!speaker->music || mixer_music_is_out(speaker->mixer))) {
        char *path = string_format("%s/%s", speaker->assets, name);
        Mix_FreeMusic(speaker->music);
        speaker->music = fetch == FETCH_DONE ? Mix_LoadMUS(path) : NULL;
        if (speaker->music) Mix_PlayMusic(speaker->music, FOR_EVER);
        speaker->playing = speaker->wanted;
        free(path);
    }
    free(name);
}

static void step(void *data) {
    Speaker *speaker = data;
    if (speaker->state == AUDIO_OPENING) open_device(speaker);
    if (speaker->state != AUDIO_READY) return;
    bool settled = strcmp(speaker->playing.name, speaker->wanted.name) == 0;
    mixer_fade_music(speaker->mixer, settled && speaker->music);
    if (!settled) change_music(speaker);
}

Speaker *speaker_open(const char *assets, Bank *bank, Mixer *mixer) {
    Speaker *speaker = mem_alloc(1, sizeof *speaker);
    *speaker = (Speaker){.assets = string_copy(assets),
                         .bank = bank,
                         .mixer = mixer,
                         .timer = page_repeat(step, speaker, STEP_MS),
                         .state = AUDIO_OPENING};
    return speaker;
}

/* The browser moves its sound from one device to another by itself. */
void speaker_reopen(Speaker *speaker) { (void)speaker; }

void speaker_close(Speaker *speaker) {
    page_stop_repeating(speaker->timer);
    Mix_FreeMusic(speaker->music);
    Mix_CloseAudio();
    free(speaker->assets);
    free(speaker);
}

AudioState speaker_state(Speaker *speaker) { return speaker->state; }

void speaker_want_music(Speaker *speaker, const char *name) {
    SDL_strlcpy(speaker->wanted.name, name, sizeof speaker->wanted.name);
}
