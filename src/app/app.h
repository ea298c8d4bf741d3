/* The running game: the window, the player's devices and files, and a stack of screens.
 *
 * What the game does is a function of its events and their times, and never of the frame rate:
 * app_event() first brings the top screen up to the moment of a press, then hands the press over.
 * Times are seconds on any steady clock. loop.h supplies the real one; tests supply their own. */
#pragma once

#include "app/catalogue.h"
#include "app/display.h"
#include "app/input/input.h"
#include "app/save/progress.h"
#include "app/save/saves.h"
#include "app/save/settings.h"
#include "app/screen.h"
#include "app/ui/prompts.h"
#include "app/ui/toasts.h"
#include "audio/audio.h"
#include "view/canvas.h"

#include <SDL.h>

/* From the command line. Each may be NULL. */
typedef struct AppOptions {
    const char *data_dir;  /* in place of the user's folder */
    const char *livesplit; /* "HOST:PORT", in place of the settings' */
    const char *campaign;  /* a folder of worlds, in place of the one that comes with the game */
} AppOptions;

struct App {
    AppOptions options;
    Display display;
    Canvas *canvas;
    Audio *audio;
    Input input;
    Toasts toasts;
    PromptBar prompts;
    Saves saves;
    Settings settings;
    Settings saved_settings; /* as last read or written */
    Progress progress;
    Catalogue catalogue; /* empty until app_catalogue() */
    ScreenStack screens;

    double now;        /* the moment that the screens have been brought up to */
    double frame_time; /* of the last frame */
    double frame_span; /* between the last two frames, for animation in draw() */
    bool quit;         /* set it to end the program; every screen is then closed properly */
};

/* Opens the window. Returns NULL, with a message on standard error, where it cannot. The options'
 * strings must outlive the App. Push a first screen before the first frame. */
App *app_open(const AppOptions *options);
void app_close(App *app);

/* Takes one event that happened at `time`. */
void app_event(App *app, const SDL_Event *event, double time);

/* Brings the game up to `now`. */
void app_advance(App *app, double now);

/* Draws and shows the game as of the last app_advance(). */
void app_draw(App *app);

/* The campaign and the user's levels, which are read when first asked for. */
const Catalogue *app_catalogue(App *app);

/* Puts App.settings into effect and saves them. Call it after changing any. */
void app_settings_changed(App *app);
