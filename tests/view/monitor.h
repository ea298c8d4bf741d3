/* A real window and renderer that need no display, and a replay shown on them frame by frame. */
#pragma once

#include "replay/file.h"
#include "sim/sim.h"
#include "view/scene.h"

#include <SDL.h>

enum { TICKS_PER_FRAME = 2 };

typedef struct Monitor {
    SDL_Window *window;
    SDL_Renderer *renderer;
    Canvas *canvas;
} Monitor;

/* `driver` is "software", or "opengl" for Mesa's own rasteriser. Ends the program on failure. */
Monitor monitor_open(const char *driver, int width, int height);
void monitor_close(Monitor *monitor);

/* Advances the scene by a frame, and draws it under the HUD. */
void monitor_draw(const Monitor *monitor, Scene *scene, const Level *level,
                  const SceneContent *content);

typedef struct Showing {
    const Monitor *monitor;
    ReplayFile file;
    Sim *sim;
    World *world;
    Scene *scene;
    Rect stage;
    int frames; /* in the replay, and in the cheering after it */
} Showing;

Showing showing_open(const Monitor *monitor, const char *replay_path);
void showing_close(Showing *showing);

/* Plays the ticks of one frame, and draws it. */
void showing_step(const Showing *showing);

/* The same, with nothing drawn. */
void showing_skip(const Showing *showing);
