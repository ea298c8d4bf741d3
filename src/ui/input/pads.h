/* The pads that are plugged in. All of them steer; the one last used rumbles. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { PADS_MAX = 8, NO_PAD = -1 };

typedef struct Pads {
    SDL_GameController *open[PADS_MAX]; /* with gaps */
    SDL_GameController *current;        /* NULL while the keyboard is in use */
    bool started;
    bool rumble; /* the player's setting */
} Pads;

/* Looking for pads is slow, so it waits for this. Those already there then arrive as events. */
void pads_start(Pads *pads);
void pads_close(Pads *pads);

/* Teaches SDL the pads in a file of its mappings. Returns an errno value, 0 for success. */
int pads_read_mappings(const char *path);

/* The name of a device that may be a pad, but has no mapping; otherwise NULL. */
const char *pads_unknown_name(int device_index);

/* Passes over a device that has no mapping. */
void pads_add(Pads *pads, int device_index);
void pads_remove(Pads *pads, int slot);

/* Its place in Pads.open, or NO_PAD. */
int pads_slot(const Pads *pads, SDL_JoystickID id);

/* The make of the pad in use, or else of any. */
SDL_GameControllerType pads_type(const Pads *pads);

/* `strength` is from 0 to 1. Does nothing with rumble off, or while the keyboard is in use. */
void pads_rumble(Pads *pads, double strength, double seconds);
