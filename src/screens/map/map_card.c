#include "screens/map/map.h"

#include "base/mem.h"
#include "ui/style.h"
#include "view/sprite.h"

#include <stdlib.h>

enum { WIDTH = 860, HEIGHT = 88, ABOVE_FOOT = 70, PADDING = 30, ICON = 54, FIGURE_WIDTH = 136 };
enum { BLURB_LEFT = -616, BLURB_TOP = 28, BLURB_WIDTH = 372, BLURB_PADDING = 18, BLURB_GAP = 4 };

Rect map_card(const Canvas *canvas) {
    double unit = canvas_scale(canvas);
    Vec size = canvas_size(canvas);
    return rect_around(vec(size.x / 2, size.y - (ABOVE_FOOT + HEIGHT / 2.0) * unit), WIDTH * unit,
                       HEIGHT * unit);
}

/* A small caption over a line of larger type. `at` is their left edge, between them. */
static void draw_figure(Canvas *canvas, const char *caption, const char *text, Vec at,
                        TextStyle type) {
    double unit = canvas_scale(canvas);
    text_draw(canvas, caption, vec(at.x, at.y - 19 * unit),
              ui_type(canvas, TYPE_SMALL - 2, COLOUR_MIST, ALIGN_LEFT));
    text_draw(canvas, text, vec(at.x, at.y + 11 * unit), type);
}

/* The time to beat for the next medal, or for the last once that is won. */
static void draw_goal(Canvas *canvas, Standing standing, Vec at, TextStyle type) {
    Medal next = medal_after(standing.medals, standing.medal), goal = next ? next : standing.medal;
    if (goal)
        draw_figure(canvas, medal_name(goal), ticks_text(standing.medals.ticks[goal]).chars, at,
                    type);
}

static void draw_lock(const Map *map, Canvas *canvas, Vec at, TextStyle type) {
    const Pack *pack = map->pack;
    int more = pack->levels[map->chosen].unlock - map->presents;
    char presents[48];
    snprintf(presents, sizeof presents, "%d more present%s", more, plural(more));
    type.limit = 2 * FIGURE_WIDTH * canvas_scale(canvas);
    if (map->locks[map->chosen] == LOCK_ENDING)
        draw_figure(canvas, "Opens after", pack->levels[pack->ending].title, at, type);
    else
        draw_figure(canvas, "Opens with", presents, at, type);
}

void map_draw_card(const Map *map, Canvas *canvas) {
    const PackLevel *level = &map->pack->levels[map->chosen];
    Standing standing = map->standings[map->chosen];
    double unit = canvas_scale(canvas), icon = ICON * unit;
    Rect card = map_card(canvas);
    ui_card(canvas, card);

    Vec at = {card.x + card.w - PADDING * unit - icon / 2, rect_centre(card).y};
    if (level->presents > 0)
        sprite_draw(canvas, standing.present ? "ui/gift" : "ui/gift-missing",
                    rect_around(at, icon * 0.85, icon * 0.85), COLOUR_WHITE);
    at.x -= icon;
    sprite_draw(canvas, standing_sprite(standing), rect_around(at, icon, icon), COLOUR_WHITE);

    TextStyle type = ui_type(canvas, TYPE_BODY, COLOUR_WHITE, ALIGN_LEFT);
    at.x -= icon / 2 + FIGURE_WIDTH * unit;
    if (!map->locks[map->chosen]) draw_goal(canvas, standing, at, type);
    at.x -= FIGURE_WIDTH * unit;
    if (map->locks[map->chosen])
        draw_lock(map, canvas, at, type);
    else
        draw_figure(canvas, "Your best", best_time_text(standing.best_ticks).chars, at, type);

    char caption[48];
    int number = map_level_number(map, map->chosen);
    if (map->pack->world_count > 1)
        snprintf(caption, sizeof caption, "Level %d-%d", level->world + 1, number);
    else
        snprintf(caption, sizeof caption, "Level %d of %d", number, map->pack->count);
    type.size = TYPE_LARGE * unit;
    type.limit = at.x - card.x - 1.5 * PADDING * unit;
    draw_figure(canvas, caption, level->title, vec(card.x + PADDING * unit, at.y), type);
}

void map_draw_blurb(const Map *map, Canvas *canvas) {
    const Pack *pack = map->pack;
    double unit = canvas_scale(canvas), room = (BLURB_WIDTH - 2 * BLURB_PADDING) * unit;
    const char *heading = pack->worlds[pack->levels[map->chosen].world].title;
    TextStyle strong = {TYPE_BODY * unit, COLOUR_GOLD, .wrap = room, .bold = true};
    TextStyle plain = {TYPE_SMALL * unit, COLOUR_WHITE, .limit = room, .bold = true};
    TextStyle quiet = {(TYPE_SMALL - 2) * unit, COLOUR_MIST, .wrap = room, .bold = true};
    /* A title of one line is whole in the heading, where that has it. */
    bool said = strcmp(heading, pack->info.title) == 0 &&
                text_measure(canvas, heading, strong).y < 2 * strong.size;
    char *byline = string_format("%s%s", *pack->info.author ? "by " : "", pack->info.author);
    const char *lines[] = {said ? "" : pack->info.title, byline, pack->info.description};
    const TextStyle styles[] = {strong, plain, quiet};

    double heights[COUNT_OF(lines)], height = 0;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        heights[i] = *lines[i] ? text_measure(canvas, lines[i], styles[i]).y + BLURB_GAP * unit : 0;
        height += heights[i];
    }
    Rect card = {canvas_size(canvas).x / 2 + BLURB_LEFT * unit, BLURB_TOP * unit,
                 BLURB_WIDTH * unit, height + (2 * BLURB_PADDING - BLURB_GAP) * unit};
    if (height > 0) ui_card(canvas, card);
    Vec at = {card.x + BLURB_PADDING * unit, card.y + BLURB_PADDING * unit};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (*lines[i]) text_draw(canvas, lines[i], at, styles[i]);
        at.y += heights[i];
    }
    free(byline);
}
