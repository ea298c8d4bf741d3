#include "screens/map/map.h"

#include "base/mem.h"
#include "ui/style.h"
#include "ui/ui.h"
#include "view/sprite.h"

/* In the diorama's tiles. */
static const double FIRST_STOP = 11.5, LAST_STOP = 32.5, BADGE_HEIGHT = 2.4, HOP_HEIGHT = 0.9;
static const double HOPS_PER_SECOND = 4.5, CATCH_UP_RATE = 9;

/* In layout units. */
enum { BADGE_RADIUS = 25, STOP_WIDTH = 110, STOP_HEIGHT = 190, AWARD = 32 };
enum { HEADING_Y = 74, HEADING_WIDTH = 440, ARROW_REACH = 34, DOT_GAP = 18 };

static const MapPage *shown_page(const Map *map) { return &map->pages[map->page]; }

static double ground_height(const Level *level, double x) {
    int height = level->height;
    while (height > 0 && level_cell(level, floor_int(x), height - 1).shape == SHAPE_AIR) height--;
    Shape top = level_cell(level, floor_int(x), height - 1).shape;
    double ground = top == SHAPE_RISE || top == SHAPE_FALL ? height - 0.35 : height;
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (thing->kind == THING_PLANET && fabs(thing->from.x - x) < thing->radius)
            ground = greater(ground, thing->from.y + thing->radius);
    }
    return ground;
}

static Vec stop_ground(const Map *map, int stop) {
    double place = round((MAP_MOST_STOPS - 1) * stop / greater(1, shown_page(map)->stops - 1));
    double x = FIRST_STOP + (LAST_STOP - FIRST_STOP) * place / (MAP_MOST_STOPS - 1);
    return vec(x, ground_height(map->diorama.level, x));
}

/* A point on the hops from stop to stop. */
static Vec along_hops(const Map *map, double place) {
    int stop = floor_int(place);
    double t = place - stop;
    Vec from = stop_ground(map, stop), to = stop_ground(map, stop + 1);
    double rise = t > 0 ? HOP_HEIGHT + fabs(to.y - from.y) / 2 : 0;
    return vec_add(vec_lerp(from, to, t), vec(0, 4 * t * (1 - t) * rise));
}

static Vec badge_pixel(const Map *map, int stop) {
    return scene_to_screen(map->diorama.scene,
                           vec_add(stop_ground(map, stop), vec(0, BADGE_HEIGHT)));
}

int map_level_at(const Map *map, const Canvas *canvas, Vec pixel) {
    double unit = canvas_scale(canvas);
    for (int stop = 0; map->placed && stop < shown_page(map)->stops; stop++) {
        Vec middle = vec_add(badge_pixel(map, stop), vec(0, BADGE_RADIUS * unit));
        if (rect_contains(rect_around(middle, STOP_WIDTH * unit, STOP_HEIGHT * unit), pixel))
            return shown_page(map)->first + stop;
    }
    return map->placed ? map_side_level_at(map, canvas, pixel) : -1;
}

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

/* The ball is only moved about, never simulated, so it gets to any stop at once. */
static void move_ball(Map *map, double seconds) {
    if (map->diorama.world->ball_count == 0) return;
    double way =
        lesser(map->chosen - shown_page(map)->first, shown_page(map)->stops - 1) - map->ball;
    double reach = greater(HOPS_PER_SECOND, (fabs(way) - 1) * CATCH_UP_RATE) * seconds;
    map->ball = fabs(way) <= reach ? round(map->ball + way) : map->ball + copysign(reach, way);

    Ball *ball = &map->diorama.world->balls[0];
    Vec position = vec_add(along_hops(map, map->ball), vec(0, ball->body.radius));
    if (seconds > 0 && map->placed)
        ball->body.velocity = vec_scale(vec_sub(position, ball->body.position), 1 / seconds);
    ball->body.position = position;
    ball->touch[SIDE_GROUND] = way == 0 ? TOUCH_TERRAIN : TOUCH_NOTHING;
}

static void draw_trail(const Map *map, Canvas *canvas, int stop) {
    Vec from = badge_pixel(map, stop - 1), to = badge_pixel(map, stop);
    bool trodden = map_reached(map, shown_page(map)->first + stop);
    double unit = canvas_scale(canvas);
    for (int dot = -1; dot <= 1; dot++) {
        Vec at = vec_lerp(from, to, 0.5 + dot / 7.0);
        canvas_disc(canvas, at, 5.5 * unit, colour_fade(COLOUR_INK, 0.8));
        canvas_disc(canvas, at, 3.5 * unit, trodden ? COLOUR_GOLD : rgb(0x7780bd));
    }
}

static void draw_awards(Canvas *canvas, Standing standing, Vec centre) {
    const char *sprites[2];
    int count = 0;
    if (standing.finished) sprites[count++] = standing_sprite(standing);
    if (standing.present) sprites[count++] = "ui/gift";
    double size = AWARD * canvas_scale(canvas);
    for (int i = 0; i < count; i++) {
        Vec at = {centre.x + (i - (count - 1) / 2.0) * size, centre.y};
        sprite_draw(canvas, sprites[i], rect_around(at, size, size), COLOUR_WHITE);
    }
}

void map_draw_badge(const Map *map, Canvas *canvas, int level, Vec centre) {
    Standing standing = map->standings[level];
    bool chosen = level == map->chosen, reached = map_reached(map, level);
    double unit = canvas_scale(canvas), radius = (BADGE_RADIUS + (chosen ? 6 : 0)) * unit;

    Colour face = standing.finished ? COLOUR_GOLD : reached ? COLOUR_WHITE : rgb(0x424b8c);
    if (chosen) canvas_disc(canvas, centre, radius + 5 * unit, COLOUR_WHITE);
    canvas_disc(canvas, centre, radius, COLOUR_INK);
    canvas_disc(canvas, centre, radius - 3 * unit, chosen ? COLOUR_SCARF : face);
    char number[16];
    snprintf(number, sizeof number, "%d", map_level_number(map, level));
    Colour ink = chosen ? COLOUR_WHITE : reached ? COLOUR_INK : COLOUR_MIST;
    if (map->locks[level])
        sprite_draw(canvas, "padlock", rect_around(centre, 1.2 * radius, 1.2 * radius),
                    COLOUR_WHITE);
    else
        text_draw(canvas, number, centre,
                  ui_type(canvas, chosen ? TYPE_LARGE + 2 : TYPE_BODY, ink, ALIGN_CENTRE));
    draw_awards(canvas, standing, vec(centre.x, centre.y - radius - (AWARD - 8) * unit));
}

static void draw_stop(const Map *map, Canvas *canvas, int stop) {
    int level = shown_page(map)->first + stop;
    Standing standing = map->standings[level];
    double unit = canvas_scale(canvas);
    map_draw_badge(map, canvas, level, badge_pixel(map, stop));
    bool broken = map->pack->levels[level].broken;
    if (!standing.finished && !broken) return;

    const char *label = broken ? "has errors" : standing.best_ticks ? NULL : "solved";
    NumberText time = ticks_text(standing.best_ticks);
    Vec below = scene_to_screen(map->diorama.scene, stop_ground(map, stop));
    Rect tag = rect_around(vec(below.x, below.y + 24 * unit), 92 * unit, 26 * unit);
    canvas_panel(canvas, tag, tag.h / 2, colour_fade(COLOUR_INK, 0.85));
    text_draw(canvas, label ? label : time.chars, rect_centre(tag),
              ui_type(canvas, TYPE_SMALL - 2, COLOUR_WHITE, ALIGN_CENTRE));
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
    const MapPage *page = shown_page(map);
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
    Prompt prompts[6] = {{ACTION_CONFIRM, map_reached(map, map->chosen) ? "Play" : "Skip ahead"}};
    int count = map->locks[map->chosen] ? 0 : 1;
    if (map->page_count > 1) {
        bool worlds = map->page_count == map->pack->world_count;
        prompts[count++] = (Prompt){ACTION_MENU_UP, worlds ? "Next world" : "Next page"};
        prompts[count++] = (Prompt){ACTION_MENU_DOWN, worlds ? "World before" : "Page before"};
    }
    if (map->standings[map->chosen].best_ticks) prompts[count++] = (Prompt){ACTION_LOOK, "History"};
    prompts[count++] = (Prompt){ACTION_RESTART, "Full run"};
    prompts[count++] = (Prompt){ACTION_BACK, "Back"};
    prompts_draw(ui, prompts, count);
}

void map_animate(Screen *screen, const Ui *ui, double seconds) {
    Map *map = (Map *)screen;
    if (map->page == NO_PAGE) return;
    if (map->diorama.level) move_ball(map, seconds);
    diorama_animate(&map->diorama, ui, NULL, seconds);
    map->placed = map->diorama.level;
}

void map_draw(const Screen *screen, const Ui *ui) {
    const Map *map = (const Map *)screen;
    diorama_draw(&map->diorama, ui->canvas);
    if (map->page == NO_PAGE || screen_is_covered(screen, ui)) return;
    int stops = map->placed ? shown_page(map)->stops : 0;
    for (int stop = 1; stop < stops; stop++) draw_trail(map, ui->canvas, stop);
    for (int stop = 0; stop < stops; stop++) draw_stop(map, ui->canvas, stop);
    draw_heading(map, ui->canvas);
    map_draw_blurb(map, ui->canvas);
    map_draw_side_levels(map, ui->canvas);
    map_draw_card(map, ui->canvas);
    draw_prompts(map, ui);
}
