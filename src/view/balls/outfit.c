#include "view/balls/animation.h"

static const Colour CREAM = RGB_INIT(0xfff1e0);
static const double HAT_TILT = 0.3; /* radians, towards the back of the head */

Outfit outfit_complete(Outfit outfit) {
    return outfit.wool.a ? outfit : (Outfit){outfit.hat, COLOUR_SCARF, CREAM};
}

static void put_on(Canvas *canvas, const char *name, SpritePose pose, Colour tint) {
    pose.tint = tint;
    sprite_draw_posed(canvas, name, pose);
}

void outfit_draw_scarf(Canvas *canvas, Outfit outfit, Wearer wearer) {
    Vec tile = {(wearer.facing < 0 ? -2 : 2) * wearer.radii.x, 2 * wearer.radii.y};
    SpritePose pose = sprite_anchored(canvas, "ball/scarf", wearer.centre, tile, wearer.angle);
    outfit = outfit_complete(outfit);
    put_on(canvas, "ball/scarf", pose, colour_fade(outfit.wool, wearer.opacity));
    put_on(canvas, "ball/scarf-stripes", pose, colour_fade(outfit.stripes, wearer.opacity));
}

void outfit_draw_letter(Canvas *canvas, Wearer wearer) {
    double side = wearer.facing < 0 ? -1 : 1, size = 0.86 * wearer.face;
    Vec at =
        vec_step(wearer.centre, heading(wearer.angle + TURN / 4), -0.74 * side * wearer.radii.x);
    at = vec_step(at, heading(wearer.angle), -0.04 * wearer.radii.y);
    sprite_draw_posed(
        canvas, "letter",
        sprite_anchored(canvas, "letter", at, vec(size, size), wearer.angle + 0.95 * side));
}

void outfit_draw_hat(Canvas *canvas, Outfit outfit, Wearer wearer) {
    if (!outfit.hat) return;
    SpriteName name = sprite_name("hats/%s", outfit.hat);
    double angle = wearer.angle - HAT_TILT * wearer.facing;
    Vec crown = vec_step(wearer.centre, heading(angle), wearer.radii.y);
    Vec tile = {wearer.facing < 0 ? -wearer.face : wearer.face, wearer.face};
    put_on(canvas, name.chars, sprite_anchored(canvas, name.chars, crown, tile, angle),
           colour_fade(COLOUR_WHITE, wearer.opacity));
}

void outfit_draw_model(Canvas *canvas, Outfit outfit, Vec centre, double radius) {
    outfit_draw_traveller(canvas, outfit, (Traveller){centre, radius, .facing = 1});
}

void outfit_draw_traveller(Canvas *canvas, Outfit outfit, Traveller traveller) {
    enum { FLECKS = 7 };
    Vec centre = traveller.centre;
    double radius = traveller.radius, side = traveller.facing;
    Wearer wearer = {centre, {radius, radius}, .face = 2.3 * radius, .facing = side, .opacity = 1};
    Vec tile = {side * wearer.face, wearer.face};
    canvas_disc(canvas, centre, 1.07 * radius, BALL_OUTLINE);
    canvas_disc(canvas, centre, 0.97 * radius, BALL_SHADE);
    canvas_disc(canvas, vec_step(centre, vec(-0.06, -0.07), radius), 0.87 * radius, COLOUR_WHITE);
    for (int i = 0; i < FLECKS; i++)
        canvas_disc(canvas,
                    vec_step(centre, heading(traveller.roll + i * TURN * 0.382), 0.72 * radius),
                    0.075 * radius, colour_fade(BALL_FLECK, 0.5));
    if (traveller.has_letter) outfit_draw_letter(canvas, wearer);
    outfit_draw_scarf(canvas, outfit, wearer);
    Vec eyes = vec_step(centre, vec(0.2 * side, -0.3), radius);
    Vec nose = vec_step(centre, vec(0.26 * side, 0.1), radius);
    sprite_draw_posed(canvas, "ball/eyes", sprite_anchored(canvas, "ball/eyes", eyes, tile, 0));
    sprite_draw_posed(canvas, "ball/carrot", sprite_anchored(canvas, "ball/carrot", nose, tile, 0));
    outfit_draw_hat(canvas, outfit, wearer);
}
