/* The pads that are plugged in. All of them steer; the one last used rumbles. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { PADS_MAX = 8 };

typedef struct Pads {
    SDL_GameController *open[PADS_MAX]; /* with gaps */
    SDL_GameController *current;
    bool started;
    bool rumble; /* the player's setting */
} Pads;

/* Looking for pads is slow, so it waits for this. Those already there then arrive as events. */
void pads_start(Pads *pads);
void pads_close(Pads *pads);

void pads_add(Pads *pads, int device_index);
/* Whether it was one of ours. */
bool pads_remove(Pads *pads, SDL_JoystickID id);
void pads_use(Pads *pads, SDL_JoystickID id);
SDL_GameControllerType pads_type(const Pads *pads);

/* `strength` is from 0 to 1. Does nothing with rumble off, or while the keyboard is in use. */
void pads_rumble(Pads *pads, double strength, double seconds);
