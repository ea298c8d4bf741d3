#include "screens/map/map.h"

#include "ui/style.h"
#include "view/backdrop.h"

/* In layout units. */
enum { HEADING_Y = 74, HEADING_WIDTH = 440, ARROW_REACH = 34, DOT_GAP = 18 };

/* The heading keeps to the window's top edge. */
static Vec heading_pixel(const Canvas *canvas, double x, double y) {
    return vec(canvas_size(canvas).x / 2 + x * canvas_scale(canvas), y * canvas_scale(canvas));
}

static Vec arrow_pixel(const Canvas *canvas, int step) {
    return heading_pixel(canvas, step * (HEADING_WIDTH / 2.0 - ARROW_REACH), HEADING_Y);
}

int map_arrow_at(const Canvas *canvas, Vec pixel) {
    for (int step = -1; step <= 1; step += 2)
        if (vec_distance(pixel, arrow_pixel(canvas, step)) < ARROW_REACH * canvas_scale(canvas))
            return step;
    return 0;
}

/* A dot for each page, closer together where they are many, and an arrow at each side. */
static void draw_page_turner(const Map *map, Canvas *canvas) {
    double unit = canvas_scale(canvas);
    double gap = lesser(DOT_GAP, (HEADING_WIDTH - 4.0 * ARROW_REACH) / map->page_count);
    for (int i = 0; i < map->page_count; i++) {
        Vec at = heading_pixel(canvas, gap * (i - (map->page_count - 1) / 2.0), HEADING_Y + 33);
        canvas_disc(canvas, at, (i == map->page ? 5 : lesser(3, gap / 3)) * unit,
                    i == map->page ? COLOUR_WHITE : COLOUR_MIST);
    }
    for (int step = -1; step <= 1; step += 2) {
        bool more = map->page + step >= 0 && map->page + step < map->page_count;
        ui_chevron(canvas, vec_add(arrow_pixel(canvas, step), vec(0, 8 * unit)), 22 * unit,
                   vec(step, 0), colour_fade(COLOUR_WHITE, more ? 1 : 0.2));
    }
}

static void draw_heading(const Map *map, Canvas *canvas) {
    const MapPage *page = map_page(map);
    const PackWorld *world = &map->pack->worlds[map->pack->levels[page->first].world];
    double unit = canvas_scale(canvas);
    ui_panel(canvas,
             rect_around(heading_pixel(canvas, 0, HEADING_Y), HEADING_WIDTH * unit, 92 * unit));
    TextStyle type = ui_type(canvas, TYPE_HEADING - 4, COLOUR_GOLD, ALIGN_CENTRE);
    double room = (HEADING_WIDTH - (map->page_count > 1 ? 4 : 1) * ARROW_REACH) * unit;
    if (text_measure(canvas, world->title, type).x > room) type.size = TYPE_BODY * unit;
    type.limit = room;
    text_draw(canvas, world->title, heading_pixel(canvas, 0, HEADING_Y + 2), type);
    if (map->page_count > 1) draw_page_turner(map, canvas);
    Tally tally = {0};
    for (int i = page->first; i < page->first + page->count; i++)
        tally_add(&tally, &map->pack->levels[i], map->standings[i]);
    tally_draw(canvas, tally, heading_pixel(canvas, 0, HEADING_Y + 76));
}

static void draw_prompts(const Map *map, const Ui *ui) {
    Prompt prompts[7] = {{ACTION_CONFIRM, map_reached(map, map->chosen) ? "Play" : "Skip ahead"}};
    int count = map->locks[map->chosen] ? 0 : 1;
    if (map->page_count > 1) {
        bool worlds = map->page_count == map->pack->world_count;
        prompts[count++] = (Prompt){ACTION_MENU_UP, worlds ? "Next world" : "Next page"};
        prompts[count++] = (Prompt){ACTION_MENU_DOWN, worlds ? "World before" : "Page before"};
    }
    if (map->standings[map->chosen].best_ticks) prompts[count++] = (Prompt){ACTION_LOOK, "History"};
    prompts[count++] = (Prompt){ACTION_RESTART, "Full run"};
    if (!map->locks[map->chosen] && ui->input.device == DEVICE_KEYBOARD)
        prompts[count++] = (Prompt){ACTION_EDIT, map->edit_label};
    prompts[count++] = (Prompt){ACTION_BACK, "Back"};
    prompts_draw(ui, prompts, count);
}

void map_animate(Screen *screen, const Ui *ui, double seconds) {
    Map *map = (Map *)screen;
    if (map->page == NO_PAGE) return;
    map->seconds += seconds;
    map_roll_ball(map, ui->canvas, seconds);
}

void map_draw(const Screen *screen, const Ui *ui) {
    const Map *map = (const Map *)screen;
    if (map->page == NO_PAGE) {
        backdrop_draw(ui->canvas, "night", map->seconds);
        return;
    }
    country_draw(ui->canvas, &map->country, map->seconds);
    map_draw_road(map, ui);
    if (screen_is_covered(screen, ui)) return;
    draw_heading(map, ui->canvas);
    map_draw_blurb(map, ui->canvas);
    map_draw_card(map, ui->canvas);
    draw_prompts(map, ui);
}
