#include "view/route.h"

#include "base/mem.h"
#include "base/number.h"
#include "view/text.h"

static const Colour COLOURS[] = {RGB_INIT(0xffd23f), RGB_INIT(0x4ff0b0), RGB_INIT(0xff8f4d),
                                 RGB_INIT(0xd59bff), RGB_INIT(0x5fd4ff), RGB_INIT(0xc6f25a)};
static const double WIDTH = 0.1; /* of a trail, in tiles */

static Colour colour_of(const Trail *trail) {
    return COLOURS[(trail->number - 1) % COUNT_OF(COLOURS)];
}

static double width_in(const Scene *scene) {
    return greater(2,
                   scene_to_screen(scene, vec(WIDTH, 0)).x - scene_to_screen(scene, vec(0, 0)).x);
}

static void end_trail(const Trail *trail, Canvas *canvas, double width) {
    double radius = greater(3 * width, 8);
    canvas_disc(canvas, trail->points[1], radius + width / 2, COLOUR_INK);
    canvas_disc(canvas, trail->points[1], radius, colour_of(trail));
    text_draw(canvas, number_text(trail->number, 0).chars, trail->points[1],
              (TextStyle){radius * 1.5, COLOUR_INK, ALIGN_CENTRE, .bold = true, .middle = true});
}

static void extend_trail(Trail *trail, Canvas *canvas, Vec to, double width) {
    if (vec_distance(trail->points[1], to) < 1.5 * width) return;
    /* The dark edge of the new piece cuts into the last one, which is therefore drawn again. */
    canvas_line(canvas, trail->points[1], to, 1.8 * width, COLOUR_INK);
    canvas_stroke(canvas, (Vec[]){trail->points[0], trail->points[1], to}, 3, width,
                  colour_of(trail));
    trail->points[0] = trail->points[1];
    trail->points[1] = to;
}

static bool has_trail(const Route *route, int ball) {
    for (int i = 0; i < route->count; i++)
        if (route->trails[i].ball == ball) return true;
    return false;
}

void route_extend(Route *route, Canvas *canvas, const Scene *scene, const World *world) {
    double width = width_in(scene);
    int kept = 0;
    for (Trail *trail = route->trails; trail < route->trails + route->count; trail++) {
        const Ball *ball = world_ball(world, trail->ball);
        if (ball) extend_trail(trail, canvas, scene_to_screen(scene, ball->body.position), width);
        if (ball && ball->active)
            route->trails[kept++] = *trail;
        else
            end_trail(trail, canvas, width);
    }
    route->count = kept;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        Vec at = scene_to_screen(scene, ball->body.position);
        if (ball->active && !has_trail(route, ball->id))
            route->trails[route->count++] = (Trail){ball->id, ++route->started, {at, at}};
    }
}

void route_finish(Route *route, Canvas *canvas, const Scene *scene) {
    for (int i = 0; i < route->count; i++) end_trail(&route->trails[i], canvas, width_in(scene));
    route->count = 0;
}
