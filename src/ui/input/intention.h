/* What the player meant by a raw event, before any screen has decided what to do about it. */
#pragma once

#include "base/vec.h"
#include "ui/input/control.h"

typedef enum IntentionKind {
    INTENTION_PRESS,
    INTENTION_REPEAT, /* a press that is being held: for scrolling and stepping only */
    INTENTION_POINT,  /* the mouse moved */
    INTENTION_CLICK,
    INTENTION_GRAB,    /* the middle button has gone down */
    INTENTION_RELEASE, /* any button of the mouse has come up */
    INTENTION_SCROLL,
    INTENTION_TEXT,      /* typing, between SDL_StartTextInput() and SDL_StopTextInput() */
    INTENTION_INTERRUPT, /* the focus or a pad was lost, and all is released: play should pause */
} IntentionKind;

typedef enum MouseButton { MOUSE_NONE, MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

/* Ctrl stands for a Mac's Command too. */
enum { WITH_CTRL = 1, WITH_SHIFT = 2, WITH_ALT = 4 };

typedef struct Intention {
    IntentionKind kind;
    Actions actions;    /* press, repeat. The right mouse button is a press of Back */
    Control control;    /* press, repeat */
    SDL_Keycode key;    /* press, repeat: by what it types, for shortcuts */
    unsigned modifiers; /* WITH_CTRL and the like */
    Vec at;             /* of the mouse, in the renderer's pixels */
    MouseButton button; /* that went down or came up; for a point, one that is held */
    int steps;          /* scroll: upwards */
    const char *text;   /* UTF-8 */
} Intention;

static inline bool intention_is(const Intention *intention, Action action) {
    return intention->kind == INTENTION_PRESS && (intention->actions >> action & 1U);
}

/* The same, and again and again while it is held. */
static inline bool intention_repeats(const Intention *intention, Action action) {
    return intention->kind <= INTENTION_REPEAT && (intention->actions >> action & 1U);
}
