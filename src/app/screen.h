/* A screen is one state of the window: the title, a level, the pause menu. Screens lie in a stack,
 * and only the top one is updated and takes input.
 *
 * A screen's struct begins with a Screen. The stack owns it from the call that is given it. A
 * change of the stack is only noted, and is made once the callback that asked for it has returned,
 * so a screen is never closed under its own feet. Several changes are made in the order asked. */
#pragma once

#include "app/input/intention.h"

#include <SDL.h>

typedef struct App App;
typedef struct Screen Screen;

/* Any but draw and close may be NULL. */
typedef struct ScreenKind {
    const char *name; /* for tests */
    bool see_through; /* the screen beneath is drawn first */
    bool playing;     /* a level or a replay: the mouse pointer hides while it is still */
    bool capturing;   /* it takes every key, even the one for Fullscreen */

    /* It has come to the top, for the first time or again. App.now may have jumped. */
    void (*enter)(Screen *screen, App *app);
    /* Catch up with App.now. Called once a frame, and also just before each press or release. */
    void (*update)(Screen *screen, App *app);
    /* Something that the player did at App.now. */
    void (*handle)(Screen *screen, App *app, const Intention *intention);
    /* At most once a frame, and not at all while the window is minimised. */
    void (*draw)(Screen *screen, App *app);
    /* Save what must be saved, and free the screen. */
    void (*close)(Screen *screen, App *app);
} ScreenKind;

struct Screen {
    const ScreenKind *kind;
};

/* The last picture gives way to a screen that is already live, so no transition costs time. */
typedef enum Transition { TRANSITION_CUT, TRANSITION_FADE, TRANSITION_DRIFT } Transition;

enum { SCREEN_STACK_MAX = 16 };

typedef struct ScreenStack {
    Screen *open[SCREEN_STACK_MAX];
    int count;
    /* What has been asked for: keep so many of those, and lay these on them. */
    bool changing;
    int keep;
    Screen *incoming[SCREEN_STACK_MAX];
    int incoming_count;
    Transition transition;

    struct Wipe *wipe; /* the transition under way, or NULL */
    bool shown;        /* a frame has been drawn since the last change */
} ScreenStack;

void screen_push(App *app, Screen *screen, Transition transition);
/* Popping the last screen ends the program. */
void screen_pop(App *app, Transition transition);
void screen_replace(App *app, Screen *screen, Transition transition);
/* Pushes `screen` in place of whatever is being played or watched, and of all above that. */
void screen_change_level(App *app, Screen *screen, Transition transition);

/* A transition with no change of screen: call it just before the top one changes its picture. */
void screens_wipe(App *app, Transition transition);

/* The close() of a screen that owns nothing but itself. */
void screen_free(Screen *screen, App *app);

/* NULL when the stack is empty. */
Screen *screen_top(const App *app);

/* For app.c: makes the changes that were asked for; draws all that can be seen; closes all. */
void screens_settle(App *app);
void screens_draw(App *app);
void screens_close(App *app);
/* For app.c: ends any transition at once. */
void screens_cut(App *app);
