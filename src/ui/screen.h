/* A screen is one state of the window: the title, a level, the pause menu. Screens lie in a stack.
 * All are updated, those in view are animated and drawn, and the top one takes input.
 *
 * A screen's struct begins with a Screen. The stack owns it from the call that is given it. A
 * change of the stack is only noted, and is made once the callback that asked for it has returned,
 * so a screen is never closed under its own feet. Several changes are made in the order asked. */
#pragma once

#include "ui/input/intention.h"

typedef struct Ui Ui;
typedef struct Screen Screen;

/* Any but draw and close may be NULL. */
typedef struct ScreenKind {
    const char *name; /* for tests */
    bool see_through; /* the screen beneath is drawn first */
    bool playing;     /* a level or a replay: the next takes its place, and a still pointer hides */
    bool editing;     /* a level in the editor */
    bool capturing;   /* it takes every key, even the one for Fullscreen */

    /* It has come to the top, for the first time or again. */
    void (*enter)(Screen *screen, Ui *ui);
    /* Catch up with Ui.now: run ticks, reload files, make sounds. Called once a frame and just
     * before each press or release, even while the screen is covered or the window minimised. */
    void (*update)(Screen *screen, Ui *ui);
    /* Something that the player did at Ui.now. */
    void (*handle)(Screen *screen, Ui *ui, const Intention *intention);
    /* Lay it out for the canvas's size, and move on what is only for show, such as the camera. */
    void (*animate)(Screen *screen, const Ui *ui, double seconds);
    /* Show it as it was last animated. */
    void (*draw)(const Screen *screen, const Ui *ui);
    /* Save what must be saved, and free the screen. */
    void (*close)(Screen *screen, Ui *ui);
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
    bool shown;        /* a frame has passed since the last change */
} ScreenStack;

void screen_push(Ui *ui, Screen *screen, Transition transition);

/* Popping the last screen ends the program. */
void screen_pop(Ui *ui, Transition transition);
void screen_replace(Ui *ui, Screen *screen, Transition transition);

/* Pushes `screen` in place of whatever is being played, watched or edited, and of all above that.
 */
void screen_change_level(Ui *ui, Screen *screen, Transition transition);

/* A transition with no change of screen: call it just before the top one changes its picture. */
void screens_wipe(Ui *ui, Transition transition);

/* The close() of a screen that owns nothing but itself. */
void screen_free(Screen *screen, Ui *ui);

/* NULL when the stack is empty. */
Screen *screen_top(const Ui *ui);

/* Whether the editor is in view, perhaps under a menu. */
bool screens_show_editor(const Ui *ui);

static inline bool screen_is_covered(const Screen *screen, const Ui *ui) {
    return screen != screen_top(ui);
}

/* The rest is for app/. This makes the changes that were asked for. */
void screens_settle(Ui *ui);
void screens_update(Ui *ui);
void screens_animate(Ui *ui, double seconds);
void screens_draw(const Ui *ui);
void screens_close(Ui *ui);

/* Ends any transition at once. */
void screens_cut(Ui *ui);
