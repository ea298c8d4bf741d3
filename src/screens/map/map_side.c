/* A world's side levels, in a panel beside the heading, with the presents that open each. */
#include "screens/map/map.h"

#include "ui/style.h"
#include "view/sprite.h"

/* In layout units. */
enum { RIGHT = 616, TOP = 28, CELL_WIDTH = 88, HEIGHT = 172, LEAST_WIDTH = 200, PADDING = 10 };
enum { CAPTION_Y = 24, BADGE_Y = 106, PRICE_Y = 153, GIFT = 20 };

static int side_count(const Map *map) {
    return map->pages[map->page].count - map->pages[map->page].stops;
}

static int side_level(const Map *map, int place) {
    return map->pages[map->page].first + map->pages[map->page].stops + place;
}

static Rect panel_of(const Map *map, const Canvas *canvas) {
    double unit = canvas_scale(canvas);
    double width = greater(side_count(map) * CELL_WIDTH + 2 * PADDING, LEAST_WIDTH);
    return (Rect){canvas_size(canvas).x / 2 + (RIGHT - width) * unit, TOP * unit, width * unit,
                  HEIGHT * unit};
}

static Vec badge_of(const Map *map, const Canvas *canvas, int place) {
    Rect panel = panel_of(map, canvas);
    double unit = canvas_scale(canvas), across = place - (side_count(map) - 1) / 2.0;
    return vec(rect_centre(panel).x + across * CELL_WIDTH * unit, panel.y + BADGE_Y * unit);
}

int map_side_level_at(const Map *map, const Canvas *canvas, Vec pixel) {
    for (int place = 0; place < side_count(map); place++)
        if (vec_distance(pixel, badge_of(map, canvas, place)) <
            CELL_WIDTH * canvas_scale(canvas) / 2)
            return side_level(map, place);
    return -1;
}

static void draw_price(const Map *map, Canvas *canvas, int level, Vec centre) {
    char price[32];
    snprintf(price, sizeof price, "%d/%d", map->presents, map->pack->levels[level].unlock);
    TextStyle type = ui_type(canvas, TYPE_SMALL - 2, COLOUR_WHITE, ALIGN_LEFT);
    double gift = GIFT * canvas_scale(canvas);
    double left = centre.x - (1.2 * gift + text_measure(canvas, price, type).x) / 2;
    sprite_draw(canvas, "ui/gift", (Rect){left, centre.y - gift / 2, gift, gift}, COLOUR_WHITE);
    text_draw(canvas, price, vec(left + 1.2 * gift, centre.y), type);
}

void map_draw_side_levels(const Map *map, Canvas *canvas) {
    if (side_count(map) == 0) return;
    double unit = canvas_scale(canvas);
    Rect panel = panel_of(map, canvas);
    ui_card(canvas, panel);
    text_draw(canvas, "Off the road", vec(rect_centre(panel).x, panel.y + CAPTION_Y * unit),
              ui_type(canvas, TYPE_SMALL + 2, COLOUR_GOLD, ALIGN_CENTRE));
    for (int place = 0; place < side_count(map); place++) {
        int level = side_level(map, place), best = map->standings[level].best_ticks;
        Vec badge = badge_of(map, canvas, place), below = {badge.x, panel.y + PRICE_Y * unit};
        map_draw_badge(map, canvas, level, badge);
        if (map->locks[level] && map->presents < map->pack->levels[level].unlock)
            draw_price(map, canvas, level, below);
        else if (best)
            text_draw(canvas, ticks_text(best).chars, below,
                      ui_type(canvas, TYPE_SMALL - 2, COLOUR_WHITE, ALIGN_CENTRE));
    }
}
