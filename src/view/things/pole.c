/* The North Pole: a striped post under a lamp, with a banner of the snowman that it waits for. */
#include "view/things/things.h"

#include "base/number.h"

static const double LAMP_DROP = 0.3; /* from the top of its cells to the lamp's centre */

static void draw_banner(const Stage *stage, Vec top) {
    int balls = stage->level->snowman;
    double scale = stage->lens.scale, height = 0;
    for (int i = 0; i < balls; i++) height += 0.3 + 0.09 * i;
    Box cloth = {{top.x - 0.62, top.y}, {top.x + 0.62, top.y + height + 0.3}};
    Rect rect = lens_rect(&stage->lens, cloth);
    canvas_panel(stage->canvas, rect, 0.24 * scale, colour_fade(COLOUR_INK, 0.85));
    canvas_outline(stage->canvas, rect, 0.24 * scale, 0.04 * scale, COLOUR_GOLD);
    double y = cloth.high.y - 0.17;
    for (int i = 0; i < balls; i++) {
        double radius = 0.16 + 0.045 * i;
        Vec centre = {top.x - 0.2, y - radius + 0.01};
        canvas_disc(stage->canvas, stage_at(stage, centre), radius * scale,
                    i % 2 ? rgb(0xd5e0fb) : COLOUR_WHITE);
        if (i == 0)
            stage_sprite_posed(stage, "ball/carrot", centre, vec(0.55, 0.55), 0, COLOUR_WHITE);
        y -= 2 * radius - 0.02;
    }
    stage_label(stage, number_text(balls, 0).chars, vec(top.x + 0.33, box_centre(cloth).y), 0.46,
                COLOUR_GOLD);
}

static bool is_on(const Stage *stage, int thing) {
    (void)thing;
    return stage->world->finished;
}

static void draw(const Stage *stage, int thing) {
    const Thing *pole = &stage->level->things[thing];
    Vec foot = thing_foot(pole), lamp = {foot.x, pole->bounds.high.y - LAMP_DROP};
    stage_glow(stage, lamp, 1.9 + stepped(stage->on[thing], 0.5), rgba(0xffcf6b, 0.55));
    for (int y = (int)foot.y; y < pole->bounds.high.y - 1; y++)
        stage_sprite(stage, "pole-shaft", vec(foot.x, y));
    stage_sprite(stage, "pole-top", vec(foot.x, pole->bounds.high.y - 1));
    stage_sprite(stage, "pole-foot", foot);
    for (int i = 0; i < 3; i++) {
        double phase = stage->seconds * 0.4 + i / 3.0;
        double size = stepped(0.34 * sin(fraction(phase) * TURN / 2) * stage->lens.scale, 2);
        Vec at = vec_step(lamp, heading(scatter((int)phase, i, 80) * TURN),
                          0.45 + 0.4 * fraction(phase));
        sprite_draw(stage->canvas, "sparkle", rect_around(stage_at(stage, at), size, size),
                    rgb(0xfff0bd));
    }
    if (stage->level->snowman > 1)
        draw_banner(stage,
                    vec(foot.x, pole->bounds.high.y + 0.25 + 0.05 * sin(stage->seconds * 2)));
}

const ThingLook POLE_LOOK = {.draw[LAYER_BACK] = draw, .is_on = is_on};
