/* The map of a pack: one page at a time, as a country with a stop for each level and the ball
 * rolling between them. map.c decides what is chosen; the other files show it. */
#pragma once

#include "screens/parts/tally.h"
#include "ui/ui.h"
#include "view/country.h"

enum { NO_PAGE = -1 };

/* A world, or a share of one that has more levels than the map has room for. */
typedef struct MapPage {
    int first, count; /* in Pack.levels */
    int stops;        /* so many have a stop; the rest are side levels, on paths off the road */
} MapPage;

typedef struct Map {
    Screen screen;
    Pack *pack;
    /* As Pack.levels; known for the page's levels, and for the road's last before them. */
    Standing *standings;
    Lock *locks;
    int presents; /* of the whole pack; known where the page has a side level */
    int chosen;   /* an index into Pack.levels */
    const char *edit_label;
    bool keeps_choice; /* when it next comes to the top */
    MapPage *pages;
    int page_count;
    int page; /* the one that is shown, or NO_PAGE */
    Country country;
    RoadSpot ball;
    int facing; /* -1 or 1 */
    double roll, seconds;
} Map;

static inline const MapPage *map_page(const Map *map) { return &map->pages[map->page]; }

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

void map_roll_ball(Map *map, const Canvas *canvas, double seconds);
void map_draw_road(const Map *map, const Ui *ui);

/* The panel about the pack, beside the heading. */
void map_draw_blurb(const Map *map, Canvas *canvas);
