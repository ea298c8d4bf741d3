/* An igloo's door is lit for as long as it is a place where balls are given. */
#include "view/things/things.h"

static bool is_on(const Stage *stage, int thing) {
    (void)thing;
    return stage->world->checkpoint == NO_THING && !stage->world->out_of_balls;
}

static void paint(const Plot *plot, const Thing *igloo) {
    Vec foot = plot_point(plot, thing_foot(igloo)), tile = {plot->scale, plot->scale};
    sprite_stamp(plot->canvas, plot->image, "igloo",
                 sprite_anchored(plot->canvas, "igloo", foot, tile, 0), (Colour){0});
}

static void draw(const Stage *stage, int thing) {
    Vec foot = thing_foot(&stage->level->things[thing]);
    stage_sprite_posed(stage, "igloo-light", foot, vec(1, 1), 0, rgba(0xffffff, stage->on[thing]));
    stage_glow(stage, vec(foot.x, foot.y + 0.4), 1.5,
               rgba(0xffb85c, stepped(stage->on[thing], 0.5) * 0.4));
}

const ThingLook IGLOO_LOOK = {.paint = paint, .draw[LAYER_BACK] = draw, .is_on = is_on};
