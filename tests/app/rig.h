/* The real App with no display and no sound, on a clock of the test's own, with a small campaign:
 * worlds 1-low-hills (levels One, Two, Three) and 2-high-hills (Four, Five), each of which is
 * finished by holding Right. */
#pragma once

#include "app/app.h"
#include "replay/verify.h"
#include "support/files.h"

#define KEY(name) SDL_SCANCODE_##name

enum { RIG_WIDTH = 320, RIG_HEIGHT = 180 };

typedef struct Rig {
    char *folder, *data, *campaign;
    App *app;
    Ui *ui; /* the App's */
    double time;
} Rig;

/* At the title, in a small window. */
Rig rig_open(void);
void rig_close(Rig *rig);

/* Ends the program and starts it again on the same files. */
void rig_restart(Rig *rig);

/* Lets time pass, and draws the last frame. */
void rig_wait(Rig *rig, double seconds);

void rig_send(Rig *rig, SDL_Event event);
void rig_key(Rig *rig, SDL_Scancode key, bool down);
void rig_tap(Rig *rig, SDL_Scancode key);
void rig_hold(Rig *rig, SDL_Scancode key, double seconds);

/* Taps the menus' keys: u, d, l, r, '!' for Enter and '<' for Escape. */
void rig_type(Rig *rig, const char *keys);

/* At a point of the menus' page. */
void rig_click(Rig *rig, double x, double y, int button);

void rig_window_event(Rig *rig, SDL_WindowEventID kind);
void rig_drop(Rig *rig, const char *path);

/* Holds Right until the results are up and take input. */
void rig_finish_level(Rig *rig);

const char *rig_screen(const Rig *rig);
bool rig_titled(const Rig *rig, const char *text);

/* Of the picture that was last drawn. */
uint64_t rig_picture_hash(const Rig *rig);

/* Closes every screen, and reads the attempt that this saves. `verdict` may be NULL. */
Replay rig_last_replay(Rig *rig, Verdict *verdict);

/* How many of its ticks hold the button. */
int ticks_holding(const Replay *replay, Buttons button);

bool toasts_say(const Toasts *toasts, const char *text);
