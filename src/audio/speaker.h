/* The sound device, and a thread for all that may have to wait: opening it, loading the bank, and
 * changing the music. The bank and the mixer must outlive the Speaker. */
#pragma once

#include "audio/mixer.h"

typedef struct Speaker Speaker;

Speaker *speaker_open(const char *assets, Bank *bank, Mixer *mixer);
void speaker_reopen(Speaker *speaker);
void speaker_close(Speaker *speaker);
AudioState speaker_state(Speaker *speaker);

/* `name` is a file in music/ without its ".ogg", or empty for none. */
void speaker_want_music(Speaker *speaker, const char *name);
