/* How the player stands with one level, or with several together, as menus show it. */
#pragma once

#include "app/catalogue.h"
#include "app/play/records.h"
#include "app/screen.h"

typedef struct Standing {
    bool finished, present;
    int best_ticks; /* 0 for none */
    Medal medal;
} Standing;

typedef struct Tally {
    int levels, finished, presents, presents_possible, golds;
} Tally;

/* It reads a file: ask once, not every frame. */
Standing standing_of(App *app, const CatalogueLevel *level);

void tally_add(Tally *tally, const CatalogueLevel *level, Standing standing);

/* Levels, presents and gold medals in a row, centred on a pixel. */
void tally_draw(Canvas *canvas, Tally tally, Vec centre);

/* For MEDAL_NONE, an empty outline. */
const char *medal_sprite(Medal medal);
