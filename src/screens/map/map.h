/* The map of a pack: one page at a time, as a landscape with a stop for each level and the
 * ball hopping between them. map.c decides what is chosen; map_draw.c shows it. */
#pragma once

#include "screens/parts/diorama.h"
#include "screens/parts/tally.h"
#include "ui/screen.h"

enum { NO_PAGE = -1 };
enum { MAP_MOST_STOPS = 8 }; /* each landscape has footing for so many */
enum { MAP_MOST_SIDE_LEVELS = 4 };

/* A world, or a share of one that has more levels than the map has room for. */
typedef struct MapPage {
    int first, count; /* in Pack.levels */
    int stops;        /* so many have a stop; the rest are side levels, in a panel of their own */
} MapPage;

typedef struct Map {
    Screen screen;
    Pack *pack;
    /* As Pack.levels; known for the page's levels, and for the road's last before them. */
    Standing *standings;
    Lock *locks;
    int presents;      /* of the whole pack; known where the page has a side level */
    int chosen;        /* an index into those */
    bool keeps_choice; /* when it next comes to the top */
    MapPage *pages;
    int page_count;
    int page; /* the one that the diorama shows, or NO_PAGE */
    Diorama diorama;
    double ball; /* the ball's place, counted in stops from the page's first */
    bool placed; /* the diorama has been animated, so its stops have places in the window */
} Map;

/* The level before it on the main road, or -1. It must have been read. */
static inline int map_level_before(const Map *map, int level) {
    int before = level - 1;
    while (before >= 0 && (map->pack->levels[before].broken || map->pack->levels[before].unlock))
        before--;
    return before;
}

/* Whether the player has come that far. A later level may be skipped to all the same. */
static inline bool map_reached(const Map *map, int level) {
    int before = map_level_before(map, level);
    return !map->locks[level] &&
           (before < 0 || map->pack->levels[level].unlock || map->standings[level].finished ||
            map->standings[before].finished);
}

/* From 1, within its world. */
static inline int map_level_number(const Map *map, int level) {
    return level - map->pack->worlds[map->pack->levels[level].world].first + 1;
}

void map_animate(Screen *screen, const Ui *ui, double seconds);
void map_draw(const Screen *screen, const Ui *ui);

/* The level whose stop is at that pixel, or -1. */
int map_level_at(const Map *map, const Canvas *canvas, Vec pixel);

/* -1 or 1 where the pixel is on the arrow to the page before or after; otherwise 0. */
int map_arrow_at(const Canvas *canvas, Vec pixel);

/* The panel about the chosen level. */
Rect map_card(const Canvas *canvas);
void map_draw_card(const Map *map, Canvas *canvas);

/* A level's round badge, with what has been won there above it. */
void map_draw_badge(const Map *map, Canvas *canvas, int level, Vec centre);

/* The panel of the page's side levels, and the one at that pixel, or -1. */
void map_draw_side_levels(const Map *map, Canvas *canvas);
int map_side_level_at(const Map *map, const Canvas *canvas, Vec pixel);

/* The panel about the pack, beside the heading. */
void map_draw_blurb(const Map *map, Canvas *canvas);
