#include "view/route.h"

#include "base/mem.h"
#include "base/number.h"
#include "view/text.h"

static const Colour COLOURS[] = {RGB_INIT(0xffd23f), RGB_INIT(0x4ff0b0), RGB_INIT(0xff8f4d),
                                 RGB_INIT(0xd59bff), RGB_INIT(0x5fd4ff), RGB_INIT(0xc6f25a)};
static const double WIDTH = 0.1; /* of a trail, in tiles */
static const Colour SNOW = RGB_INIT(0xffffff);

Colour route_colour(int number) {
    return number ? COLOURS[(number - 1) % COUNT_OF(COLOURS)] : SNOW;
}

static Colour colour_of(const Trail *trail) { return route_colour(trail->number); }

static double pixels_in(const Scene *scene, double tiles) {
    return scene_to_screen(scene, vec(tiles, 0)).x - scene_to_screen(scene, vec(0, 0)).x;
}

static double width_in(const Scene *scene) { return greater(2, pixels_in(scene, WIDTH)); }

static void draw_dot(const Trail *trail, Canvas *canvas, double radius, double width) {
    canvas_disc(canvas, trail->at, radius + width / 2, COLOUR_INK);
    canvas_disc(canvas, trail->at, radius, colour_of(trail));
}

static void draw_number(const Trail *trail, Canvas *canvas, double radius) {
    if (!trail->number) return;
    text_draw(canvas, number_text(trail->number, 0).chars, trail->at,
              (TextStyle){radius * 1.5, COLOUR_INK, ALIGN_CENTRE, .bold = true, .middle = true});
}

static double badge_radius(double width) { return greater(3 * width, 8); }

/* A ball that has burst, melted or fallen leaves a badge, crossed out. */
static void draw_loss(const Trail *trail, Canvas *canvas, double width) {
    double radius = badge_radius(width), arm = 1.15 * radius;
    for (int side = -1; side <= 1; side += 2) {
        Vec from = vec_add(trail->at, vec(arm, side * arm));
        Vec to = vec_sub(trail->at, vec(arm, side * arm));
        canvas_line(canvas, from, to, 1.8 * width, COLOUR_INK);
        canvas_line(canvas, from, to, width, colour_of(trail));
    }
    draw_dot(trail, canvas, radius, width);
    draw_number(trail, canvas, radius);
}

static void draw_ball(const Trail *trail, Canvas *canvas, double width) {
    double radius = greater(trail->radius, badge_radius(width));
    draw_dot(trail, canvas, radius - width / 2, width);
    if (radius > 2 * width + badge_radius(width))
        canvas_disc(canvas, trail->at, radius - 2 * width, SNOW);
    draw_number(trail, canvas, badge_radius(width));
}

static void extend_trail(Trail *trail, Canvas *canvas, double width) {
    if (vec_distance(trail->points[1], trail->at) < 1.5 * width) return;
    double own = trail->active ? width : width / 2;
    /* The dark edge of the new piece cuts into the last one, which is therefore drawn again. */
    canvas_line(canvas, trail->points[1], trail->at, own + 0.8 * width, COLOUR_INK);
    canvas_stroke(canvas, (Vec[]){trail->points[0], trail->points[1], trail->at}, 3, own,
                  colour_of(trail));
    trail->points[0] = trail->points[1];
    trail->points[1] = trail->at;
    trail->moved = true;
}

static void follow(Trail *trail, Canvas *canvas, const Scene *scene, const Ball *ball) {
    double width = width_in(scene);
    trail->at = scene_to_screen(scene, ball->body.position);
    trail->radius = pixels_in(scene, ball->body.radius);
    extend_trail(trail, canvas, width);
    if (trail->active && !ball->active) draw_dot(trail, canvas, 1.2 * width, width);
    trail->active = ball->active;
}

void route_extend(Route *route, Canvas *canvas, const Scene *scene, const World *world) {
    int kept = 0;
    for (Trail *trail = route->trails; trail < route->trails + route->count; trail++) {
        if (world_ball(world, trail->ball))
            route->trails[kept++] = *trail;
        else
            draw_loss(trail, canvas, width_in(scene));
    }
    /* Both lists are by rising id, so the balls past the kept ones are new. */
    route->count = world->ball_count;
    for (int i = 0; i < world->ball_count; i++) {
        const Ball *ball = &world->balls[i];
        Vec at = scene_to_screen(scene, ball->body.position);
        if (i >= kept)
            route->trails[i] =
                (Trail){ball->id, ball->active ? ++route->started : 0, .points = {at, at}};
        follow(&route->trails[i], canvas, scene, ball);
    }
}

void route_finish(Route *route, Canvas *canvas, const Scene *scene) {
    /* The scene has the balls that never moved already. */
    for (const Trail *trail = route->trails; trail < route->trails + route->count; trail++)
        if (trail->number || trail->moved) draw_ball(trail, canvas, width_in(scene));
    route->count = 0;
}
