/* The running game: events and the passing of time, handed to a stack of screens.
 *
 * What the game does is a function of its events and their times, and never of the frame rate:
 * app_event() first brings the screens up to the moment of a press, then hands the press over.
 * Times are seconds on any steady clock. loop.h supplies the real one; tests supply their own. */
#pragma once

#include "ui/ui.h"

typedef struct App {
    Ui ui;
    double frame_time;  /* of the last app_advance() */
    double retry_time;  /* when unsaved files are next tried */
    double window_time; /* when the window, having changed, is next looked at; or 0 */
    bool closed_by_player;
    bool leaving; /* the next quit is final, even with files unsaved */
} App;

/* Opens the window. Returns NULL, with a message on standard error, where it cannot. Ask for a
 * first screen (screens/routes.h) before the first frame. */
App *app_open(const UiOptions *options);

/* Files that are still unsaved go to the temporary folder. */
void app_close(App *app);

/* Takes one event that happened at `time`. */
void app_event(App *app, const SDL_Event *event, double time);

/* Brings the game up to `now`, for the next frame. */
void app_advance(App *app, double now);

/* Draws the game as of the last app_advance(). */
void app_draw(const App *app);

/* Shows what was drawn. With vsync, the display may hold this up until its next refresh. */
void app_show(const App *app);

/* Whether the program should end. A player who quits with files unsaved is first asked about them.
 */
bool app_is_over(App *app);
