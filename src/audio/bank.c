#include "audio/bank.h"

#include "base/text.h"

#include <SDL.h>
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const CUE_NAMES[CUE_COUNT] = {
    [CUE_MOVE] = "move",
    [CUE_CONFIRM] = "confirm",
    [CUE_BACK] = "back",
    [CUE_REFUSE] = "refuse",
    [CUE_MEDAL] = "medal",
    [CUE_NEW_BEST] = "new-best",
    [CUE_GOLD_SPLIT] = "gold-split",
    [CUE_RESTART] = "restart",
    [CUE_SAVE_STATE] = "save-state",
    [CUE_RELOAD_OK] = "reload-ok",
    [CUE_RELOAD_ERROR] = "reload-error",
};

static const char *const LOOP_NAMES[LOOP_COUNT] = {
    [LOOP_ROCK] = "rock",     [LOOP_SNOW] = "snow", [LOOP_ICE] = "ice",
    [LOOP_WIND] = "wind",     [LOOP_FIRE] = "fire", [LOOP_LIFT] = "lift",
    [LOOP_REWIND] = "rewind", [LOOP_RUSH] = "rush", [LOOP_WHISTLE] = "whistle",
    [LOOP_SLIDE] = "slide",
};

Loop loop_named(const char *name) {
    int loop = 0;
    while (loop < LOOP_COUNT && strcmp(LOOP_NAMES[loop], name) != 0) loop++;
    assert(loop < LOOP_COUNT);
    return (Loop)loop;
}

/* Returns what is wrong with the file, or NULL. */
static const char *read_clip(Clip *clip, const char *path) {
    SDL_AudioSpec spec;
    Uint8 *bytes;
    Uint32 size;
    if (!SDL_LoadWAV(path, &spec, &bytes, &size)) return SDL_GetError();
    if (spec.channels != 1 || spec.format != AUDIO_S16SYS) {
        SDL_FreeWAV(bytes);
        return "it must have one channel of 16 bits";
    }
    *clip = (Clip){(int16_t *)bytes, (int)(size / sizeof(int16_t)), spec.freq};
    return NULL;
}

static void load(Clip *clip, const char *assets, const char *prefix, const char *name,
                 bool *warned) {
    char *path = string_format("%s/sounds/%s%s.wav", assets, prefix, name);
    const char *fault = read_clip(clip, path);
    if (fault && !*warned) {
        (void)fprintf(stderr, "snowstack: warning: cannot play %s: %s\n", path, fault);
        *warned = true;
    }
    free(path);
}

void bank_load(Bank *bank, const char *assets) {
    bool warned = false;
    for (int i = 0; i < EVENT_KIND_COUNT; i++)
        load(&bank->events[i], assets, "", event_name((EventKind)i), &warned);
    for (int i = 0; i < CUE_COUNT; i++) load(&bank->cues[i], assets, "cue-", CUE_NAMES[i], &warned);
    for (int i = 0; i < LOOP_COUNT; i++)
        load(&bank->loops[i], assets, "loop-", LOOP_NAMES[i], &warned);
}

static void free_clips(Clip *clips, int count) {
    for (int i = 0; i < count; i++) SDL_FreeWAV((Uint8 *)clips[i].samples);
}

void bank_free(Bank *bank) {
    free_clips(bank->events, EVENT_KIND_COUNT);
    free_clips(bank->cues, CUE_COUNT);
    free_clips(bank->loops, LOOP_COUNT);
}
