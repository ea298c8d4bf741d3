/* The card that follows a finished level: the time and its medal, what the attempt did, the level's
 * bests, and a menu of where to go next. It holds nothing to free. */
#pragma once

#include "app/app.h"
#include "app/play/records.h"
#include "app/ui/menu.h"

typedef struct Results {
    Score score;
    int presents;
    unsigned assists;
    Records records;
    Menu menu;        /* for the owner to fill */
    double opened_at; /* on App.now's clock */
    bool announced;
} Results;

/* Whether the card has come in. Until then it takes no input, so that a player's last jump does not
 * choose from its menu. */
bool results_ready(const Results *results, const App *app);

void results_draw(Results *results, App *app, const Level *level);
