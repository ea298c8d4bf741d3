/* The North Pole: a striped post under a lamp, with a banner of the snowman that it waits for. */
#include "view/things/things.h"

#include "base/number.h"

static const double LAMP_DROP = 0.3; /* from the top of its cells to the lamp's centre */

static void draw_banner(const Frame *frame, Vec top) {
    int balls = frame->level->snowman;
    double scale = frame->viewport.scale, height = 0;
    for (int i = 0; i < balls; i++) height += 0.3 + 0.09 * i;
    Box cloth = {{top.x - 0.62, top.y}, {top.x + 0.62, top.y + height + 0.3}};
    Rect rect = viewport_rect(&frame->viewport, cloth);
    canvas_panel(frame->canvas, rect, 0.24 * scale, colour_fade(COLOUR_INK, 0.85));
    canvas_outline(frame->canvas, rect, 0.24 * scale, 0.04 * scale, COLOUR_GOLD);
    double y = cloth.high.y - 0.17;
    for (int i = 0; i < balls; i++) {
        double radius = 0.16 + 0.045 * i;
        Vec centre = {top.x - 0.2, y - radius + 0.01};
        canvas_disc(frame->canvas, frame_at(frame, centre), radius * scale,
                    i % 2 ? rgb(0xd5e0fb) : COLOUR_WHITE);
        if (i == 0)
            frame_sprite_posed(frame, "ball/carrot", centre, vec(0.55, 0.55), 0, COLOUR_WHITE);
        y -= 2 * radius - 0.02;
    }
    frame_label(frame, number_text(balls, 0).chars, vec(top.x + 0.33, box_centre(cloth).y), 0.46,
                COLOUR_GOLD);
}

static bool is_on(const Frame *frame, int thing) {
    (void)thing;
    return frame->world->finished;
}

static void draw(const Frame *frame, int thing) {
    const Thing *pole = &frame->level->things[thing];
    Vec foot = thing_foot(pole), lamp = {foot.x, pole->bounds.high.y - LAMP_DROP};
    frame_glow(frame, lamp, 1.9 + stepped(frame->on[thing], 0.5), rgba(0xffcf6b, 0.55));
    for (int y = (int)foot.y; y < pole->bounds.high.y - 1; y++)
        frame_sprite(frame, "pole-shaft", vec(foot.x, y));
    frame_sprite(frame, "pole-top", vec(foot.x, pole->bounds.high.y - 1));
    frame_sprite(frame, "pole-foot", foot);
    for (int i = 0; i < 3; i++) {
        double phase = frame->seconds * 0.4 + i / 3.0;
        double size = stepped(0.34 * sin(fraction(phase) * TURN / 2) * frame->viewport.scale, 2);
        Vec at = vec_step(lamp, heading(scatter((int)phase, i, 80) * TURN),
                          0.45 + 0.4 * fraction(phase));
        sprite_draw(frame->canvas, "sparkle", rect_around(frame_at(frame, at), size, size),
                    rgb(0xfff0bd));
    }
    if (frame->level->snowman > 1)
        draw_banner(frame,
                    vec(foot.x, pole->bounds.high.y + 0.25 + 0.05 * sin(frame->seconds * 2)));
}

const ThingArt POLE_ART = {.draw[LAYER_BACK] = draw, .is_on = is_on};
