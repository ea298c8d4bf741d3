/* The inside of an Audio, for the two files that make one. */
#pragma once

#include "audio/speaker.h"
#include "base/rng.h"

struct Audio {
    Bank bank;
    Mixer *mixer;
    Speaker *speaker; /* NULL in a soundtrack */
    Rng rng;
};
