/* What is on the map's road: a badge at each stop, with what has been won there and what has not,
 * and the ball that rolls between them. */
#include "screens/map/map.h"

#include "play/presenter.h"
#include "ui/style.h"
#include "view/motion.h"
#include "view/sprite.h"

static const double STOPS_PER_SECOND = 3.2, CATCH_UP_RATE = 7;

/* In layout units. */
enum { BALL_RADIUS = 21, BADGE_RADIUS = 17, BADGE_DROP = 27, TAG_DROP = 57, AWARD = 30 };
enum { STOP_WIDTH = 116, STOP_HEIGHT = 150, GIFT = 30 };

static Vec stop_pixel(const Map *map, const Canvas *canvas, int index) {
    return country_pixel(canvas, &map->country, country_spot(&map->country, index));
}

int map_level_at(const Map *map, const Canvas *canvas, Vec pixel) {
    double unit = canvas_scale(canvas);
    for (int i = 0; map->page != NO_PAGE && i < map_page(map)->count; i++)
        if (rect_contains(
                rect_around(stop_pixel(map, canvas, i), STOP_WIDTH * unit, STOP_HEIGHT * unit),
                pixel))
            return map_page(map)->first + i;
    return -1;
}

/* Back from any other path, along the road, and then out along its own. */
void map_roll_ball(Map *map, const Canvas *canvas, double seconds) {
    RoadSpot *ball = &map->ball,
             goal = country_spot(&map->country, map->chosen - map_page(map)->first);
    Vec from = country_pixel(canvas, &map->country, *ball);
    double way = fabs(goal.place - ball->place);
    double step = greater(STOPS_PER_SECOND, (way - 0.7) * CATCH_UP_RATE) * seconds;
    if (ball->out > 0 && (way > 0 || ball->side != goal.side)) {
        ball->out = move_towards(ball->out, 0, step);
    } else if (way > 0) {
        ball->place = move_towards(ball->place, goal.place, step);
    } else {
        ball->side = goal.side;
        ball->out = move_towards(ball->out, goal.out, step);
    }
    Vec to = country_pixel(canvas, &map->country, *ball);
    if (to.x != from.x) map->facing = to.x < from.x ? -1 : 1;
    map->roll += map->facing * vec_distance(from, to) / (2 * BALL_RADIUS * canvas_scale(canvas));
}

static void draw_badge(const Map *map, Canvas *canvas, int level, Vec centre) {
    bool chosen = level == map->chosen, reached = map_reached(map, level);
    double unit = canvas_scale(canvas), radius = (BADGE_RADIUS + (chosen ? 3 : 0)) * unit;
    Colour face = map->standings[level].finished ? COLOUR_GOLD
                  : reached                      ? COLOUR_WHITE
                                                 : rgb(0x424b8c);
    if (chosen) canvas_disc(canvas, centre, radius + 3 * unit, COLOUR_WHITE);
    canvas_disc(canvas, centre, radius, COLOUR_INK);
    canvas_disc(canvas, centre, radius - 2.5 * unit, chosen ? COLOUR_SCARF : face);
    Colour ink = chosen ? COLOUR_WHITE : reached ? COLOUR_INK : COLOUR_MIST;
    if (map->locks[level])
        sprite_draw(canvas, "padlock", rect_around(centre, 1.3 * radius, 1.3 * radius),
                    COLOUR_WHITE);
    else
        text_draw(canvas, number_text(map_level_number(map, level), 0).chars, centre,
                  ui_type(canvas, TYPE_SMALL + (chosen ? 3 : 0), ink, ALIGN_CENTRE));
}

/* Its best time, or the presents that would open it. */
static void draw_tag(const Map *map, Canvas *canvas, int level, Vec centre) {
    const PackLevel *entry = &map->pack->levels[level];
    Standing standing = map->standings[level];
    bool priced = map->locks[level] && map->presents < entry->unlock;
    char price[32];
    snprintf(price, sizeof price, "%d/%d", map->presents, entry->unlock);
    NumberText time = ticks_text(standing.best_ticks);
    const char *text = entry->broken         ? "has errors"
                       : priced              ? price
                       : standing.best_ticks ? time.chars
                       : standing.finished   ? "solved"
                                             : NULL;
    if (!text) return;
    double unit = canvas_scale(canvas), icon = priced * 19 * unit;
    TextStyle type = ui_type(canvas, TYPE_SMALL - 4, COLOUR_WHITE, ALIGN_CENTRE);
    Rect tag =
        rect_around(centre, text_measure(canvas, text, type).x + icon + 18 * unit, 22 * unit);
    canvas_panel(canvas, tag, tag.h / 2, colour_fade(COLOUR_INK, 0.85));
    if (priced)
        sprite_draw(canvas, "ui/gift",
                    rect_around(vec(tag.x + 15 * unit, centre.y), 15 * unit, 15 * unit),
                    COLOUR_WHITE);
    text_draw(canvas, text, vec(centre.x + icon / 2, centre.y), type);
}

/* A present waits by the road, until it has been found and leaves its box open. */
static void draw_present(const Map *map, Canvas *canvas, int level, Vec foot) {
    bool found = map->standings[level].present;
    double unit = canvas_scale(canvas), size = GIFT * unit;
    double hop = found ? 0 : greater(sin(2.2 * map->seconds - 0.8 * level) - 0.9, 0) * 60 * unit;
    Vec centre = {foot.x, foot.y - size / 2 - hop};
    if (!found) canvas_glow(canvas, centre, size, rgba(0xffcf6b, 0.6));
    sprite_draw(canvas, found ? "ui/gift-opened" : "ui/gift", rect_around(centre, size, size),
                COLOUR_WHITE);
}

static void draw_finale(Canvas *canvas, Vec stop) {
    double scale = country_scale(canvas, stop);
    Vec foot = vec_step(stop, vec(0, -4), scale);
    sprite_draw_posed(canvas, "ui/finale",
                      sprite_anchored(canvas, "ui/finale", foot, vec(26 * scale, 26 * scale), 0));
}

void map_draw_road(const Map *map, const Ui *ui) {
    Canvas *canvas = ui->canvas;
    const MapPage *page = map_page(map);
    double unit = canvas_scale(canvas);
    const PackWorld *world = &map->pack->worlds[map->pack->levels[page->first].world];
    if (page->stops > 1 && page->first + page->count == world->first + world->count)
        draw_finale(canvas, stop_pixel(map, canvas, page->stops - 1));
    for (int i = 0; i < page->count; i++)
        if (map->pack->levels[page->first + i].presents > 0)
            draw_present(map, canvas, page->first + i,
                         vec_step(stop_pixel(map, canvas, i), vec(40, 36), unit));

    Vec foot = country_pixel(canvas, &map->country, map->ball);
    double radius = BALL_RADIUS * country_scale(canvas, foot);
    sprite_draw(canvas, "ball/shadow", rect_around(foot, 2.4 * radius, radius), COLOUR_WHITE);
    outfit_draw_traveller(canvas, presenter_outfit(ui->store.settings.worn),
                          (Traveller){{foot.x, foot.y - 0.9 * radius},
                                      radius,
                                      map->roll,
                                      map->facing,
                                      .has_letter = !pack_is_past_ending(map->pack, page->first)});

    for (int i = 0; i < page->count; i++) {
        int level = page->first + i;
        Vec stop = stop_pixel(map, canvas, i);
        if (map->standings[level].finished)
            sprite_draw(canvas, standing_sprite(map->standings[level]),
                        rect_around(vec_step(stop, vec(-36, BADGE_DROP - 2), unit), AWARD * unit,
                                    AWARD * unit),
                        COLOUR_WHITE);
        draw_badge(map, canvas, level, vec_step(stop, vec(0, BADGE_DROP), unit));
        draw_tag(map, canvas, level, vec_step(stop, vec(0, TAG_DROP), unit));
    }
}
