#include "view/balls/animation.h"

#include <stdio.h>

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

void outfit_draw_hat(Canvas *canvas, Outfit outfit, Wearer wearer) {
    if (!outfit.hat) return;
    char name[64];
    snprintf(name, sizeof name, "hats/%s", outfit.hat);
    double angle = wearer.angle - HAT_TILT * wearer.facing;
    Vec crown = vec_step(wearer.centre, heading(angle), wearer.radii.y);
    Vec tile = {wearer.facing < 0 ? -wearer.face : wearer.face, wearer.face};
    put_on(canvas, name, sprite_anchored(canvas, name, crown, tile, angle),
           colour_fade(COLOUR_WHITE, wearer.opacity));
}

void outfit_draw_model(Canvas *canvas, Outfit outfit, Vec centre, double radius) {
    Wearer wearer = {centre, {radius, radius}, .face = 2.3 * radius, .facing = 1, .opacity = 1};
    Vec tile = {wearer.face, wearer.face};
    canvas_disc(canvas, centre, 1.07 * radius, rgb(0x2b336e));
    canvas_disc(canvas, centre, 0.97 * radius, rgb(0xc3d2f7));
    canvas_disc(canvas, vec_step(centre, vec(-0.06, -0.07), radius), 0.87 * radius, COLOUR_WHITE);
    outfit_draw_scarf(canvas, outfit, wearer);
    Vec eyes = vec_step(centre, vec(0.2, -0.3), radius);
    Vec nose = vec_step(centre, vec(0.26, 0.1), radius);
    sprite_draw_posed(canvas, "ball/eyes", sprite_anchored(canvas, "ball/eyes", eyes, tile, 0));
    sprite_draw_posed(canvas, "ball/carrot", sprite_anchored(canvas, "ball/carrot", nose, tile, 0));
    outfit_draw_hat(canvas, outfit, wearer);
}
