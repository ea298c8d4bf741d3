/* The card that follows a finished level: the time and its medal, what the attempt did, the level's
 * bests, and a menu of where to go next. It holds nothing to free. */
#pragma once

#include "play/session.h"
#include "store/medals.h"
#include "ui/menu.h"
#include "ui/press_guard.h"

typedef struct Results {
    Score score;
    int presents;
    int sleepers; /* the balls that were left behind */
    unsigned assists;
    Bests bests;
    Medals medals;
    const Garment *unwrapped; /* or NULL; the owner sets it */
    Menu menu;                /* for the owner to fill */
    double shown_at;          /* on Ui.now's clock */
    PressGuard guard;
    bool announced;
} Results;

/* For the attempt that the session has just finished, which this submits. */
Results results_open(Session *session, Ui *ui);

/* The pixels that the card will leave free. */
Rect results_stage(const Canvas *canvas);

/* As a screen's. handle() is as menu_handle(), once the card can be read; before that, a press
 * brings it in. */
void results_update(Results *results, Ui *ui);
int results_handle(Results *results, Ui *ui, const Intention *intention);
void results_animate(Results *results, const Ui *ui, double seconds);
void results_draw(const Results *results, const Ui *ui, const Level *level);
