/* The sound device, and a thread for all that may have to wait: opening it, loading the bank, and
 * changing the music. The bank and the mixer must outlive the Device. */
#pragma once

#include "audio/mixer.h"

typedef struct Device Device;

Device *device_open(const char *assets, Bank *bank, Mixer *mixer);
void device_close(Device *device);
AudioState device_state(Device *device);

/* `name` is a file in music/ without its ".ogg", or empty for none. */
void device_want_music(Device *device, const char *name);
