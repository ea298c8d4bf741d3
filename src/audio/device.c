#include "audio/device.h"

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

struct Device {
    char *assets;
    Bank *bank;
    Mixer *mixer;
    void *alsa;
    bool subsystem_started;
    SDL_Thread *thread;
    SDL_atomic_t state; /* AudioState */

    SDL_mutex *lock; /* over `wanted` and `closing` */
    SDL_cond *changed;
    Piece wanted;
    bool closing;
};

static void give_up(Device *device) {
    (void)fprintf(stderr, "snowstack: warning: playing without sound: %s\n", SDL_GetError());
    SDL_AtomicSet(&device->state, AUDIO_NO_DEVICE);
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
    mixer_mix(mixer, (Frame *)stream, size / (int)sizeof(Frame));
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

/* Until the device closes. The fades are the mixer's: SDL_mixer's move in audible steps, and
 * cannot turn back when the piece that is leaving is wanted again. */
static void serve_music(Device *device) {
    Piece playing = {""};
    Mix_Music *music = NULL;
    SDL_LockMutex(device->lock);
    while (!device->closing) {
        bool settled = strcmp(playing.name, device->wanted.name) == 0;
        mixer_fade_music(device->mixer, settled && music);
        if (settled) {
            SDL_CondWait(device->changed, device->lock);
        } else if (!mixer_music_is_out(device->mixer)) {
            SDL_CondWaitTimeout(device->changed, device->lock, FADE_POLL_MS);
        } else {
            playing = device->wanted;
            SDL_UnlockMutex(device->lock);
            Mix_FreeMusic(music);
            music = start_music(device->assets, playing.name);
            SDL_LockMutex(device->lock);
        }
    }
    SDL_UnlockMutex(device->lock);
    Mix_FreeMusic(music);
}

static int run(void *data) {
    Device *device = data;
    /* No change of format is allowed: SDL converts, where the hardware has another. */
    if (Mix_OpenAudioDevice(MIXER_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        give_up(device);
        return 0;
    }
    bank_load(device->bank, device->assets);
    Mix_SetPostMix(mix, device->mixer);
    SDL_AtomicSet(&device->state, AUDIO_READY);
    serve_music(device);
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    return 0;
}

Device *device_open(const char *assets, Bank *bank, Mixer *mixer) {
    Device *device = mem_alloc(1, sizeof *device);
    *device = (Device){.assets = string_copy(assets),
                       .bank = bank,
                       .mixer = mixer,
                       .alsa = quieten_alsa(),
                       .state = {AUDIO_OPENING},
                       .lock = SDL_CreateMutex(),
                       .changed = SDL_CreateCond()};
    /* Here, because SDL counts its subsystems' users without a lock. */
    device->subsystem_started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (device->subsystem_started) device->thread = SDL_CreateThread(run, "music", device);
    if (!device->thread) give_up(device);
    return device;
}

void device_close(Device *device) {
    SDL_LockMutex(device->lock);
    device->closing = true;
    SDL_CondSignal(device->changed);
    SDL_UnlockMutex(device->lock);
    SDL_WaitThread(device->thread, NULL);
    if (device->subsystem_started) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (device->alsa) SDL_UnloadObject(device->alsa);
    SDL_DestroyCond(device->changed);
    SDL_DestroyMutex(device->lock);
    free(device->assets);
    free(device);
}

AudioState device_state(Device *device) { return (AudioState)SDL_AtomicGet(&device->state); }

void device_want_music(Device *device, const char *name) {
    SDL_LockMutex(device->lock);
    if (strcmp(device->wanted.name, name) != 0) {
        SDL_strlcpy(device->wanted.name, name, sizeof device->wanted.name);
        SDL_CondSignal(device->changed);
    }
    SDL_UnlockMutex(device->lock);
}
