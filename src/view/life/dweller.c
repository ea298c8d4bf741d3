/* How each kind of dweller looks, calm and startled. */
#include "view/life/life.h"

#include "base/mem.h"

static const double FLIGHT_SECONDS = 2.2, RUN_SECONDS = 0.75, FALL_SECONDS = 1.3;

/* It has the terrain's scale, and so is stretched with that during a zoom. */
static void put(const Frame *frame, const char *name, Planting place, int side, double angle,
                double opacity) {
    if (!frame_shows(frame, place.at, SCENERY_TALLEST)) return;
    const Viewport *viewport = &frame->viewport;
    double size = place.size * viewport->detail, stretch = viewport->scale / viewport->detail;
    SpritePose pose =
        sprite_anchored(frame->canvas, name, vec(0, 0), vec(side * size, size), angle);
    Vec centre = vec_step(frame_at(frame, place.at), pose.centre, stretch);
    double reach = greater(fabs(pose.size.x), pose.size.y) * stretch;
    if (!frame_shows_pixels(frame, box_around(centre, reach))) return;
    pose.tint = frame->theme->land.light;
    bool indoors = !place.sprite; /* only the works on a wall have none of their own */
    const Cached *sprite =
        sprite_veiled(frame->canvas, name, pose, theme_haze(frame->theme, indoors));
    if (stretch == 1)
        canvas_put(frame->canvas, sprite, centre, colour_fade(COLOUR_WHITE, opacity));
    else if (opacity > 0.5)
        picture_draw_stretched(&frame->canvas->output, &sprite->picture, centre, stretch);
}

/* Lumps of snow, from all over a tree that is `tall` tiles high. */
static void draw_falling_snow(const Frame *frame, const Dweller *tree, double tall, double age) {
    enum { LUMPS = 16 };
    for (int i = 0; i < LUMPS; i++) {
        double up = (i + 0.5) / LUMPS, falling = greater(age - 0.25 * scatter(i, 0, 97), 0);
        double out = (scatter(i, floor_int(tree->place.at.x), 98) - 0.5) * (1.7 - 1.2 * up);
        double height = tall * mix(0.25, 0.95, up) - 5.5 * falling * falling;
        if (height < 0) continue;
        Vec at = vec_add(tree->place.at, vec(out * (1 + 0.5 * falling), height));
        double radius = mix(0.07, 0.17, scatter(i, 1, 97)) * frame->viewport.scale;
        canvas_disc(frame->canvas, frame_at(frame, at), stepped(radius, 1),
                    colour_fade(frame->theme->land.snow, 0.85));
    }
}

/* One with no bare likeness, such as a lamp, has no snow to drop. */
static void draw_tree(const Frame *frame, const Dweller *tree, double age) {
    Planting place = tree->place;
    if (!frame_shows(frame, place.at, SCENERY_TALLEST)) return;
    SpriteName bare = sprite_name("%s-bare", place.sprite);
    if (age < 0 || !sprite_exists(frame->canvas, bare.chars)) {
        put(frame, place.sprite, place, 1, 0, 1);
        return;
    }
    if (!frame->content->options.no_shake)
        place.at.x += 0.09 * sin(30 * age) * greater(1 - age / 0.6, 0);
    put(frame, bare.chars, place, 1, 0, 1);
    double tall = sprite_anchored(frame->canvas, bare.chars, place.at, vec(1, 1), 0).size.y;
    if (age < FALL_SECONDS) draw_falling_snow(frame, tree, tall * place.size, age);
}

static SpriteName stride(const Dweller *dweller, double phase) {
    return sprite_name("%s-%d", dweller->place.sprite, 1 + (fraction(phase) >= 0.5));
}

/* A calm one hops now and then, and looks about. */
static void draw_bird(const Frame *frame, const Dweller *bird, double age) {
    Planting place = bird->place;
    if (age < 0) {
        double phase = frame->seconds * mix(0.4, 0.7, bird->chance) + 9 * bird->chance;
        place.at.y += 0.14 * sin(lesser(8 * fraction(phase), 1) * TURN / 2);
        put(frame, place.sprite, place, fraction(phase / 3) < 0.66 ? bird->side : -bird->side, 0,
            1);
    } else if (age < FLIGHT_SECONDS) {
        Vec way = {bird->side * mix(2.5, 6, bird->chance), mix(4.5, 2.2, bird->chance) + 0.8 * age};
        place.at = vec_step(place.at, way, age);
        put(frame, stride(bird, 7 * age + bird->chance).chars, place, bird->side, 0,
            3 * (FLIGHT_SECONDS - age));
    }
}

/* It bounds along the floor, and dives out of sight behind it. */
static void draw_runner(const Frame *frame, const Dweller *runner, double age) {
    enum { BOUNDS = 3 };
    Planting place = runner->place;
    if (age < 0) {
        put(frame, place.sprite, place,
            fraction(frame->seconds * 0.17 + runner->chance) < 0.7 ? runner->side : -runner->side,
            0, 1);
    } else if (age < RUN_SECONDS) {
        double gone = age / RUN_SECONDS, sunk = smooth(4 * gone - 3);
        place.at.x += runner->side * gone * (RUNNER_ROOM - 1);
        place.at.y += 0.4 * fabs(sin(gone * BOUNDS * TURN / 2)) - 0.7 * sunk;
        put(frame, stride(runner, gone * BOUNDS + 0.75).chars, place, runner->side, 0, 1 - sunk);
    }
}

/* A wheel and its pinion. Each looks the same after a quarter of a turn, so few angles are cached.
 */
static void draw_works(const Frame *frame, const Dweller *works) {
    static const double APART = 1.17, TEETH[] = {12, -8};
    const Scenery *sprites = &frame->theme->land.works;
    Vec towards = {works->side * cos(TURN / 12), sin(TURN / 12)};
    for (int i = 0; i < COUNT_OF(TEETH); i++) {
        double teeth = works->side * frame->seconds * mix(0.8, 1.5, works->chance) + 0.5 * i;
        double angle = stepped(fraction(4 * teeth / TEETH[i]), 1.0 / 30) * TURN / 4;
        Planting place = {.at = vec_step(works->place.at, towards, APART * (i - 0.4)), .size = 1};
        put(frame, sprites->names[i % sprites->count], place, 1, angle, 1);
    }
}

void dweller_draw(const Frame *frame, const Dweller *dweller, double age) {
    switch (dweller->habit) {
    case HABIT_TREE: draw_tree(frame, dweller, age); break;
    case HABIT_BIRD: draw_bird(frame, dweller, age); break;
    case HABIT_RUNNER: draw_runner(frame, dweller, age); break;
    case HABIT_WORKS: draw_works(frame, dweller); break;
    }
}
