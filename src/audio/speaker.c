#include "audio/speaker.h"

#include "base/mem.h"
#include "base/text.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BUFFER_FRAMES = 512, /* 12 ms */
    FADE_POLL_MS = 10,
    FOR_EVER = -1,
};

typedef struct Piece {
    char name[32];
} Piece;

struct Speaker {
    char *assets;
    Bank *bank;
    Mixer *mixer;
    void *alsa;
    bool subsystem_started;
    SDL_Thread *thread;
    SDL_atomic_t state; /* AudioState; read without the lock */

    SDL_mutex *lock; /* over the rest, and over changing `state` */
    SDL_cond *changed;
    Piece wanted;
    bool reopening, closing;
};

static void warn_of_silence(void) {
    (void)fprintf(stderr, "snowstack: warning: playing without sound: %s\n", SDL_GetError());
}

typedef void AlsaHandler(const char *, int, const char *, int, const char *, ...);

static void say_nothing(const char *file, int line, const char *function, int error,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* With no sound card, ALSA would print eight lines about its configuration before our warning.
 * Returns its library, to be kept loaded, or NULL on a system without it. */
static void *quieten_alsa(void) {
    void *library = SDL_LoadObject("libasound.so.2");
    if (!library) return NULL;
    int (*set_handler)(AlsaHandler *) =
        (int (*)(AlsaHandler *))SDL_LoadFunction(library, "snd_lib_error_set_handler");
    if (set_handler) set_handler(say_nothing);
    return library;
}

static void mix(void *mixer, Uint8 *stream, int size) {
    mixer_mix(mixer, (Stereo *)stream, size / (int)sizeof(Stereo));
}

/* Returns the piece that now plays, or NULL. */
static Mix_Music *start_music(const char *assets, const char *name) {
    if (!*name) return NULL;
    char *path = string_format("%s/music/%s.ogg", assets, name);
    Mix_Music *music = Mix_LoadMUS(path);
    if (!music || Mix_PlayMusic(music, FOR_EVER) != 0)
        (void)fprintf(stderr, "snowstack: warning: cannot play %s: %s\n", path, Mix_GetError());
    free(path);
    return music;
}

static bool is_interrupted(const Speaker *speaker) {
    return speaker->closing || speaker->reopening;
}

/* Until it is interrupted. The fades are the mixer's: SDL_mixer's move in audible steps, and cannot
 * turn back when the piece that is leaving is wanted again. */
static void serve_music(Speaker *speaker) {
    Piece playing = {""};
    Mix_Music *music = NULL;
    SDL_LockMutex(speaker->lock);
    while (!is_interrupted(speaker)) {
        bool settled = strcmp(playing.name, speaker->wanted.name) == 0;
        mixer_fade_music(speaker->mixer, settled && music);
        if (settled) {
            SDL_CondWait(speaker->changed, speaker->lock);
        } else if (music && !mixer_music_is_out(speaker->mixer)) {
            SDL_CondWaitTimeout(speaker->changed, speaker->lock, FADE_POLL_MS);
        } else {
            playing = speaker->wanted;
            SDL_UnlockMutex(speaker->lock);
            Mix_FreeMusic(music);
            music = start_music(speaker->assets, playing.name);
            SDL_LockMutex(speaker->lock);
        }
    }
    SDL_UnlockMutex(speaker->lock);
    Mix_FreeMusic(music);
}

/* Says how an opening went, unless another has been asked for since. */
static void report(Speaker *speaker, AudioState state) {
    SDL_LockMutex(speaker->lock);
    if (!speaker->reopening) SDL_AtomicSet(&speaker->state, (int)state);
    SDL_UnlockMutex(speaker->lock);
}

/* False if the speaker closes instead. */
static bool await_reopening(Speaker *speaker) {
    SDL_LockMutex(speaker->lock);
    while (!is_interrupted(speaker)) SDL_CondWait(speaker->changed, speaker->lock);
    bool again = !speaker->closing;
    speaker->reopening = false;
    SDL_UnlockMutex(speaker->lock);
    return again;
}

static int run(void *data) {
    Speaker *speaker = data;
    bool loaded = false, warned = false;
    do {
        /* No change of format is allowed: SDL converts, where the hardware has another. */
        if (Mix_OpenAudioDevice(MIXER_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
            if (!warned) warn_of_silence();
            warned = true;
            report(speaker, AUDIO_NO_DEVICE);
            continue;
        }
        if (!loaded) bank_load(speaker->bank, speaker->assets);
        loaded = true;
        Mix_SetPostMix(mix, speaker->mixer);
        report(speaker, AUDIO_READY);
        serve_music(speaker);
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
        Mix_Quit();
    } while (await_reopening(speaker));
    return 0;
}

Speaker *speaker_open(const char *assets, Bank *bank, Mixer *mixer) {
    Speaker *speaker = mem_alloc(1, sizeof *speaker);
    *speaker = (Speaker){.assets = string_copy(assets),
                         .bank = bank,
                         .mixer = mixer,
                         .alsa = quieten_alsa(),
                         .state = {AUDIO_OPENING},
                         .lock = SDL_CreateMutex(),
                         .changed = SDL_CreateCond()};
    /* Here, because SDL counts its subsystems' users without a lock. */
    speaker->subsystem_started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (speaker->subsystem_started) speaker->thread = SDL_CreateThread(run, "music", speaker);
    if (!speaker->thread) {
        warn_of_silence();
        report(speaker, AUDIO_NO_DEVICE);
    }
    return speaker;
}

void speaker_reopen(Speaker *speaker) {
    if (!speaker->thread) return; /* SDL has no driver, so no device can come */
    SDL_LockMutex(speaker->lock);
    speaker->reopening = true;
    SDL_AtomicSet(&speaker->state, AUDIO_OPENING);
    SDL_CondSignal(speaker->changed);
    SDL_UnlockMutex(speaker->lock);
}

void speaker_close(Speaker *speaker) {
    SDL_LockMutex(speaker->lock);
    speaker->closing = true;
    SDL_CondSignal(speaker->changed);
    SDL_UnlockMutex(speaker->lock);
    SDL_WaitThread(speaker->thread, NULL);
    if (speaker->subsystem_started) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (speaker->alsa) SDL_UnloadObject(speaker->alsa);
    SDL_DestroyCond(speaker->changed);
    SDL_DestroyMutex(speaker->lock);
    free(speaker->assets);
    free(speaker);
}

AudioState speaker_state(Speaker *speaker) { return (AudioState)SDL_AtomicGet(&speaker->state); }

void speaker_want_music(Speaker *speaker, const char *name) {
    SDL_LockMutex(speaker->lock);
    if (strcmp(speaker->wanted.name, name) != 0) {
        SDL_strlcpy(speaker->wanted.name, name, sizeof speaker->wanted.name);
        SDL_CondSignal(speaker->changed);
    }
    SDL_UnlockMutex(speaker->lock);
}
