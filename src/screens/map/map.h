/* The map of the campaign: one world at a time, as a landscape with a stop for each level and the
 * ball hopping between them. map.c decides what is chosen; map_draw.c shows it. */
#pragma once

#include "screens/parts/diorama.h"
#include "screens/parts/tally.h"
#include "ui/screen.h"

enum { NO_WORLD = -1 };

typedef struct Map {
    Screen screen;
    const Pack *pack;    /* with every level read */
    Standing *standings; /* as Pack.levels */
    int chosen;          /* an index into those */
    int world;           /* the one that the diorama shows, or NO_WORLD */
    Diorama diorama;
    double ball; /* the ball's place, counted in stops from the world's first */
    bool placed; /* the diorama has been animated, so its stops have places in the window */
} Map;

/* Whether the player has come that far. A later level may be skipped to all the same. */
static inline bool map_reached(const Map *map, int level) {
    return level == 0 || map->standings[level].finished || map->standings[level - 1].finished;
}

void map_animate(Screen *screen, const Ui *ui, double seconds);
void map_draw(const Screen *screen, const Ui *ui);

/* The level whose stop is at that pixel, or -1. */
int map_level_at(const Map *map, const Canvas *canvas, Vec pixel);

/* -1 or 1 where the pixel is on the arrow to the world before or after; otherwise 0. */
int map_arrow_at(const Canvas *canvas, Vec pixel);

/* The panel about the chosen level. */
Rect map_card(const Canvas *canvas);
void map_draw_card(const Map *map, Canvas *canvas);
