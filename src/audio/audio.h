/* All that is heard: a tick's events, the sounds that last, the interface and the music.
 *
 * No call but audio_close() waits for the device or the disk. The device opens and the files load
 * on another thread; music that is asked for meanwhile starts when they are ready. With no device
 * there is one warning on standard error, and every call still works, in silence.
 *
 * There is one Audio at a time, used from the main thread. It keeps no pointer that it is given.
 * A `listener` is the middle of the picture, in tiles. */
#pragma once

#include "level/level.h"
#include "sim/events.h"
#include "sim/world.h"

typedef struct Audio Audio;

typedef enum AudioState { AUDIO_OPENING, AUDIO_READY, AUDIO_NO_DEVICE } AudioState;

/* The sounds of the interface. */
typedef enum Cue {
    CUE_MOVE,
    CUE_CONFIRM,
    CUE_BACK,
    CUE_REFUSE,
    CUE_MEDAL,
    CUE_NEW_BEST,
    CUE_GOLD_SPLIT,
    CUE_RESTART,
    CUE_SAVE_STATE,
    CUE_RELOAD_OK,
    CUE_RELOAD_ERROR,
    CUE_COUNT,
} Cue;

/* `assets` is the folder that holds sounds/ and music/. Starts SDL's audio subsystem itself, and
 * never returns NULL. Close it before SDL_Quit(); closing NULL does nothing. */
Audio *audio_open(const char *assets);
void audio_close(Audio *audio);
AudioState audio_state(Audio *audio);

/* Lets go of the device and opens the system's default one. The volumes are kept, and the music
 * starts again. Call it on SDL_AUDIODEVICEREMOVED, and on SDL_AUDIODEVICEADDED while the state is
 * AUDIO_NO_DEVICE. */
void audio_reopen(Audio *audio);

/* Each from 0 to 1, as a slider shows it. Both start at 1. */
void audio_set_volumes(Audio *audio, double music, double effects);

/* Fades over to "title" or to the piece of a level's theme, or with NULL to none.
 * Asking for the piece that is playing changes nothing, so this may be called every frame. */
void audio_music(Audio *audio, const char *name);

void audio_cue(Audio *audio, Cue cue);

/* Call after each tick that the player should hear. */
void audio_events(Audio *audio, const Events *events, Vec listener);

/* Call one of these two every frame in which the world moves. The first sounds rolling balls, and
 * wind, fire and lifts nearby. The second sounds time running backwards at `speed` times real
 * time. Either dies away by itself a quarter of a second after the last call. */
void audio_world(Audio *audio, const World *world, const Level *level, Vec listener);
void audio_rewind(Audio *audio, double speed);

/* Ends those two at once, for a pause. Music and cues go on. */
void audio_hush(Audio *audio);
