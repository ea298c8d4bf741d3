/* All that a screen works with: the window, the sound, the player's devices and files, and the
 * stack of screens. This folder knows none of the screens themselves. */
#pragma once

#include "audio/audio.h"
#include "store/store.h"
#include "ui/display.h"
#include "ui/host.h"
#include "ui/input/input.h"
#include "ui/prompts.h"
#include "ui/screen.h"
#include "ui/toasts.h"
#include "view/canvas.h"

/* From the command line. Each may be NULL, and must outlive the Ui. */
typedef struct UiOptions {
    const char *data_dir;  /* in place of the user's folder */
    const char *livesplit; /* "HOST:PORT", in place of the settings' */
    const char *campaign;  /* a folder of worlds, in place of the one that comes with the game */
    const Host *host;      /* in place of a desktop */
} UiOptions;

struct Ui {
    UiOptions options;
    Host host;
    Store store;
    Display display;
    Audio *audio;
    Input input;
    Toasts toasts;
    ScreenStack screens;

    /* Drawing fills these two, and changes nothing else. */
    Canvas *canvas;
    PromptBar *prompts;

    double now;   /* the moment that the screens have been brought up to, in seconds */
    bool in_play; /* set anew by each update that wants the screen saver held off */
    bool quit;    /* set it to end the program; every screen is then closed properly */
};

/* Opens the window. Where that fails, SDL_GetError() says why, and ui_close() is still due. The Ui
 * must not be moved. */
bool ui_open(Ui *ui, const UiOptions *options);
void ui_close(Ui *ui);

/* Puts the store's settings into effect and saves them. Call it after changing any. */
void ui_settings_changed(Ui *ui);

/* Brings the settings into line with the window's size and fullscreen, and saves any change. */
void ui_follow_window(Ui *ui);

/* Opens a joystick that has been plugged in, or tells the player why it will not work. */
void ui_add_pad(Ui *ui, int device_index);
